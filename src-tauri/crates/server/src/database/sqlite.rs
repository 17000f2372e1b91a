//! The embedded database.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{CachedStatement, Connection, ErrorCode, types::Value as Stored};

use super::Value;
use crate::{Refusal, Result};

/// How long to wait for another process, such as a host's command.
const LONGEST_LOCK: Duration = Duration::from_secs(5);
const CACHED_STATEMENTS: usize = 256;

/// Makes the folder if it is missing.
pub fn file_in(folder: &Path) -> Result<PathBuf> {
    fs::create_dir_all(folder).map_err(|error| Refusal::fault(format!("{}: {error}", folder.display())))?;
    Ok(folder.join("server.sqlite"))
}

pub fn connect(file: &Path) -> Result<Connection> {
    let db = Connection::open(file)?;
    db.busy_timeout(LONGEST_LOCK)?;
    db.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = ON",
    )?;
    Ok(db)
}

pub fn execute(db: &Connection, sql: &str, values: Vec<Value>) -> Result<u64> {
    Ok(bound(db, sql, values)?.raw_execute()? as u64)
}

pub fn rows(db: &Connection, sql: &str, values: Vec<Value>) -> Result<Vec<Vec<Value>>> {
    let mut statement = bound(db, sql, values)?;
    let width = statement.column_count();
    let rows =
        statement.raw_query().and_then(|row| (0..width).map(|column| read(row.get(column)?)).collect());
    rows.collect()
}

fn bound<'a>(db: &'a Connection, sql: &str, values: Vec<Value>) -> Result<CachedStatement<'a>> {
    // To SQLite `$2` is a name, which is numbered by where it first appears.
    let mut statement = db.prepare_cached(&sql.replace('$', "?"))?;
    for (number, value) in (1..).zip(values) {
        let stored = match value {
            Value::Null => Stored::Null,
            Value::Integer(number) => Stored::Integer(number),
            Value::Text(text) => Stored::Text(text),
            Value::Bytes(bytes) => Stored::Blob(bytes),
        };
        statement.raw_bind_parameter::<usize, _>(number, stored)?;
    }
    Ok(statement)
}

fn read(stored: Stored) -> Result<Value> {
    Ok(match stored {
        Stored::Null => Value::Null,
        Stored::Integer(number) => Value::Integer(number),
        Stored::Text(text) => Value::Text(text),
        Stored::Blob(bytes) => Value::Bytes(bytes),
        Stored::Real(_) => return Err(Refusal::fault("a column is a fraction")),
    })
}

impl From<rusqlite::Error> for Refusal {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => {
                Self::unavailable(error)
            }
            _ => Self::fault(error),
        }
    }
}
