//! Writing a file so that it is never left half done.

use std::{
    io::{self, Read},
    path::Path,
};

/// Replaces the file at `path` with `contents`, or on any error leaves it as it was.
pub fn write_whole(path: &Path, contents: &mut dyn Read) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any other file would be, because a temporary file's own permissions are private.
    let mut staged = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
    io::copy(contents, staged.as_file_mut())?;
    staged.as_file().sync_all()?;
    staged.persist(path)?;
    Ok(())
}
