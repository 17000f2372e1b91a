//! What the two editors share: a table of named work that can be renamed, deleted and brought back.

use rusqlite::{Params, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, Result, files::clean_title, play::Started, storage};

/// A table with the columns `id`, `name`, `updated_at` and `deleted_at`.
pub(crate) struct Shelf {
    pub table: &'static str,
    /// What a failure calls one of its rows.
    pub thing: &'static str,
}

#[derive(Deserialize, TS)]
pub(crate) struct NameWork {
    pub id: String,
    pub name: String,
}

#[derive(Serialize, TS)]
pub(crate) struct OpenedWork {
    pub started: Started,
    pub name: String,
}

impl Shelf {
    /// Returns the name as it was stored. Only a new name counts as a change, which a merge carries.
    pub fn rename(&self, app: &App, NameWork { id, name }: NameWork) -> Result<String> {
        let name = clean_title(&name);
        let columns = "name = ?1, updated_at = iif(name = ?1, updated_at, ?2)";
        self.set(app, columns, params![name, app.now(), id])?;
        Ok(name)
    }

    /// Hides a row. It stays in the database, so that [`Shelf::restore`] can undo this.
    pub fn delete(&self, app: &App, id: String) -> Result<()> {
        self.set(app, "deleted_at = ?", params![app.now(), id])
    }

    pub fn restore(&self, app: &App, id: String) -> Result<()> {
        self.set(app, "deleted_at = NULL", [id])
    }

    /// Sets `columns` in the row whose id is the last of `values`.
    pub fn set(&self, app: &App, columns: &str, values: impl Params) -> Result<()> {
        let sql = format!("UPDATE {} SET {columns} WHERE id = ?", self.table);
        app.store.write(|db| storage::change(db, self.thing, &sql, values))
    }
}
