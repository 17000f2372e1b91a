//! iOS opens a file by copying it into one of the app's folders, and leaves the copy there.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

/// Deletes `file` if it lies in one of `folders`. Anywhere else it is the player's own.
pub(crate) fn discard(file: &Path, folders: &[PathBuf]) -> io::Result<()> {
    // iOS spells one folder both as /var and as /private/var.
    let file = file.canonicalize()?;
    let is_copy = folders.iter().flat_map(|folder| folder.canonicalize()).any(|it| file.starts_with(it));
    if is_copy { fs::remove_file(file) } else { Ok(()) }
}
