//! Keeps the preferences' file sound. Its store writes in place, and takes a damaged file for an empty one.

use std::{io, path::Path, sync::Arc};

use serde_json::{Map, Value};

use crate::{Disk, native::NativeDisk, storage::Folder, write_whole};

/// Backs up the JSON object at `path`. If it is damaged, sets it aside and puts the backup back.
pub fn guard_settings(path: &Path) -> io::Result<()> {
    let backup = path.with_extension("backup.json");
    let sound = |path| {
        NativeDisk.read(path).ok().filter(|it| serde_json::from_slice::<Map<String, Value>>(it).is_ok())
    };
    match (sound(path), sound(&backup)) {
        (Some(current), kept) if kept.as_ref() == Some(&current) => Ok(()),
        (Some(current), _) => write_whole(&backup, &mut current.as_slice()),
        (None, kept) => {
            let (Some(parent), Some(name)) = (path.parent(), path.file_name()) else { return Ok(()) };
            let was_there =
                Folder { disk: Arc::new(NativeDisk), path: parent.to_owned() }.quarantine(&[name])?;
            kept.filter(|_| was_there).map_or(Ok(()), |kept| write_whole(path, &mut kept.as_slice()))
        }
    }
}
