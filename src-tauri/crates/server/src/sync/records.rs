//! A player's records in the database.

use caper_api::sync::{MOST_RECORDS, SyncRecord};
use serde_json::Value;

use crate::{
    Result,
    database::{Columns, Connection, FromRow},
};

/// A page ends with the record that takes it to this size.
const PAGE_BYTES: i64 = 512 * 1024;
/// What a record is charged besides its key and its body, so that empty ones are not free.
const ROW_BYTES: usize = 100;

impl FromRow for SyncRecord {
    fn from_row(row: &mut Columns) -> Result<Self> {
        let (key, body) = FromRow::from_row(row)?;
        Ok(Self { key, body })
    }
}

/// The next records after the number `after`, and the number of the last of them.
pub fn page(db: &mut Connection, player: &str, after: i64) -> Result<(Vec<SyncRecord>, i64)> {
    let sql =
        "SELECT number, bytes FROM sync_records WHERE player = $1 AND number > $2 ORDER BY number LIMIT $3";
    let (mut last, mut total) = (after, 0);
    for (number, bytes) in db.all::<(i64, i64)>(sql, &[&player, &after, &(MOST_RECORDS as i64)])? {
        (last, total) = (number, total + bytes);
        if total >= PAGE_BYTES {
            break;
        }
    }
    Ok((between(db, player, after, last)?, last))
}

/// Returns how many more bytes the player now stores.
pub fn store(db: &mut Connection, player: &str, number: i64, record: &SyncRecord) -> Result<i64> {
    let SyncRecord { key, body } = record;
    let bytes = (ROW_BYTES + key.len() + body.len()) as i64;
    let sql = "DELETE FROM sync_records WHERE player = $1 AND key = $2 RETURNING bytes";
    let replaced: Option<i64> = db.optional(sql, &[&player, key])?;
    db.execute(
        "INSERT INTO sync_records (player, key, number, bytes, body) VALUES ($1, $2, $3, $4, $5)",
        &[&player, key, &number, &bytes, body],
    )?;
    Ok(bytes - replaced.unwrap_or(0))
}

/// All of them, oldest first.
pub fn export(db: &mut Connection, player: &str) -> Result<Value> {
    Ok(serde_json::to_value(between(db, player, 0, i64::MAX)?)?)
}

/// Nothing else counts or owns a player's records, and they go with the player's row.
pub fn forget(_: &mut Connection, _player: &str) -> Result<()> {
    Ok(())
}

fn between(db: &mut Connection, player: &str, after: i64, last: i64) -> Result<Vec<SyncRecord>> {
    let sql = "SELECT key, body FROM sync_records WHERE player = $1 AND number > $2 AND number <= $3 ORDER BY number";
    db.all(sql, &[&player, &after, &last])
}
