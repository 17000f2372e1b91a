//! The tables as SQLite describes them, so that a backup covers whatever the migrations made.

use rusqlite::Connection;

use crate::Result;

pub(super) struct Table {
    pub name: String,
    pub columns: Vec<Column>,
}

pub(super) struct Column {
    pub name: String,
    pub is_blob: bool,
    pub is_key: bool,
}

impl Table {
    /// The quoted names of the columns that pass `wanted`, each through `spell`, with commas between.
    pub fn list(&self, wanted: fn(&Column) -> bool, spell: fn(String) -> String) -> String {
        let columns = self.columns.iter().filter(|column| wanted(column));
        Vec::from_iter(columns.map(|column| spell(format!("\"{}\"", column.name)))).join(", ")
    }

    pub fn all_columns(&self) -> String {
        self.list(|_| true, |name| name)
    }
}

pub(super) fn tables(db: &Connection) -> Result<Vec<Table>> {
    let mut names = db.prepare(
        "SELECT name FROM main.sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY rowid",
    )?;
    let mut columns = db.prepare("SELECT name, type = 'BLOB', pk > 0 FROM pragma_table_info(?, 'main')")?;
    let table = |name: rusqlite::Result<String>| {
        let name = name?;
        let columns = columns.query_map([&name], |row| {
            Ok(Column { name: row.get(0)?, is_blob: row.get(1)?, is_key: row.get(2)? })
        })?;
        Ok(Table { columns: columns.collect::<rusqlite::Result<_>>()?, name })
    };
    names.query_map([], |row| row.get(0))?.map(table).collect()
}

/// Every table and column that refers to a row of `parent`.
pub(super) fn references(db: &Connection, parent: &str) -> Result<Vec<(String, String)>> {
    let mut select = db.prepare(
        "SELECT child.name, link.\"from\" FROM main.sqlite_schema child, pragma_foreign_key_list(child.name, 'main') link
         WHERE child.type = 'table' AND link.\"table\" = ?",
    )?;
    Ok(select.query_map([parent], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
}
