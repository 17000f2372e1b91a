//! The SQLite database, which holds all that a player would miss.

pub(crate) mod auto_backups;
mod device_tables;
mod file;
mod folder;
pub(crate) mod migrations;
mod side_file;
#[cfg(test)]
mod tests;
mod version;

use std::{io, ops::Deref};

use caper_messages::Message;
use parking_lot::{MappedMutexGuard, Mutex, MutexGuard};
use rusqlite::{Connection, MAIN_DB, Params, Transaction};

use crate::{Failure, FailureCode, Result};
use auto_backups::BackupReason;
pub(crate) use device_tables::{IS_DEVICE_TABLE, empty_device_tables};
pub(crate) use file::{check, copy};
pub(crate) use folder::{Folder, TempDatabase};
pub(crate) use side_file::SideFile;
pub(crate) use version::Version;

/// The one connection, or the reason why there is none.
///
/// The lock is not re-entrant: inside [`Store::read`] and [`Store::write`], pass the connection on.
pub(crate) struct Store {
    folder: Folder,
    /// Milliseconds since 1970.
    now: Box<dyn Fn() -> i64 + Send + Sync>,
    state: Mutex<State>,
}

struct State {
    connection: Result<Connection>,
    /// The copy that takes the writes during [`Store::save_to_memory`], and the failure that they report.
    memory_copy: Option<(Connection, Failure)>,
}

/// The database as it is at one moment, for a read that takes long.
pub(crate) enum LongRead<'a> {
    /// A connection of its own, so that play goes on.
    Separate(Connection),
    /// The store's only connection, which others wait for.
    Locked(MappedMutexGuard<'a, Connection>),
}

impl Deref for LongRead<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        match self {
            Self::Separate(db) => db,
            Self::Locked(db) => db,
        }
    }
}

impl Store {
    pub fn open(folder: Folder, now: impl Fn() -> i64 + Send + Sync + 'static) -> Self {
        let staging = folder.staging();
        for name in staging.list() {
            let _ = staging.remove(&name);
        }
        let state = State { connection: file::connect(&folder, now()), memory_copy: None };
        Self { folder, now: Box::new(now), state: Mutex::new(state) }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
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

    /// Once it is dropped, pass what came of it to [`Store::check_for_damage`].
    pub fn long_read(&self) -> Result<LongRead<'_>> {
        // A disk that allowed only reading may allow no second connection.
        if self.read(|db| Ok(db.is_readonly(MAIN_DB)?))? || !self.folder.disk.allows_many_connections() {
            let locked = MutexGuard::try_map(self.state.lock(), |state| state.connection.as_mut().ok());
            return locked.map(LongRead::Locked).map_err(|_| Failure::damaged());
        }
        let db = file::reader(&self.folder)?;
        db.execute_batch("BEGIN")?;
        Ok(LongRead::Separate(db))
    }

    /// Quarantines the database if `outcome` says that it is damaged, and it is.
    pub fn check_for_damage<T>(&self, outcome: Result<T>) -> Result<T> {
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

    pub fn take_auto_backup(&self, reason: BackupReason) -> Result<()> {
        self.check_for_damage(
            self.long_read().and_then(|db| auto_backups::take(&db, &self.folder, reason, (self.now)())),
        )
    }

    /// Puts a copy of `source` in the place of this database, or of one that was found damaged.
    pub fn replace(&self, source: &Connection) -> Result<()> {
        let mut state = self.state.lock();
        if state.is_damaged() {
            state.connection = Ok(file::recover(&self.folder, source, (self.now)())?);
            return Ok(());
        }
        self.writable(&mut state, |db| {
            file::overwrite(source, db)?;
            // The old writer's counts have just gone back, and must not be used twice.
            version::begin_writing(db)
        })
    }

    pub fn is_damaged(&self) -> bool {
        self.state.lock().is_damaged()
    }

    fn connected<T>(&self, state: &mut State, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        if has_code(&state.connection, FailureCode::Disk) {
            state.connection = file::connect(&self.folder, (self.now)());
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
            state.connection = Ok(file::open(&self.folder, (self.now)())?);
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

/// Runs a statement that must change a row. If it changes none, it fails with `gone`.
pub(crate) fn change(db: &Connection, gone: Message, sql: &str, values: impl Params) -> Result<()> {
    if db.execute(sql, values)? == 0 { Err(Failure::gone(gone)) } else { Ok(()) }
}

/// A key for a thing that can be edited. Keys never collide between devices, so backups can merge.
pub(crate) fn new_id() -> String {
    uuid::Uuid::new_v4().simple().to_string()
}
