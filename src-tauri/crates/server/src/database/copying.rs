//! Copies all of a server's data: to a backup, or from SQLite to PostgreSQL.
//!
//! The tables come from SQLite's own list of them, so a new one cannot be forgotten.

use std::path::Path;

use tempfile::NamedTempFile;

use super::{Connection, Isolation, Place, migrations};
use crate::{Config, Refusal, Result};

struct Table {
    name: String,
    columns: Vec<String>,
    /// The other tables that it refers to.
    parents: Vec<String>,
}

/// Writes the data of one moment as a SQLite file, which appears only once it is whole. It leaves the schema
/// as it is, so a new version can back up an old server before the upgrade.
pub fn back_up(config: &Config, file: &Path) -> Result<()> {
    let mut source = Place::of(config)?.connect_to_existing()?;
    if file.exists() {
        return Err(Refusal::at(file, "it exists already, and a backup replaces nothing"));
    }
    let partial =
        NamedTempFile::new_in(file.parent().unwrap_or(file)).map_err(|it| Refusal::at(file, it.kind()))?;
    if let Connection::Sqlite(_) = source {
        source.execute("VACUUM INTO $1", &[&&*partial.path().to_string_lossy()])?;
    } else {
        let mut target = Place::Sqlite(partial.path().to_owned()).connect()?;
        target.script("PRAGMA journal_mode = MEMORY")?;
        together(&mut source, &mut target, |source, target| {
            migrations::apply_first(target, migrations::done(source)?)?;
            copy(&tables(target)?, source, target)
        })?;
    }
    partial.as_file().sync_all().map_err(|error| Refusal::at(file, error))?;
    partial.persist_noclobber(file).map_err(|error| Refusal::at(file, error))?;
    Ok(())
}

/// Fills an empty database in one transaction, and counts the rows. The folder keeps its data.
pub fn move_to_postgres(folder: &Path, url: &str) -> Result<u64> {
    let mut source = Place::sqlite(folder).connect_to_existing()?;
    let mut target = Place::postgres(url)?.connect()?;
    // What a running server took from now on would be left behind.
    source
        .script("PRAGMA busy_timeout = 0; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        .map_err(|error| Refusal::at(folder, format!("{error}: stop the server that uses it first")))?;
    source.transact(Isolation::Write, &mut migrations::apply)?;
    let tables = tables(&mut source)?;
    together(&mut source, &mut target, |source, target| {
        let was_used = migrations::have_begun(target)?;
        migrations::apply(target)?;
        for Table { name, .. } in &tables {
            target.script(&format!("LOCK TABLE {name}"))?;
            if was_used && target.exists(&format!("SELECT 1 FROM {name} LIMIT 1"), &[])? {
                return Err(Refusal::fault(format!(
                    "the target already has data, in {name}: use a new database"
                )));
            }
        }
        let rows = copy(&tables, source, target)?;
        tables.iter().try_for_each(|table| target.script(&format!("ANALYZE {}", table.name)))?;
        Ok(rows)
    })
}

/// Reads one moment of `source`, and writes all or nothing to `target`.
fn together<T>(
    source: &mut Connection,
    target: &mut Connection,
    mut work: impl FnMut(&mut Connection, &mut Connection) -> Result<T>,
) -> Result<T> {
    source.transact(Isolation::Snapshot, &mut |source| {
        target.transact(Isolation::Write, &mut |target| work(source, target))
    })
}

fn copy(tables: &[Table], source: &mut Connection, target: &mut Connection) -> Result<u64> {
    // A migration may have added first rows.
    tables.iter().try_for_each(|table| target.script(&format!("DELETE FROM {}", table.name)))?;
    let counts = tables.iter().map(|Table { name, columns, .. }| {
        let sql = format!("SELECT {} FROM {name}", columns.join(", "));
        target.fill(name, columns, |add| source.each_row(&sql, add))
    });
    counts.sum()
}

/// Each comes after those that it refers to.
fn tables(sqlite: &mut Connection) -> Result<Vec<Table>> {
    let names = "SELECT name FROM sqlite_schema
                 WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND name <> 'migrations'";
    let parents = "SELECT `table` FROM pragma_foreign_key_list($1) WHERE `table` <> $1";
    let (mut waiting, mut ordered) = (Vec::new(), Vec::<Table>::new());
    for name in sqlite.all::<String>(names, &[])? {
        let columns = sqlite.all("SELECT name FROM pragma_table_info($1)", &[&name])?;
        waiting.push(Table { columns, parents: sqlite.all(parents, &[&name])?, name });
    }
    while !waiting.is_empty() {
        let is_placed = |name: &String| ordered.iter().any(|table| table.name == *name);
        let next = waiting.iter().position(|table| table.parents.iter().all(is_placed));
        ordered.push(
            waiting.remove(next.ok_or_else(|| Refusal::fault("the tables refer to each other in a ring"))?),
        );
    }
    Ok(ordered)
}
