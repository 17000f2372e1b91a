//! A record: one row with its parts, written as in a backup.

use std::collections::BTreeMap;

use caper_messages::msg;
use rusqlite::{Connection, params_from_iter};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::source::{MergeRule, Source, Stamped};
use crate::{
    Result,
    backup::schema::{self, Table},
    storage::migrations,
};

pub(super) type Row = Map<String, Value>;

#[derive(Serialize, Deserialize)]
pub(super) struct Record {
    pub schema: u32,
    pub tables: BTreeMap<String, Vec<Row>>,
}

impl Record {
    pub fn read(db: &Connection, source: &Source, key: &str) -> Result<Self> {
        let mut tables =
            BTreeMap::from([(source.name().to_owned(), rows(db, &source.table, &source.has_key(), key)?)]);
        for &(part, link) in parts(source) {
            tables.insert(
                part.to_owned(),
                rows(db, &Table::named(db, part)?, &format!("{link} = ?1 ->> 0"), key)?,
            );
        }
        Ok(Self { schema: migrations::LATEST, tables })
    }

    /// Makes its row the only one of its table in `stage`, which has today's schema.
    pub fn put_on(self, stage: &Connection, source: &Source) -> Result<Stamped> {
        if self.schema == migrations::LATEST {
            self.insert(stage, source)?;
            return only_row(stage, source);
        }
        let mut old = new_stage(self.schema)?;
        self.insert(&old, source)?;
        migrations::apply(&mut old, migrations::LATEST)?;
        Self::read(&old, source, &only_row(&old, source)?.key)?.put_on(stage, source)
    }

    /// Nothing in a record is ever run as SQL: the names that are used are those of our own tables.
    fn insert(self, db: &Connection, source: &Source) -> Result<()> {
        db.execute_batch(&format!("DELETE FROM {}", source.name()))?;
        for (name, rows) in self.tables {
            if name != source.name() && !parts(source).iter().any(|(part, _)| *part == name) {
                return Err(msg!("backup-unknown-table").into());
            }
            let table = Table::named(db, &name)?;
            let mut insert = db.prepare_cached(&table.insert())?;
            for mut row in rows {
                let cells = table
                    .columns
                    .iter()
                    .map(|column| column.stored(row.remove(&column.name).unwrap_or_default()));
                let cells: Vec<_> = cells.collect::<Result<_>>()?;
                if !row.is_empty() {
                    return Err(msg!("backup-unknown-column").into());
                }
                insert.execute(params_from_iter(cells))?;
            }
        }
        Ok(())
    }
}

/// An empty database in memory, on which a record is checked and from which it is merged.
pub(super) fn new_stage(schema: u32) -> Result<Connection> {
    let mut stage = Connection::open_in_memory()?;
    stage.execute_batch("PRAGMA foreign_keys = OFF")?;
    migrations::apply(&mut stage, schema)?;
    Ok(stage)
}

fn only_row(db: &Connection, source: &Source) -> Result<Stamped> {
    let found = <[_; 1]>::try_from(source.select(db, "TRUE", [])?);
    found.map(|[row]| row).map_err(|_| msg!("backup-dangling-row").into())
}

fn parts(source: &Source) -> &'static [(&'static str, &'static str)] {
    match source.rule {
        MergeRule::Work(work) => work.parts,
        MergeRule::AppendOnly(_) => &[],
    }
}

fn rows(db: &Connection, table: &Table, condition: &str, key: &str) -> Result<Vec<Row>> {
    let mut select =
        db.prepare_cached(&format!("SELECT {} FROM {} WHERE {condition}", table.all_columns(), table.name))?;
    let fields = |row: &rusqlite::Row| {
        let columns = table.columns.iter().enumerate();
        columns.map(|(at, column)| Ok((column.name.clone(), schema::cell(row.get_ref(at)?)))).collect()
    };
    Ok(select.query_map([key], fields)?.collect::<Result<_, _>>()?)
}
