//! What the lists of named work share. Their tables also have the columns `name` and `updated_at`.

use caper_formats::{MAX_TITLE_CHARS, clean_title};
use caper_messages::msg;
use rusqlite::{OptionalExtension, params};
use serde::Deserialize;
use ts_rs::TS;

use super::WorkTable;
use crate::{App, Result};

#[derive(Deserialize, TS)]
pub(crate) struct NameWork {
    pub id: String,
    pub name: String,
}

/// Returns the name as it was stored. Only a new name counts as a change.
pub(crate) fn rename(app: &App, table: &WorkTable, NameWork { id, name }: NameWork) -> Result<String> {
    let name = clean_title(&name);
    app.store.write(|db| {
        let sql = format!("SELECT name FROM {} WHERE id = ?", table.name);
        let old: Option<String> = db.query_row(&sql, [&id], |row| row.get(0)).optional()?;
        if old.as_ref() != Some(&name) {
            table.edit(db, "name = ?, updated_at = ?", params![name, app.now(), id])?;
        }
        Ok(name)
    })
}

/// The name under which a merge keeps a version that diverged.
pub(crate) fn copy_name(name: &str) -> String {
    let marked = |name: String| msg!("stored-other-version", name).to_string();
    marked(name.chars().take(MAX_TITLE_CHARS - marked(String::new()).len()).collect())
}
