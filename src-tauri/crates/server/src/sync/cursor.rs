//! How far a device has read, and in which history of the account.

use std::fmt;

use crate::{Result, database::Connection, secret};

/// A device that is more writes behind than this reads everything again.
const WRITES_REMEMBERED: i64 = 10_000;

pub struct Cursor {
    /// The number of the last record that the device has.
    pub read: i64,
    /// The push that was the latest when the cursor was made. While that is known, so is all before it.
    pub push: (i64, String),
}

impl Cursor {
    /// `None` for what this history of the account never gave out, or has forgotten.
    pub fn find(db: &mut Connection, player: &str, text: &str) -> Result<Option<Self>> {
        let Some(cursor) = Self::parse(text) else { return Ok(None) };
        let sql = "SELECT 1 FROM sync_pushes WHERE player = $1 AND number = $2 AND mark = $3";
        Ok(db.exists(sql, &[&player, &cursor.push.0, &cursor.push.1])?.then_some(cursor))
    }

    /// After the last record, if there is one.
    pub fn end(db: &mut Connection, player: &str) -> Result<Option<Self>> {
        let sql = "SELECT number, mark FROM sync_pushes WHERE player = $1 ORDER BY number DESC LIMIT 1";
        Ok(db.optional(sql, &[&player])?.map(Self::after))
    }

    /// Notes a push whose last record has this number.
    pub fn move_end(db: &mut Connection, player: &str, number: i64) -> Result<Self> {
        let mark = secret::new_id();
        db.execute(
            "INSERT INTO sync_pushes (player, number, mark) VALUES ($1, $2, $3)",
            &[&player, &number, &mark],
        )?;
        db.execute(
            "DELETE FROM sync_pushes WHERE player = $1 AND number < $2",
            &[&player, &(number - WRITES_REMEMBERED)],
        )?;
        Ok(Self::after((number, mark)))
    }

    pub fn has_more(&self) -> bool {
        self.read < self.push.0
    }

    fn after(push: (i64, String)) -> Self {
        Self { read: push.0, push }
    }

    fn parse(text: &str) -> Option<Self> {
        let (read, push) = text.split_once('.')?;
        let (number, mark) = push.split_once('.')?;
        let (read, number) = (read.parse().ok()?, number.parse().ok()?);
        (read <= number).then(|| Self { read, push: (number, mark.to_owned()) })
    }
}

impl fmt::Display for Cursor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}.{}.{}", self.read, self.push.0, self.push.1)
    }
}
