//! What a player makes and changes. Every such row has a version, and none is ever purged.

mod counts;
mod hold;
pub(crate) mod named;
pub(crate) mod pieces;
pub(crate) mod remixes;
pub(crate) mod trash;

use caper_messages::Message;
use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    App, Failure, Result,
    storage::{self, Version},
};
pub(crate) use counts::{Counted, Counter};
pub(crate) use hold::Hold;

/// The kinds of work, as the page names them to the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum WorkKind {
    Alias,
    /// A name and a portrait that an alias used to have.
    Face,
    Design,
    /// A draft in any editor but Forgery's.
    Blueprint,
    /// One of the player's own levels.
    Level,
    /// A game in progress.
    Game,
    /// A followed or ignored topic.
    Topic,
    /// A place for a sculpture in the museum.
    Plinth,
}

/// A table of work, which has the columns `version` and `deleted_at`.
pub(crate) struct WorkTable {
    pub kind: WorkKind,
    pub name: &'static str,
    /// The column of its primary key.
    pub key: &'static str,
    /// What to say of a row that is missing.
    pub gone: fn() -> Message,
    /// The tables whose rows belong to one of its rows, each with the column that says which.
    pub parts: &'static [(&'static str, &'static str)],
    /// SQL that holds of a row that the player would call a piece of work, and can open.
    pub in_use: &'static str,
    /// Reads a row, deleted or not.
    pub content: fn(&Connection, &str) -> Result<Content>,
    /// Saves a version that diverged from the one that stays in the row.
    pub keep_twice: fn(&Diverged) -> Result<()>,
}

/// A table whose rows are only added, so that a merge simply puts both sides' together.
pub(crate) struct AppendOnlyTable {
    pub name: &'static str,
    /// The SQL for a row that both sides have.
    pub on_conflict: &'static str,
    /// SQL for whatever `on_conflict` can change in a row.
    pub revision: &'static str,
    /// Whether it goes to the player's other devices.
    pub is_synced: bool,
}

impl AppendOnlyTable {
    pub const fn named(name: &'static str) -> Self {
        Self { name, on_conflict: "NOTHING", revision: "''", is_synced: true }
    }
}

/// What a merge needs to know of a row.
pub(crate) struct Content {
    pub title: String,
    /// How much work it holds. Of two versions that diverged, the larger stays in place.
    pub size: usize,
    /// Equal for rows that a player could not tell apart. `None` if it holds nothing worth a copy.
    pub digest: Option<String>,
}

/// A version that is about to lose its place in a merge.
pub(crate) struct Diverged<'a> {
    /// The database that holds it, which may be `into`.
    pub from: &'a Connection,
    pub id: &'a str,
    pub into: &'a Connection,
    /// The same on every device that keeps this version.
    pub copy_id: &'a str,
    pub now: i64,
}

impl Diverged<'_> {
    pub fn copy_version(&self) -> Version {
        Version::of(&[self.copy_id])
    }
}

impl WorkTable {
    /// The columns that `sql` selects from the row `id`, as a tuple.
    pub fn row<T>(&self, db: &Connection, sql: &str, id: &str) -> Result<T>
    where
        T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
    {
        let row = db.prepare_cached(sql)?.query_row([id], |row| row.try_into()).optional()?;
        row.ok_or_else(|| Failure::gone((self.gone)()))
    }

    /// Changes the content of the row whose key is the last of `values`.
    pub fn edit(&self, db: &Connection, columns: &str, values: impl Params) -> Result<()> {
        let sql =
            format!("UPDATE {} SET {columns}, version = edited(version) WHERE {} = ?", self.name, self.key);
        storage::change(db, (self.gone)(), &sql, values)
    }

    /// Deletes a row at the given time, or with none, brings it back. Doing it twice changes nothing.
    pub fn set_deleted(&self, db: &Connection, id: &str, deleted_at: Option<i64>) -> Result<()> {
        let sql = format!(
            "UPDATE {} SET deleted_at = iif(?1 IS NULL, NULL, coalesce(deleted_at, ?1)),
                           version = iif((deleted_at IS NULL) = (?1 IS NULL), version, touched(version))
             WHERE {} = ?2",
            self.name, self.key
        );
        storage::change(db, (self.gone)(), &sql, params![deleted_at, id])
    }

    pub fn delete(&self, app: &App, id: &str) -> Result<()> {
        app.store.write(|db| self.set_deleted(db, id, Some(app.now())))
    }

    pub fn restore(&self, app: &App, id: &str) -> Result<()> {
        app.store.write(|db| self.set_deleted(db, id, None))
    }
}
