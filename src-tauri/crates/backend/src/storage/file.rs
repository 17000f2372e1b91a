//! The database's file: opening it, and setting it aside when it is damaged.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use rusqlite::{
    Connection, OpenFlags, TransactionBehavior,
    backup::{Backup, StepResult},
    config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
};
use tempfile::{NamedTempFile, TempPath};
use url::Url;

use super::{
    auto_backups::{self, BackupReason},
    migrations, version,
};
use crate::{Failure, FailureCode, Result, host::millis, write_whole};

const DATABASE: &str = "caper.sqlite";
const WAL: &str = "caper.sqlite-wal";
/// The database comes last: a log that outlived it would be played into its successor.
const PARTS: [&str; 4] = [WAL, "caper.sqlite-shm", "caper.sqlite-journal", DATABASE];

pub(super) fn staging(folder: &Path) -> PathBuf {
    folder.join("staging")
}

/// An empty file in `staging`, which is deleted with its path.
pub(crate) fn staged_file(staging: &Path) -> Result<TempPath> {
    fs::create_dir_all(staging)?;
    Ok(NamedTempFile::new_in(staging)?.into_temp_path())
}

/// Opens the database: to write if the disk allows it, and else only to read.
pub(super) fn connect(folder: &Path) -> Result<Connection> {
    open(folder).or_else(|failure| {
        log::error!("the database did not open: {failure}");
        match failure.code {
            FailureCode::Damaged => quarantine_or_log(folder),
            FailureCode::Disk => return open_immutable(folder).ok_or(failure),
            _ => {}
        }
        Err(failure)
    })
}

pub(super) fn open(folder: &Path) -> Result<Connection> {
    fs::create_dir_all(folder)?;
    let had_data = || !is_empty(&folder.join(WAL)) || !auto_backups::list(folder).is_empty();
    if is_empty(&folder.join(DATABASE)) && had_data() {
        return Err(Failure::damaged());
    }
    let mut db = Connection::open(folder.join(DATABASE))?;
    // Until the file is known to be ours to change, closing it must not write to it.
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let version = migrations::version(&db)?;
    sync_fully(&db)?;
    let has_tables = db.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?;
    if has_tables != (version > 0) {
        return Err(Failure::damaged());
    }
    if has_tables && version < migrations::LATEST {
        auto_backups::take(&db, folder, BackupReason::Update, millis(SystemTime::now()))?;
    }
    migrations::apply(&mut db, migrations::LATEST)?;
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;")?;
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    version::begin_writing(&db)?;
    Ok(db)
}

/// On Apple's systems a plain sync stops at the drive's cache, which a power cut empties.
pub(super) fn sync_fully(db: &Connection) -> Result<()> {
    Ok(db.execute_batch("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?)
}

/// Opens the file alone, for a disk on which SQLite cannot even make the files that reading needs.
fn open_immutable(folder: &Path) -> Option<Connection> {
    if !is_empty(&folder.join(WAL)) {
        return None;
    }
    let address = Url::from_file_path(std::path::absolute(folder.join(DATABASE)).ok()?).ok()?;
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let db = Connection::open_with_flags(format!("{address}?immutable=1"), flags).ok()?;
    (migrations::version(&db).ok()? == migrations::LATEST).then_some(db)
}

pub(super) fn reader(folder: &Path) -> Result<Connection> {
    Ok(Connection::open_with_flags(folder.join(DATABASE), OpenFlags::SQLITE_OPEN_READ_ONLY)?)
}

fn is_empty(path: &Path) -> bool {
    fs::metadata(path).map_or_else(|error| error.kind() == io::ErrorKind::NotFound, |file| file.len() == 0)
}

/// Reads every page and every index.
pub(crate) fn check(db: &Connection) -> Result<()> {
    let report: String = db.query_row("PRAGMA main.integrity_check(1)", [], |row| row.get(0))?;
    if report == "ok" { Ok(()) } else { Err(Failure::damaged()) }
}

/// Copies `source` as it is at one moment, and checks the copy.
pub(crate) fn copy(source: &Connection, target: &mut Connection) -> Result<()> {
    sync_fully(target)?;
    if Backup::new(source, target)?.step(-1)? != StepResult::Done {
        return Err(Failure::new(FailureCode::Disk, "Another program is using Caper's data. Try again."));
    }
    // A copy is one file, with no log beside it.
    target.execute_batch("PRAGMA journal_mode = DELETE")?;
    check(target)
}

/// Closes a damaged database without another write, and sets it aside.
pub(super) fn quarantine(db: Connection, folder: &Path) {
    let _ = db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
    drop(db);
    quarantine_or_log(folder);
}

/// Opens a copy of `source` where a damaged database was.
pub(super) fn recover(folder: &Path, source: &Path) -> Result<Connection> {
    quarantine_files(folder)?;
    write_whole(&folder.join(DATABASE), &mut File::open(source)?)?;
    open(folder)
}

fn quarantine_or_log(folder: &Path) {
    if let Err(error) = quarantine_files(folder) {
        log::error!("the damaged database was not set aside: {error}");
    }
}

fn quarantine_files(folder: &Path) -> io::Result<()> {
    let parts = Vec::from_iter(PARTS.into_iter().filter(|part| folder.join(part).exists()));
    if parts.is_empty() {
        return Ok(());
    }
    let aside = new_quarantine_folder(folder)?;
    parts.into_iter().try_for_each(|part| fs::rename(folder.join(part), aside.join(part)))
}

/// A new folder for damaged files, which are never overwritten.
pub(crate) fn new_quarantine_folder(folder: &Path) -> io::Result<PathBuf> {
    let aside = tempfile::Builder::new().prefix("damaged-").tempdir_in(folder)?.keep();
    log::error!("damaged files are set aside in {}", aside.display());
    Ok(aside)
}
