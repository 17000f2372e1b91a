//! The embedded database.

use std::{path::Path, time::Duration};

use rusqlite::{CachedStatement, Connection, ErrorCode, types::Value as Stored};

use super::{Value, value::Sink};
use crate::{Refusal, Result};

/// How long to wait for another process, such as a host's command.
const LONGEST_LOCK: Duration = Duration::from_secs(5);
const CACHED_STATEMENTS: usize = 256;

pub fn connect(file: &Path) -> Result<Connection> {
    let db = Connection::open(file).map_err(|error| Refusal::at(file, error))?;
    db.busy_timeout(LONGEST_LOCK)?;
    db.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    let settings = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
                    PRAGMA secure_delete = ON";
    db.execute_batch(settings).map_err(|error| match error.sqlite_error_code() {
        Some(ErrorCode::NotADatabase | ErrorCode::ReadOnly) => Refusal::at(file, error),
        _ => error.into(),
    })?;
    Ok(db)
}

pub fn execute(db: &Connection, sql: &str, values: Vec<Value>) -> Result<u64> {
    Ok(bound(db, sql, values)?.raw_execute()? as u64)
}

pub fn rows(db: &Connection, sql: &str, values: Vec<Value>) -> Result<Vec<Vec<Value>>> {
    let mut rows = Vec::new();
    each_row(db, sql, values, &mut |row| {
        rows.push(row);
        Ok(())
    })?;
    Ok(rows)
}

pub fn each_row(db: &Connection, sql: &str, values: Vec<Value>, take: Sink) -> Result<()> {
    let mut statement = bound(db, sql, values)?;
    let width = statement.column_count();
    let mut rows =
        statement.raw_query().and_then(|row| (0..width).map(|column| read(row.get(column)?)).collect());
    rows.try_for_each(|row: Result<_>| take(row?))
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
