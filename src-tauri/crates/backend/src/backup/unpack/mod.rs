//! Reads a backup row by row into a database of its own, whose tables come from our migrations.
//! Nothing in the file is ever run as SQL.

mod visitors;

use std::{
    cell::Cell,
    io::{self, BufReader, Read},
};

use caper_formats::{Imported, StreamedKind, clean_title, envelope::Head};
use caper_messages::{Message, msg};
use rusqlite::{Connection, params_from_iter};
use serde::de::{self, Deserializer};
use serde_json::Value;

use super::{
    pack::{Checksum, LARGEST_ROW},
    schema::{self, Table},
    staged::{Backup, KIND},
};
use crate::{
    Access, Failure, FailureCode, Result,
    app::Registry,
    storage::{Folder, TempDatabase, migrations},
};

/// A row, and the buffer's worth of the file around it.
const READ_LIMIT: usize = LARGEST_ROW + 64 * 1024;

/// Lets the importer read backups, which are unpacked in the folder `staging`.
pub(crate) fn streamed_kind(registry: &'static Registry, staging: Folder) -> StreamedKind {
    StreamedKind { kind: KIND, read: Box::new(move |source| read(registry, source, &staging)) }
}

fn read(registry: &Registry, source: impl Read, staging: &Folder) -> Result<Imported> {
    let file = TempDatabase::new(staging.clone());
    let mut db = file.open(Access::CreatePrivate)?;
    db.execute_batch("PRAGMA synchronous = OFF; PRAGMA journal_mode = MEMORY; PRAGMA foreign_keys = OFF")?;

    let remaining = Cell::new(READ_LIMIT);
    let mut loader = Loader {
        db: &mut db,
        remaining: &remaining,
        fields: Fields::default(),
        failure: None,
        unknown: None,
    };
    let mut json = serde_json::Deserializer::from_reader(BufReader::new(LimitedReader(source, &remaining)));
    let parsed = json.deserialize_map(&mut loader).and_then(|()| json.end());
    if let Some(failure) = loader.failure {
        return Err(failure);
    }
    parsed.map_err(|error| match error.classify() {
        _ if remaining.get() == 0 => Failure::too_large(msg!("backup-row-too-large")),
        serde_json::error::Category::Io => io::Error::from(error).into(),
        serde_json::error::Category::Eof => msg!("backup-cut-short").into(),
        _ => match loader.unknown.take() {
            Some(what) => {
                msg!("backup-damaged-at", what, line = error.line(), column = error.column()).into()
            }
            None => damaged_backup(clean_title(&error.to_string())),
        },
    })?;

    let Fields { head, made_at, stated, found, has_tables, .. } = loader.fields;
    head.checked_kind()?;
    if !has_tables || stated != found.text() {
        return Err(msg!("backup-wrong-checksum").into());
    }
    db.execute_batch("COMMIT; PRAGMA foreign_keys = ON")?;
    Backup::from_file(registry, file, db, made_at).map_err(as_damaged_backup)
}

/// `error` is a library's.
fn damaged_backup(error: impl ToString) -> Failure {
    msg!("backup-damaged-detail", error = error.to_string().trim_end_matches('.')).into()
}

/// The staged database holds only what the file says, so whatever it refuses is the file's fault.
fn as_damaged_backup(failure: Failure) -> Failure {
    match (failure.code, failure.text.argument("error")) {
        (FailureCode::Disk, _) => failure,
        // SQLite's own words, without the sentence that blames the player's saved data.
        (FailureCode::Internal, Some(error)) => msg!("backup-damaged-detail", error = error.clone()).into(),
        _ => msg!("backup-damaged", why = failure).into(),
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
    /// The table or column at which it stopped. Serde adds the place.
    unknown: Option<Message>,
}

impl Loader<'_> {
    fn attempt<T, E: de::Error>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T, E> {
        work(self).map_err(|failure| E::custom(self.failure.insert(failure)))
    }

    fn refuse_unknown<E: de::Error>(&mut self, what: Message) -> E {
        E::custom(self.unknown.insert(what))
    }

    /// Makes the empty tables of the version that wrote the file.
    fn make_tables(&mut self) -> Result<Vec<Table>> {
        if self.fields.head.version.is_some() {
            self.fields.head.checked_kind()?;
        }
        let (Some(version @ 1..), false) = (self.fields.schema, self.fields.has_tables) else {
            return Err(msg!("backup-out-of-order").into());
        };
        if version > migrations::LATEST {
            return Err(Failure::new(FailureCode::TooNew, msg!("backup-too-new")));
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
        let stored = table.columns.iter().zip(cells).map(|(column, cell)| column.stored(cell));
        let stored: Vec<_> = stored.collect::<Result<_>>()?;
        let inserted = self.db.prepare_cached(sql)?.execute(params_from_iter(stored));
        inserted.map(drop).map_err(|error| as_damaged_backup(error.into()))
    }
}
