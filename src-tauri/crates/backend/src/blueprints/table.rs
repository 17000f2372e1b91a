//! The drafts in the database.

use caper_formats::{clean_title, digest};
use caper_messages::msg;
use rusqlite::{Connection, params};
use serde_json::{Value, json};

use super::Drafted;
use crate::{
    Result,
    files::Subject,
    player,
    storage::new_id,
    work::{Content, Diverged, WorkKind, WorkTable, named::copy_name},
};

pub(super) const BLUEPRINTS: WorkTable = WorkTable {
    kind: WorkKind::Blueprint,
    name: "blueprints",
    key: "id",
    gone: || msg!("gone-draft"),
    parts: &[],
    in_use: "deleted_at IS NULL",
    content: |db, id| {
        let Row { name, body, .. } = Row::load(db, id)?;
        Ok(Content { size: body.len(), digest: Some(digest(&[&name, &body])), title: name })
    },
    keep_twice,
};

pub(super) struct Row {
    pub subject: Subject,
    pub name: String,
    /// The draft, as JSON.
    pub body: String,
    pub updated_at: i64,
}

impl Row {
    /// Deleted or not.
    pub fn load(db: &Connection, id: &str) -> Result<Self> {
        Self::select(db, id, "TRUE")
    }

    pub fn in_use(db: &Connection, id: &str) -> Result<Self> {
        Self::select(db, id, BLUEPRINTS.in_use)
    }

    fn select(db: &Connection, id: &str, condition: &str) -> Result<Self> {
        let sql =
            format!("SELECT subject, name, body, updated_at FROM blueprints WHERE id = ? AND {condition}");
        let (subject, name, body, updated_at) = BLUEPRINTS.row(db, &sql, id)?;
        Ok(Self { subject: serde_json::from_value(Value::String(subject))?, name, body, updated_at })
    }

    /// Stores it as a new draft of the current player's, and returns its id.
    pub fn insert(&self, db: &Connection) -> Result<String> {
        let (id, name) = (new_id(), clean_title(&self.name));
        db.execute(
            "INSERT INTO blueprints (id, profile, subject, name, body, updated_at, version)
             VALUES (?, ?, ? ->> '$', ?, ?, ?, edited(NULL))",
            params![id, player::current_id(db)?, json!(self.subject), name, self.body, self.updated_at],
        )?;
        Ok(id)
    }
}

/// Returns the new draft's id.
pub(crate) fn insert<R: Drafted>(db: &Connection, name: &str, draft: &R::Level, now: i64) -> Result<String> {
    let body = serde_json::to_string(draft)?;
    Row { subject: R::SUBJECT, name: name.to_owned(), body, updated_at: now }.insert(db)
}

/// The current player's drafts, of one subject or of all, newest first.
pub(super) fn ids(db: &Connection, subject: Option<Subject>) -> Result<Vec<String>> {
    let mut select = db.prepare(
        "SELECT id FROM blueprints
         WHERE profile = ? AND deleted_at IS NULL AND subject = coalesce(? ->> '$', subject)
         ORDER BY updated_at DESC, rowid DESC",
    )?;
    let values = params![player::current_id(db)?, json!(subject)];
    Ok(select.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
}

fn keep_twice(diverged: &Diverged) -> Result<()> {
    let sql = "SELECT profile, deleted_at FROM blueprints WHERE id = ?";
    let (profile, deleted_at): (String, Option<i64>) = BLUEPRINTS.row(diverged.from, sql, diverged.id)?;
    let Row { subject, name, body, updated_at } = Row::load(diverged.from, diverged.id)?;
    let (id, name, version) = (diverged.copy_id, copy_name(&name), diverged.copy_version());
    diverged.into.execute(
        "INSERT INTO blueprints (id, profile, subject, name, body, updated_at, deleted_at, version)
         VALUES (?, ?, ? ->> '$', ?, ?, ?, ?, ?)",
        params![id, profile, json!(subject), name, body, updated_at, deleted_at, version],
    )?;
    Ok(())
}
