//! Which item of a gallery a piece of work was made from.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::Serialize;
use ts_rs::TS;

use super::AppendOnlyTable;
use crate::Result;

pub(crate) const REMIXES: AppendOnlyTable = AppendOnlyTable::named("remixes");

#[derive(Serialize, TS)]
pub(crate) struct RemixedItem {
    /// Its id on its server.
    pub item: String,
    pub title: String,
    pub author: String,
}

impl RemixedItem {
    fn read(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self { item: row.get(0)?, title: row.get(1)?, author: row.get(2)? })
    }

    /// Notes that `work` was made from this.
    pub fn credit(&self, db: &Connection, work: &str, now: i64) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO remixes (work, item, title, author, made_at) VALUES (?, ?, ?, ?, ?)";
        Ok(db.execute(sql, params![work, self.item, self.title, self.author, now]).map(drop)?)
    }

    pub fn of(db: &Connection, work: &str) -> Result<Option<Self>> {
        let sql = "SELECT item, title, author FROM remixes WHERE work = ?";
        Ok(db.query_row(sql, [work], Self::read).optional()?)
    }
}

/// What is made from a remix is a remix of the same item.
pub(crate) fn pass_on(db: &Connection, from: &str, to: &str) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO remixes (work, item, title, author, made_at)
               SELECT ?2, item, title, author, made_at FROM remixes WHERE work = ?1";
    Ok(db.execute(sql, [from, to]).map(drop)?)
}
