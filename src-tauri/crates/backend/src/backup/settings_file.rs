//! Keeps the preferences' file sound. Its store writes in place, and takes a damaged file for an empty one.

use std::{fs, io, path::Path};

use serde_json::{Map, Value};

use crate::{storage, write_whole};

/// Backs up the JSON object at `path`. If it is damaged, sets it aside and puts the backup back.
pub fn guard_settings(path: &Path) -> io::Result<()> {
    let backup = path.with_extension("backup.json");
    let sound =
        |path| fs::read(path).ok().filter(|it| serde_json::from_slice::<Map<String, Value>>(it).is_ok());
    match (sound(path), sound(&backup)) {
        (Some(current), kept) if kept.as_ref() == Some(&current) => Ok(()),
        (Some(current), _) => write_whole(&backup, &mut current.as_slice()),
        (None, kept) => {
            let (Some(folder), Some(name), true) = (path.parent(), path.file_name(), path.exists()) else {
                return Ok(());
            };
            fs::rename(path, storage::new_quarantine_folder(folder)?.join(name))?;
            kept.map_or(Ok(()), |kept| write_whole(path, &mut kept.as_slice()))
        }
    }
}
