//! "Back up everything": every row of every table as one JSON file, which is never whole in memory.

use std::{
    io::{self, BufWriter, PipeReader, Read, Write},
    thread::{self, Scope, ScopedJoinHandle},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use caper_formats::envelope::{FORMAT, VERSION};
use jiff::Timestamp;
use rusqlite::{Connection, types::ValueRef};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{schema, staged::KIND};
use crate::{App, Failure, FailureCode, Result, storage::migrations};

/// Room for the largest file that can be imported, with all its quotes escaped.
pub(super) const LARGEST_ROW: usize = 64 * 1024 * 1024;

/// Notices a changed, lost or doubled row, whatever the order and the white space of the file.
#[derive(Default)]
pub(super) struct Checksum(u128);

impl Checksum {
    pub fn add(&mut self, table: &str, cells: &[Value]) -> Result<()> {
        let hash = Sha256::new().chain_update(table).chain_update(serde_json::to_vec(cells)?).finalize();
        let share = hash[..16].iter().fold(0, |sum, byte| sum << 8 | u128::from(*byte));
        self.0 = self.0.wrapping_add(share);
        Ok(())
    }

    pub fn text(&self) -> String {
        format!("{:032x}", self.0)
    }
}

/// Work that the disk refuses is in the file too, so this is also the way to get it off a full disk.
pub(super) fn back_up(app: &App, (): ()) -> Result<bool> {
    let in_memory = |failure| app.store.save_to_memory(failure, || drop(app.save_all()));
    let rescued = app.save_all().err().map(in_memory).transpose()?;
    app.store.read(|_| Ok(()))?;

    let now = app.now();
    let day = Timestamp::from_millisecond(now).unwrap_or_default().strftime("%F");
    let write = move |out: &mut dyn Write| match rescued {
        Some(db) => pack(&db, now, out),
        None => app.store.read_concurrently(|db| pack(db, now, out)),
    };
    thread::scope(|scope| {
        let mut contents = Spout { scope, write: Some(write), running: None, failure: None };
        let saved = app.host.save_file(&format!("Caper-backup-{day}.caper.json"), &mut contents);
        contents.failure.take().map_or_else(|| Ok(saved?), Err)
    })
}

fn pack(db: &Connection, now: i64, out: &mut dyn Write) -> Result<()> {
    let schema = migrations::version(db)?;
    write!(out, r#"{{"format":"{FORMAT}","version":{VERSION},"kind":"{KIND}","#)?;
    write!(out, r#""madeAt":{now},"schema":{schema},"tables":{{"#)?;
    let mut checksum = Checksum::default();
    let comma = |index: usize| if index == 0 { "" } else { "," };
    for (index, table) in schema::tables(db)?.iter().enumerate() {
        write!(out, "{}\n\"{}\":[", comma(index), table.name)?;
        let mut select = db.prepare(&format!("SELECT {} FROM {}", table.all_columns(), table.name))?;
        let cells =
            |row: &rusqlite::Row| (0..table.columns.len()).map(|n| row.get_ref(n).map(cell)).collect();
        for (index, cells) in select.query_map([], cells)?.enumerate() {
            let cells: Vec<Value> = cells?;
            let fields =
                table.columns.iter().zip(&cells).map(|(column, cell)| format!("\"{}\":{cell}", column.name));
            let row = Vec::from_iter(fields).join(",");
            if row.len() > LARGEST_ROW {
                return Err(Failure::too_large(format!(
                    "A row of the table {} is past the limit of 64 MB, so this backup would not open again.",
                    table.name
                )));
            }
            checksum.add(&table.name, &cells)?;
            write!(out, "{}\n{{{row}}}", comma(index))?;
        }
        write!(out, "]")?;
    }
    writeln!(out, "\n}},\"checksum\":\"{}\"}}", checksum.text())?;
    Ok(out.flush()?)
}

fn cell(value: ValueRef) -> Value {
    match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
        ValueRef::Blob(bytes) => STANDARD.encode(bytes).into(),
    }
}

/// What `write` writes, to be read. It starts at the first read, so that the database is not
/// held open under a dialog, and its failure is an error and never an early end.
struct Spout<'scope, 'env, W> {
    scope: &'scope Scope<'scope, 'env>,
    write: Option<W>,
    running: Option<(PipeReader, ScopedJoinHandle<'scope, Result<()>>)>,
    failure: Option<Failure>,
}

impl<'scope, W: FnOnce(&mut dyn Write) -> Result<()> + Send + 'scope> Read for Spout<'scope, '_, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let Some(write) = self.write.take() {
            let (reader, writer) = io::pipe()?;
            self.running = Some((reader, self.scope.spawn(|| write(&mut BufWriter::new(writer)))));
        }
        let count = self.running.as_mut().map_or(Ok(0), |(reader, _)| reader.read(buffer))?;
        if let Some((_, writing)) = self.running.take_if(|_| count == 0 && !buffer.is_empty()) {
            let crashed = |_| Err(Failure::new(FailureCode::Internal, "The backup could not be written."));
            self.failure = writing.join().unwrap_or_else(crashed).err();
        }
        self.failure.clone().map_or(Ok(count), |failure| Err(io::Error::other(failure)))
    }
}
