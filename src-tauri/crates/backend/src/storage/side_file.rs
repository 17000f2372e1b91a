//! One value that belongs to the device. It has a file of its own, which no backup holds or replaces.

use serde::{Serialize, de::DeserializeOwned};

use super::{Folder, TempDatabase};
use crate::{Access, Result};

/// A database, since that is the kind of file that every [`crate::Disk`] can write. A browser allows one
/// connection to a file, so its users take turns.
pub(crate) struct SideFile {
    pub name: &'static str,
    pub table: &'static str,
}

impl SideFile {
    pub fn exists_in(&self, folder: &Folder) -> bool {
        folder.disk.size(&folder.path.join(self.name)).is_ok()
    }

    /// `None` if it is missing or cannot be read.
    pub fn read<T: DeserializeOwned>(&self, folder: &Folder) -> Option<T> {
        let read = || -> Result<T> {
            let db = folder.open(self.name, Access::ReadOnly)?;
            let body = db.query_row(&format!("SELECT body FROM {}", self.table), [], |row| row.get(0))?;
            Ok(serde_json::from_value(body)?)
        };
        let outcome = self.exists_in(folder).then(read)?;
        outcome.inspect_err(|failure| log::warn!("{} is passed over: {failure}", self.name)).ok()
    }

    /// It is written whole or not at all.
    pub fn write(&self, folder: &Folder, value: &impl Serialize) -> Result<()> {
        let (staged, body) = (TempDatabase::new(folder.staging()), serde_json::to_string(value)?);
        let sql = format!("CREATE TABLE {} AS SELECT ? AS body", self.table);
        staged.open(Access::CreatePrivate)?.execute(&sql, [body])?;
        Ok(staged.move_to(folder, self.name)?)
    }

    pub fn remove(&self, folder: &Folder) -> Result<()> {
        Ok(folder.remove(self.name)?)
    }
}
