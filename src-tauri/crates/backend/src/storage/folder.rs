//! A folder on the host's disk, and the unfinished files in it.

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use rusqlite::Connection;

use super::new_id;
use crate::{Access, Disk, Result};

#[derive(Clone)]
pub(crate) struct Folder {
    pub disk: Arc<dyn Disk>,
    pub path: PathBuf,
}

impl Folder {
    pub fn child(&self, name: &str) -> Self {
        Self { disk: self.disk.clone(), path: self.path.join(name) }
    }

    /// The folder for unfinished files, which is emptied at every launch.
    pub fn staging(&self) -> Self {
        self.child("staging")
    }

    pub fn open(&self, name: &str, access: Access) -> Result<Connection> {
        self.disk.open_database(&self.path.join(name), access)
    }

    pub fn read(&self, name: impl AsRef<Path>) -> io::Result<Vec<u8>> {
        self.disk.read(&self.path.join(name))
    }

    pub fn remove(&self, name: &str) -> io::Result<()> {
        self.disk.remove(&self.path.join(name))
    }

    /// A folder that is missing or unreadable has no files.
    pub fn list(&self) -> Vec<String> {
        self.disk.list(&self.path).unwrap_or_default()
    }

    pub fn is_missing_or_empty(&self, name: &str) -> bool {
        let size = self.disk.size(&self.path.join(name));
        size.map_or_else(|error| error.kind() == io::ErrorKind::NotFound, |size| size == 0)
    }

    /// Moves those of `names` that exist to a new folder, so that damaged files are never overwritten.
    /// Returns whether there were any.
    pub fn quarantine(&self, names: &[impl AsRef<Path>]) -> io::Result<bool> {
        let target = self.path.join(format!("damaged-{}", &new_id()[..12]));
        let found = Vec::from_iter(names.iter().filter(|name| self.disk.size(&self.path.join(name)).is_ok()));
        if !found.is_empty() {
            log::error!("damaged files are set aside in {}", target.display());
        }
        found.iter().try_for_each(|name| self.disk.rename(&self.path.join(name), &target.join(name)))?;
        Ok(!found.is_empty())
    }
}

/// The name for a database that is deleted when this is dropped, unless it has been moved.
pub(crate) struct TempDatabase {
    folder: Folder,
    name: String,
}

impl TempDatabase {
    pub fn new(folder: Folder) -> Self {
        Self { folder, name: format!("caper-{}.tmp", new_id()) }
    }

    pub fn open(&self, access: Access) -> Result<Connection> {
        self.folder.open(&self.name, access)
    }

    pub fn move_to(self, folder: &Folder, name: &str) -> io::Result<()> {
        folder.disk.rename(&self.folder.path.join(&self.name), &folder.path.join(name))
    }
}

impl Drop for TempDatabase {
    fn drop(&mut self) {
        let _ = self.folder.remove(&self.name);
    }
}
