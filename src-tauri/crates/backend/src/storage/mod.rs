//! The SQLite database, which holds all that a player would miss.

pub(crate) mod auto_backups;
mod file;
pub(crate) mod migrations;
#[cfg(test)]
mod tests;
mod version;

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use parking_lot::Mutex;
use rusqlite::{Connection, MAIN_DB, Params, Transaction, backup::Progress};

use crate::{Failure, FailureCode, Result};
use auto_backups::BackupReason;
pub(crate) use file::{check, copy, new_quarantine_folder, staged_file};
pub(crate) use version::Version;

/// The one connection, or the reason why there is none.
///
/// The lock is not re-entrant: inside [`Store::read`] and [`Store::write`], pass the connection on.
pub(crate) struct Store {
    folder: PathBuf,
    state: Mutex<State>,
}

struct State {
    connection: Result<Connection>,
    /// The copy that takes the writes during [`Store::save_to_memory`], and the failure that they report.
    memory_copy: Option<(Connection, Failure)>,
}

impl Store {
    pub fn open(folder: &Path) -> Self {
        let _ = fs::remove_dir_all(file::staging(folder));
        let state = State { connection: file::connect(folder), memory_copy: None };
        Self { folder: folder.to_owned(), state: Mutex::new(state) }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A folder for unfinished files, which is emptied at every launch.
    pub fn staging(&self) -> PathBuf {
        file::staging(&self.folder)
    }

    pub fn read<T>(&self, read: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.connected(&mut self.state.lock(), |db| read(db))
    }

    /// Runs `write` in a transaction: all of it is saved, or none.
    pub fn write<T>(&self, write: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        let mut state = self.state.lock();
        if let Some((copy, failure)) = &mut state.memory_copy {
            return transact(copy, write).and(Err(failure.clone()));
        }
        self.writable(&mut state, |db| transact(db, write))
    }

    /// Reads the database as it is at one moment, on a connection of its own, so that play goes on.
    pub fn read_concurrently<T>(&self, read: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        // A disk that allowed only reading may allow no second connection.
        if self.read(|db| Ok(db.is_readonly(MAIN_DB)?))? {
            return self.read(read);
        }
        let outcome = file::reader(&self.folder).and_then(|mut db| read(&*db.transaction()?));
        self.connected(&mut self.state.lock(), |_| outcome)
    }

    /// The database as `save` would leave it on a disk that took it, in memory. The writes still
    /// report `failure`, so that their work is not taken for saved.
    pub fn save_to_memory(&self, failure: Failure, save: impl FnOnce()) -> Result<Connection> {
        let mut memory = Connection::open_in_memory()?;
        self.read(|db| copy(db, &mut memory))?;
        version::begin_writing(&memory)?;
        self.state.lock().memory_copy = Some((memory, failure.clone()));
        save();
        self.state.lock().memory_copy.take().map(|(memory, _)| memory).ok_or(failure)
    }

    /// Makes what was saved outlast a power cut as well as a crash.
    pub fn flush(&self) -> Result<()> {
        self.read(|db| match db.is_readonly(MAIN_DB)? {
            true => Ok(()),
            false => Ok(db.execute_batch("PRAGMA wal_checkpoint(PASSIVE)")?),
        })
    }

    /// Takes an automatic backup.
    pub fn take_auto_backup(&self, reason: BackupReason, now: i64) -> Result<()> {
        self.read_concurrently(|db| auto_backups::take(db, &self.folder, reason, now))
    }

    /// Puts the database at `source` in the place of this one, or of one that was found damaged.
    pub fn replace(&self, source: &Path) -> Result<()> {
        let mut state = self.state.lock();
        if state.is_damaged() {
            state.connection = Ok(file::recover(&self.folder, source)?);
            return Ok(());
        }
        self.writable(&mut state, |db| {
            db.restore(MAIN_DB, source, None::<fn(Progress)>)?;
            // The old writer's counts have just gone back, and must not be used twice.
            version::begin_writing(db)
        })
    }

    pub fn is_damaged(&self) -> bool {
        self.state.lock().is_damaged()
    }

    fn connected<T>(&self, state: &mut State, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        if has_code(&state.connection, FailureCode::Disk) {
            state.connection = file::connect(&self.folder);
        }
        let db = state.connection.as_mut().map_err(|failure| failure.clone())?;
        let outcome = work(db);
        if has_code(&outcome, FailureCode::Damaged) && has_code(&file::check(db), FailureCode::Damaged) {
            file::quarantine(
                std::mem::replace(&mut state.connection, Err(Failure::damaged()))?,
                &self.folder,
            );
        }
        outcome
    }

    fn writable<T>(&self, state: &mut State, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        if state.connection.as_ref().is_ok_and(|db| db.is_readonly(MAIN_DB) == Ok(true)) {
            // It must close first, or its successor would share its read-only index of the log.
            state.connection = Err(io::Error::from(io::ErrorKind::ReadOnlyFilesystem).into());
            state.connection = Ok(file::open(&self.folder)?);
        }
        self.connected(state, work)
    }
}

impl State {
    fn is_damaged(&self) -> bool {
        has_code(&self.connection, FailureCode::Damaged)
    }
}

fn has_code<T>(outcome: &Result<T>, code: FailureCode) -> bool {
    outcome.as_ref().is_err_and(|failure| failure.code == code)
}

fn transact<T>(db: &mut Connection, write: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
    let transaction = db.transaction()?;
    let result = write(&transaction)?;
    transaction.commit()?;
    Ok(result)
}

/// Runs a statement that must change a row. If it changes none, `thing` was not found.
pub(crate) fn change(db: &Connection, thing: &str, sql: &str, values: impl Params) -> Result<()> {
    if db.execute(sql, values)? == 0 { Err(Failure::not_found(thing)) } else { Ok(()) }
}

/// A key for a thing that can be edited. Keys never collide between devices, so backups can merge.
pub(crate) fn new_id() -> String {
    uuid::Uuid::new_v4().simple().to_string()
}
