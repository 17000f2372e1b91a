//! The backend's [`Disk`]: a pool of files in the browser's private file system, or else memory.

use std::{cell::OnceCell, error::Error, io, path::Path};

use caper_backend::{Access, Disk, Result};
use rusqlite::{Connection, OpenFlags};
use sqlite_wasm_rs::{
    WasmOsCallback,
    vfs::{
        VfsFilesManager,
        memvfs::MemVfsUtil,
        transfer::{DbTransfer, ExportSource},
    },
};
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};
use wasm_bindgen::JsError;

use crate::{DATA_FOLDER, logger};

/// The pool grows only between commands. A restore makes the most files: copies, and their journals.
const SPARE_FILES: usize = 6;

enum Place {
    Pool(OpfsSAHPoolUtil),
    Memory(MemVfsUtil),
}

thread_local! {
    static PLACE: OnceCell<Place> = const { OnceCell::new() };
}

/// Makes the pool in `folder` SQLite's home, or with no folder leaves that in memory.
pub async fn install(folder: Option<String>) -> Result<(), JsError> {
    let place = match folder {
        Some(folder) => {
            let config = OpfsSAHPoolCfgBuilder::new().directory(&folder).initial_capacity(SPARE_FILES + 2);
            Place::Pool(sahpool::install::<WasmOsCallback>(&config.build(), true).await?)
        }
        // SAFETY: A module has one thread.
        #[expect(unsafe_code, reason = "the library has no other way to the files in memory")]
        None => Place::Memory(unsafe { MemVfsUtil::get() }?),
    };
    PLACE.with(|cell| _ = cell.set(place));
    make_room().await;
    Ok(())
}

/// Adds spare files to the pool, if it is short of them. A command that lacks one says that the disk refused.
pub async fn make_room() {
    let Some(pool) = PLACE.with(|cell| match cell.get()? {
        Place::Pool(pool) => Some(pool.clone()),
        Place::Memory(_) => None,
    }) else {
        return;
    };
    if let Err(error) = pool.ensure_capacity(pool.len().unwrap_or_default() + SPARE_FILES).await {
        log::warn!("the pool of files did not grow: {error}");
    }
}

pub struct WebDisk;

impl Disk for WebDisk {
    fn open_database(&self, path: &Path, access: Access) -> Result<Connection> {
        let db = match access {
            Access::ReadWrite | Access::CreatePrivate => Connection::open(path)?,
            _ => Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?,
        };
        // There is no shared memory, and only a sole connection can keep a write-ahead log without it.
        db.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;
        Ok(db)
    }

    fn allows_many_connections(&self) -> bool {
        false
    }

    fn size(&self, path: &Path) -> io::Result<u64> {
        with_files(|files| files.size(&existing(files, path)?))
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let is_log = path == Path::new(DATA_FOLDER).join(logger::FILE);
        if is_log { Ok(logger::contents()) } else { Err(io::ErrorKind::NotFound.into()) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let mut paths = with_files(|files| files.names())?;
        paths.push(format!("{DATA_FOLDER}/{}", logger::FILE));
        let inside = paths.iter().map(Path::new).filter(|path| path.parent() == Some(folder));
        Ok(inside.filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect())
    }

    /// The copy gets its name only once it is whole. At worst, a killed tab leaves both.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        // The pool takes no database while a log of its name is there, and a damaged one's log moves first.
        let to = to.to_string_lossy().replace("-wal", ".wal").replace("-journal", ".journal");
        with_files(|files| files.copy(&existing(files, from)?, &to))?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        with_files(|files| files.remove(&existing(files, path)?))
    }
}

fn with_files<T>(work: impl FnOnce(&dyn Files) -> T) -> T {
    PLACE.with(|cell| match cell.get().expect("the backend is open") {
        Place::Pool(pool) => work(pool),
        Place::Memory(memory) => work(memory),
    })
}

fn existing(files: &dyn Files, path: &Path) -> io::Result<String> {
    files.names()?.into_iter().find(|name| Path::new(name) == path).ok_or(io::ErrorKind::NotFound.into())
}

/// What the pool and the memory have in common.
trait Files {
    fn names(&self) -> io::Result<Vec<String>>;
    fn size(&self, name: &str) -> io::Result<u64>;
    fn copy(&self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
}

impl<F: VfsFilesManager<Error: Error> + DbTransfer<Error: Error>> Files for F {
    fn names(&self) -> io::Result<Vec<String>> {
        VfsFilesManager::names(self).map_err(refused)
    }

    fn size(&self, name: &str) -> io::Result<u64> {
        // A database with a log beside it cannot be measured. The backend needs only to know that it is there.
        Ok(self.open_export(name).map_or(u64::MAX, |file| file.size()))
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.export_db(from).and_then(|bytes| self.import_db_unchecked(to, &bytes)).map_err(refused)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        VfsFilesManager::remove(self, name).map(drop).map_err(refused)
    }
}

fn refused(error: impl Error) -> io::Error {
    io::Error::other(error.to_string())
}
