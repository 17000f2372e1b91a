//! Version vectors: what a row has seen, so that a merge needs no clock.
//!
//! Changes are counted for each writer, and a writer is one opening of the database. Its id is
//! random and is never stored as the device's own. A restored backup, a copied data folder or a lost
//! commit therefore cannot make two different changes carry the same count.

use std::collections::BTreeMap;

use caper_formats::digest;
use rusqlite::{
    Connection, ToSql,
    functions::{Context, FunctionFlags},
    types::{Assign, FromSql, FromSqlResult, ValueRef},
};
use serde::{Deserialize, Serialize};

use super::new_id;
use crate::Result;

/// A row keeps an id for each writer that changed it, so they are short: 64 bits.
const WRITER_DIGITS: usize = 16;

/// A writer, and how many changes it had then made to the row.
pub(crate) type Change = (String, u32);

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Version {
    /// The change that gave the row its content.
    pub edit: Change,
    /// Every change that the row replaces or has kept a copy of, deletions included.
    seen: BTreeMap<String, u32>,
}

impl Version {
    /// The first version of a row that any device would make alike from `parts`.
    pub fn of(parts: &[&str]) -> Self {
        Self::default().edited(&digest(parts)[..WRITER_DIGITS])
    }

    /// Whether this version has taken account of the content of `other`.
    pub fn has_seen(&self, other: &Self) -> bool {
        let (writer, count) = &other.edit;
        self.seen.get(writer).is_some_and(|seen| seen >= count)
    }

    /// Whether this version has seen all that `other` has.
    pub fn covers(&self, other: &Self) -> bool {
        self.joined(other) == *self
    }

    /// This version's content, having seen all that either has.
    pub fn joined(&self, other: &Self) -> Self {
        let mut joined = self.clone();
        for (writer, &count) in &other.seen {
            let seen = joined.seen.entry(writer.clone()).or_default();
            *seen = count.max(*seen);
        }
        joined
    }

    fn touched(mut self, writer: &str) -> Self {
        let count = self.seen.entry(writer.to_owned()).or_default();
        *count = count.saturating_add(1);
        self
    }

    fn edited(self, writer: &str) -> Self {
        let Self { seen, .. } = self.touched(writer);
        Self { edit: (writer.to_owned(), seen[writer]), seen }
    }
}

impl FromSql for Version {
    /// What is no version has seen nothing and is seen by nothing, so a merge keeps both sides.
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Ok(value.as_str().ok().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default())
    }
}

impl ToSql for Version {
    fn to_sql(&self, slot: Assign) -> rusqlite::Result<()> {
        serde_json::to_string(self)?.to_sql(slot)
    }
}

/// Makes `db` a new writer, with two SQL functions that give a row's next version. `edited(version)`
/// is for new content, and `touched(version)` for a deletion or its undoing. A new row passes NULL.
pub(super) fn begin_writing(db: &Connection) -> Result<()> {
    let writer = digest(&[&new_id()])[..WRITER_DIGITS].to_owned();
    for (name, next) in [("edited", Version::edited as fn(_, &str) -> _), ("touched", Version::touched)] {
        let writer = writer.clone();
        db.create_scalar_function(name, 1, FunctionFlags::SQLITE_UTF8, move |call| {
            Ok(next(call.get(0)?, &writer))
        })?;
    }
    Ok(())
}

/// Gives the migrations `digest_of(…)` and `version_of(…)`, which take any number of texts.
pub(super) fn add_digests(db: &Connection) -> Result<()> {
    fn texts<'a>(call: &'a Context) -> Vec<&'a str> {
        (0..call.len()).map(|index| call.get_raw(index).as_str().unwrap_or_default()).collect()
    }
    let flags = FunctionFlags::SQLITE_UTF8 | FunctionFlags::SQLITE_DETERMINISTIC;
    db.create_scalar_function("digest_of", -1, flags, |call| Ok(digest(&texts(call))))?;
    Ok(db.create_scalar_function("version_of", -1, flags, |call| Ok(Version::of(&texts(call))))?)
}
