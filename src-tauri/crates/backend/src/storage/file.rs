//! The database's file: opening it, and setting it aside when it is damaged.

use caper_messages::msg;
use rusqlite::{
    Connection, TransactionBehavior,
    backup::{Backup, StepResult},
    config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE,
};

use super::{
    Folder, TempDatabase,
    auto_backups::{self, BackupReason},
    migrations, version,
};
use crate::{Access, Failure, FailureCode, Result};

const DATABASE: &str = "caper.sqlite";
const WAL: &str = "caper.sqlite-wal";
/// The database comes last: a log that outlived it would be played into its successor.
const PARTS: [&str; 4] = [WAL, "caper.sqlite-shm", "caper.sqlite-journal", DATABASE];

/// Opens the database: to write if the disk allows it, and else only to read.
pub(super) fn connect(folder: &Folder, now: i64) -> Result<Connection> {
    open(folder, now).or_else(|failure| {
        log::error!("the database did not open: {failure}");
        match failure.code {
            FailureCode::Damaged => quarantine_or_log(folder),
            FailureCode::Disk => return open_immutable(folder).ok_or(failure),
            _ => {}
        }
        Err(failure)
    })
}

pub(super) fn open(folder: &Folder, now: i64) -> Result<Connection> {
    let had_data = || !folder.is_missing_or_empty(WAL) || !auto_backups::list(folder).is_empty();
    if folder.is_missing_or_empty(DATABASE) && had_data() {
        return Err(Failure::damaged());
    }
    let mut db = folder.open(DATABASE, Access::ReadWrite)?;
    // Until the file is known to be ours to change, closing it must not write to it.
    db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    let version = migrations::version(&db)?;
    sync_fully(&db)?;
    let has_tables = db.prepare("SELECT 1 FROM sqlite_schema")?.exists([])?;
    if has_tables != (version > 0) {
        return Err(Failure::damaged());
    }
    if has_tables && version < migrations::LATEST {
        auto_backups::take(&db, folder, BackupReason::Update, now)?;
    }
    migrations::apply(&mut db, migrations::LATEST)?;
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON")?;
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
fn open_immutable(folder: &Folder) -> Option<Connection> {
    if !folder.is_missing_or_empty(WAL) {
        return None;
    }
    let db = folder.open(DATABASE, Access::Immutable).ok()?;
    (migrations::version(&db).ok()? == migrations::LATEST).then_some(db)
}

pub(super) fn reader(folder: &Folder) -> Result<Connection> {
    folder.open(DATABASE, Access::ReadOnly)
}

/// Reads every page and every index.
pub(crate) fn check(db: &Connection) -> Result<()> {
    let report: String = db.query_row("PRAGMA main.integrity_check(1)", [], |row| row.get(0))?;
    if report == "ok" { Ok(()) } else { Err(Failure::damaged()) }
}

/// Copies `source` as it is at one moment, and checks the copy.
pub(crate) fn copy(source: &Connection, target: &mut Connection) -> Result<()> {
    sync_fully(target)?;
    overwrite(source, target)?;
    // A copy is one file, with no log beside it.
    target.execute_batch("PRAGMA journal_mode = DELETE")?;
    check(target)
}

/// Replaces all of `target` with `source`, in one transaction.
pub(super) fn overwrite(source: &Connection, target: &mut Connection) -> Result<()> {
    match Backup::new(source, target)?.step(-1)? {
        StepResult::Done => Ok(()),
        _ => Err(Failure::new(FailureCode::Disk, msg!("storage-in-use"))),
    }
}

/// Closes a damaged database without another write, and sets it aside.
pub(super) fn quarantine(db: Connection, folder: &Folder) {
    let _ = db.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true);
    drop(db);
    quarantine_or_log(folder);
}

/// Opens a copy of `source` where a damaged database was.
pub(super) fn recover(folder: &Folder, source: &Connection, now: i64) -> Result<Connection> {
    folder.quarantine(&PARTS)?;
    let staged = TempDatabase::new(folder.staging());
    copy(source, &mut staged.open(Access::ReadWrite)?)?;
    staged.move_to(folder, DATABASE)?;
    open(folder, now)
}

fn quarantine_or_log(folder: &Folder) {
    if let Err(error) = folder.quarantine(&PARTS) {
        log::error!("the damaged database was not set aside: {error}");
    }
}
