//! The tables as SQLite describes them, so that a backup covers whatever the migrations made.

use base64::{Engine, engine::general_purpose::STANDARD};
use caper_messages::msg;
use rusqlite::{
    Connection, params_from_iter,
    types::{Value as Stored, ValueRef},
};
use serde_json::Value;

use crate::{Result, storage::IS_DEVICE_TABLE};

pub(crate) struct Table {
    pub name: String,
    pub columns: Vec<Column>,
}

pub(crate) struct Column {
    pub name: String,
    pub is_blob: bool,
    pub is_key: bool,
}

impl Column {
    /// The reverse of [`cell`].
    pub fn stored(&self, cell: Value) -> Result<Stored> {
        match cell {
            Value::String(text) if self.is_blob => STANDARD.decode(text).map(Stored::Blob).map_err(|error| {
                msg!("backup-damaged-detail", error = error.to_string().trim_end_matches('.')).into()
            }),
            Value::String(text) => Ok(Stored::Text(text)),
            other => Ok(other.as_i64().map_or_else(|| other.as_f64().into(), Stored::Integer)),
        }
    }
}

/// A stored value as JSON.
pub(crate) fn cell(value: ValueRef) -> Value {
    match value {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => number.into(),
        ValueRef::Real(number) => number.into(),
        ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
        ValueRef::Blob(bytes) => STANDARD.encode(bytes).into(),
    }
}

impl Table {
    pub fn named(db: &Connection, name: &str) -> Result<Self> {
        let mut select = db.prepare_cached("SELECT name, type = 'BLOB', pk > 0 FROM pragma_table_info(?)")?;
        let columns = select.query_map([name], |row| {
            Ok(Column { name: row.get(0)?, is_blob: row.get(1)?, is_key: row.get(2)? })
        })?;
        Ok(Self { name: name.to_owned(), columns: columns.collect::<rusqlite::Result<_>>()? })
    }

    /// The quoted names of the columns that pass `wanted`, each through `spell`, with commas between.
    pub fn list(&self, wanted: fn(&Column) -> bool, spell: fn(String) -> String) -> String {
        let columns = self.columns.iter().filter(|column| wanted(column));
        Vec::from_iter(columns.map(|column| spell(format!("\"{}\"", column.name)))).join(", ")
    }

    pub fn all_columns(&self) -> String {
        self.list(|_| true, |name| name)
    }

    /// SQL that adds one row, given every column.
    pub fn insert(&self) -> String {
        let slots = self.list(|_| true, |_| "?".to_owned());
        format!("INSERT INTO {} ({}) VALUES ({slots})", self.name, self.all_columns())
    }

    /// Copies the rows, or `only` those with a value in a column, from one database into another.
    /// `on_conflict` is the SQL for a row that is there already.
    pub fn copy(
        &self,
        from: &Connection,
        into: &Connection,
        only: Option<(&str, &str)>,
        on_conflict: &str,
    ) -> Result<()> {
        let filter = only.map(|(column, _)| format!("WHERE {column} = ?")).unwrap_or_default();
        let mut select =
            from.prepare_cached(&format!("SELECT {} FROM {} {filter}", self.all_columns(), self.name))?;
        let mut insert = into.prepare_cached(&format!("{} ON CONFLICT DO {on_conflict}", self.insert()))?;
        let mut rows = select.query(params_from_iter(only.map(|(_, value)| value)))?;
        while let Some(row) = rows.next()? {
            let cells = (0..self.columns.len()).map(|index| row.get_ref_unwrap(index));
            insert.execute(params_from_iter(cells))?;
        }
        Ok(())
    }
}

/// Those that hold the player's data.
pub(super) fn tables(db: &Connection) -> Result<Vec<Table>> {
    let mut names = db.prepare(&format!(
        "SELECT name FROM main.sqlite_schema
         WHERE type = 'table' AND name NOT GLOB 'sqlite_*' AND NOT {IS_DEVICE_TABLE} ORDER BY rowid"
    ))?;
    names.query_map([], |row| row.get::<_, String>(0))?.map(|name| Table::named(db, &name?)).collect()
}

/// Every table and column that refers to a row of `parent`.
pub(super) fn references(db: &Connection, parent: &str) -> Result<Vec<(String, String)>> {
    let mut select = db.prepare(
        "SELECT child.name, link.\"from\" FROM main.sqlite_schema child, pragma_foreign_key_list(child.name, 'main') link
         WHERE child.type = 'table' AND link.\"table\" = ?",
    )?;
    Ok(select.query_map([parent], |row| row.try_into())?.collect::<rusqlite::Result<_>>()?)
}
