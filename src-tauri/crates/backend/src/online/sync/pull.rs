//! Reads the server's new records into the table of arrivals.

use caper_api::sync::{Changes, SyncRecord};
use caper_messages::msg;
use rusqlite::Connection;

use super::{packing::SNAPSHOT_SUFFIX, round::Round};
use crate::{App, Failure, Result, online::catch_up::OnServerRestored};

/// Far more than an account can hold. It ends a round with a server that never stops.
const MOST_PAGES: usize = 2000;

/// Returns the size of the largest push that the server takes.
pub(super) async fn all(round: &mut Round<'_>) -> Result<u32> {
    let app = round.app;
    for _ in 0..MOST_PAGES {
        let request = round.client()?.get(&["sync"]).query("cursor", round.cursor.as_ref());
        let Changes { records, cursor, has_more, is_restart, most_bytes } = request.read().await?;
        round.advance(cursor, |db| {
            if is_restart {
                forget_server(app, db)?;
            }
            records.iter().try_for_each(|record| keep(db, record))
        })?;
        if !has_more {
            return Ok(most_bytes.try_into().unwrap_or(u32::MAX));
        }
    }
    Err(Failure::too_large(msg!("online-answer-too-large")))
}

/// Every row then counts as unsent, until the server turns out to have it.
fn forget_server(app: &App, db: &Connection) -> Result<()> {
    db.execute_batch("DELETE FROM online_synced; DELETE FROM online_arrivals; DELETE FROM online_snapshots")?;
    app.registry.all().try_for_each(|OnServerRestored(forget)| forget(db))
}

fn keep(db: &Connection, SyncRecord { key, body }: &SyncRecord) -> Result<()> {
    let (sql, key) = match key.strip_suffix(SNAPSHOT_SUFFIX) {
        Some(key) => ("REPLACE INTO online_snapshots (record, body) VALUES (?, ?)", key),
        None => ("REPLACE INTO online_arrivals (record, body) VALUES (?, ?)", key.as_str()),
    };
    db.prepare_cached(sql)?.execute([key, body])?;
    Ok(())
}
