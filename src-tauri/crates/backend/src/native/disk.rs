//! The operating system's file system.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use rusqlite::{Connection, OpenFlags};

use crate::{Access, Disk, Result};

pub(crate) struct NativeDisk;

impl Disk for NativeDisk {
    fn open_database(&self, path: &Path, access: Access) -> Result<Connection> {
        let read_only = OpenFlags::SQLITE_OPEN_READ_ONLY;
        Ok(match access {
            Access::ReadWrite => {
                create_parent(path)?;
                Connection::open(path)?
            }
            Access::CreatePrivate => {
                create_parent(path)?;
                let mut options = File::options();
                #[cfg(unix)]
                std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
                options.write(true).create_new(true).open(path)?;
                Connection::open(path)?
            }
            Access::ReadOnly => Connection::open_with_flags(path, read_only)?,
            #[cfg(target_family = "wasm")]
            Access::Immutable => return Err(io::Error::from(io::ErrorKind::Unsupported).into()),
            #[cfg(not(target_family = "wasm"))]
            Access::Immutable => {
                let address = url::Url::from_file_path(std::path::absolute(path)?)
                    .map_err(|()| io::Error::from(io::ErrorKind::InvalidFilename))?;
                Connection::open_with_flags(
                    format!("{address}?immutable=1"),
                    read_only | OpenFlags::SQLITE_OPEN_URI,
                )?
            }
        })
    }

    fn allows_many_connections(&self) -> bool {
        true
    }

    fn size(&self, path: &Path) -> io::Result<u64> {
        Ok(fs::metadata(path)?.len())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        Ok(fs::read_dir(folder)?.flatten().flat_map(|entry| entry.file_name().into_string()).collect())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        create_parent(to)?;
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }
}

fn create_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

/// Replaces the file at `path` with `contents`, or on any error leaves it as it was.
pub fn write_whole(path: &Path, contents: &mut dyn Read) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any other file would be, because a temporary file's own permissions are private.
    let mut staged = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    io::copy(contents, staged.as_file_mut())?;
    staged.as_file().sync_all()?;
    staged.persist(path)?;
    Ok(())
}
