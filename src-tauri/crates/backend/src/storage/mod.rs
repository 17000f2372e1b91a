//! The SQLite database, which holds all that a player would miss.

mod migrations;

use std::{fs, path::Path};

use parking_lot::Mutex;
use rusqlite::{Connection, Transaction};
use sha2::{Digest, Sha256};

use crate::Result;

const FILE_NAME: &str = "caper.sqlite";

/// The one connection, or the reason why there is none.
///
/// The lock is not re-entrant: inside [`Store::read`] and [`Store::write`], pass the connection on.
pub(crate) struct Store(Mutex<Result<Connection>>);

impl Store {
    pub fn open(folder: &Path) -> Self {
        Self(Mutex::new(connect(folder)))
    }

    pub fn read<T>(&self, read: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        read(self.0.lock().as_ref().map_err(Clone::clone)?)
    }

    /// Runs `write` in a transaction: all of it is saved, or none.
    pub fn write<T>(&self, write: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        let mut connection = self.0.lock();
        let transaction = connection.as_mut().map_err(|failure| failure.clone())?.transaction()?;
        let result = write(&transaction)?;
        transaction.commit()?;
        Ok(result)
    }
}

fn connect(folder: &Path) -> Result<Connection> {
    fs::create_dir_all(folder)?;
    let mut connection = Connection::open(folder.join(FILE_NAME))?;
    migrations::apply(&mut connection)?;
    connection
        .execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;")?;
    Ok(connection)
}

/// A key for a thing that can be edited. Keys never collide between devices, so backups can merge.
pub(crate) fn new_id() -> String {
    uuid::Uuid::new_v4().simple().to_string()
}

/// A key for a thing that is its content, so that storing it twice makes no duplicate.
pub(crate) fn digest(parts: &[&str]) -> String {
    let hash = parts.iter().fold(Sha256::new(), |hash, part| hash.chain_update(part).chain_update([0]));
    hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
