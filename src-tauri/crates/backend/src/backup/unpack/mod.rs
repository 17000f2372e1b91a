//! Reads a backup row by row into a database of its own, whose tables come from our migrations.
//! Nothing in the file is ever run as SQL.

mod visitors;

use std::{
    cell::Cell,
    fmt,
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use caper_formats::{
    Imported, StreamedKind, clean_title,
    envelope::{Head, too_new},
};
use rusqlite::{Connection, params_from_iter, types::Value as Stored};
use serde::de::{self, Deserializer};
use serde_json::Value;

use super::{
    pack::{Checksum, LARGEST_ROW},
    schema::{self, Table},
    staged::{Backup, KIND},
};
use crate::{
    Failure, FailureCode, Result,
    app::Registry,
    storage::{self, migrations},
};

/// A row, and the buffer's worth of the file around it.
const READ_LIMIT: usize = LARGEST_ROW + 64 * 1024;

/// Lets the importer read backups, which are unpacked in the folder `staging`.
pub(crate) fn streamed_kind(registry: &'static Registry, staging: PathBuf) -> StreamedKind {
    StreamedKind { kind: KIND, read: Box::new(move |source| read(registry, source, &staging)) }
}

fn read(registry: &Registry, source: impl Read, staging: &Path) -> Result<Imported> {
    let file = storage::staged_file(staging)?;
    let mut db = Connection::open(&file)?;
    db.execute_batch("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; PRAGMA foreign_keys = OFF")?;

    let remaining = Cell::new(READ_LIMIT);
    let mut loader = Loader { db: &mut db, remaining: &remaining, fields: Fields::default(), failure: None };
    let mut json = serde_json::Deserializer::from_reader(BufReader::new(LimitedReader(source, &remaining)));
    let parsed = json.deserialize_map(&mut loader).and_then(|()| json.end());
    if let Some(failure) = loader.failure {
        return Err(failure);
    }
    parsed.map_err(|error| match error.classify() {
        _ if remaining.get() == 0 => Failure::too_large("A row of this backup is past the limit of 64 MB."),
        serde_json::error::Category::Io => io::Error::from(error).into(),
        serde_json::error::Category::Eof => damaged_backup("it is cut short"),
        _ => damaged_backup(clean_title(&error.to_string())),
    })?;

    let Fields { head, made_at, stated, found, has_tables, .. } = loader.fields;
    head.checked_kind()?;
    if !has_tables || stated != found.text() {
        return Err(damaged_backup("its checksum does not match its tables"));
    }
    db.execute_batch("COMMIT; PRAGMA foreign_keys = ON")?;
    let finish = || {
        if db.prepare("PRAGMA foreign_key_check")?.exists([])? {
            return Err(Failure::invalid("a row refers to one that is not there"));
        }
        Backup::from_file(registry, db, file, made_at)
    };
    finish().map_err(as_damaged_backup)
}

fn damaged_backup(why: impl fmt::Display) -> Failure {
    Failure::invalid(format!("This backup is damaged: {}.", why.to_string().trim_end_matches('.')))
}

/// The staged database holds only what the file says, so whatever it refuses is the file's fault.
fn as_damaged_backup(failure: Failure) -> Failure {
    match failure.code {
        FailureCode::Disk => failure,
        _ => damaged_backup(failure.message.rsplit("saved data: ").next().unwrap_or_default()),
    }
}

/// A source that fails once it has given the bytes that remain.
struct LimitedReader<'a, R>(R, &'a Cell<usize>);

impl<R: Read> Read for LimitedReader<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.get() == 0 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let count = self.0.read(buffer)?;
        self.1.set(self.1.get().saturating_sub(count));
        Ok(count)
    }
}

#[derive(Default)]
struct Fields {
    head: Head,
    made_at: i64,
    schema: Option<u32>,
    has_tables: bool,
    stated: String,
    found: Checksum,
}

struct Loader<'a> {
    db: &'a mut Connection,
    remaining: &'a Cell<usize>,
    fields: Fields,
    /// Why loading stopped, since serde carries only text.
    failure: Option<Failure>,
}

impl Loader<'_> {
    fn attempt<T, E: de::Error>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T, E> {
        work(self).map_err(|failure| E::custom(self.failure.insert(failure)))
    }

    /// Makes the empty tables of the version that wrote the file.
    fn make_tables(&mut self) -> Result<Vec<Table>> {
        if self.fields.head.version.is_some() {
            self.fields.head.checked_kind()?;
        }
        let (Some(version @ 1..), false) = (self.fields.schema, self.fields.has_tables) else {
            return Err(damaged_backup("its \"schema\" must come before its one set of \"tables\""));
        };
        if version > migrations::LATEST {
            return Err(too_new("This backup is from a later version"));
        }
        self.fields.has_tables = true;
        migrations::apply(self.db, version)?;
        self.db.execute_batch("BEGIN")?;
        let tables = schema::tables(self.db)?;
        tables.iter().try_for_each(|table| self.db.execute_batch(&format!("DELETE FROM {}", table.name)))?;
        Ok(tables)
    }

    fn insert(&mut self, table: &Table, sql: &str, cells: Vec<Value>) -> Result<()> {
        self.remaining.set(READ_LIMIT);
        self.fields.found.add(&table.name, &cells)?;
        let stored = table.columns.iter().zip(cells).map(|(column, cell)| match cell {
            Value::String(text) if column.is_blob => STANDARD.decode(text).map(Stored::Blob),
            Value::String(text) => Ok(Stored::Text(text)),
            other => Ok(other.as_i64().map_or_else(|| other.as_f64().into(), Stored::Integer)),
        });
        let stored: Vec<_> = stored.collect::<Result<_, _>>().map_err(damaged_backup)?;
        let inserted = self.db.prepare_cached(sql)?.execute(params_from_iter(stored));
        inserted.map(drop).map_err(|error| as_damaged_backup(error.into()))
    }
}
