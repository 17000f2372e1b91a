//! How sync stands, for the player to see.

use caper_messages::{Message, msg};
use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::source::Source;
use crate::{App, Result, backup::merge::KeptTwice, online::membership::Membership};

/// Of what was kept twice, and of what is too large.
const MOST_LISTED: u32 = 20;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct SyncStatus {
    /// When a round last went through.
    synced_at: Option<i64>,
    /// How many rows the server does not have yet.
    unsent: u32,
    /// How many have arrived, and wait for work to be closed or for more to arrive.
    unmerged: u32,
    /// How many have arrived and cannot be read.
    damaged: u32,
    /// What else cannot be synced, and why.
    obstacles: Vec<Message>,
    /// The latest first.
    kept_twice: Vec<KeptTwice>,
}

pub(super) fn get(app: &App, (): ()) -> Result<SyncStatus> {
    Membership::required(app)?.read(app, |db| {
        let synced_at = db.query_row("SELECT synced_at FROM online_sync", [], |row| row.get(0)).optional()?;
        let sources = Source::all(app.registry, db)?;
        let unsent: usize =
            sources.iter().map(|source| Ok(source.unsent(db, 0)?.len())).sum::<Result<_>>()?;
        let arrivals = |fault: Option<&str>| {
            db.query_row("SELECT count(*) FROM online_arrivals WHERE fault IS ?", [fault], |row| {
                row.get::<_, u32>(0)
            })
        };
        let too_new = (arrivals(Some("too-new"))? > 0).then(|| msg!("online-sync-too-new"));
        Ok(SyncStatus {
            synced_at: synced_at.flatten(),
            unsent: unsent as u32,
            unmerged: arrivals(None)?,
            damaged: arrivals(Some("damaged"))?,
            obstacles: too_new.into_iter().chain(oversize(db)?).collect(),
            kept_twice: kept_twice(db)?,
        })
    })
}

pub(super) fn note_kept_twice(db: &Connection, kept: &KeptTwice) -> Result<()> {
    db.execute("INSERT INTO online_kept_twice (note) VALUES (?)", [serde_json::to_string(kept)?])?;
    db.execute("DELETE FROM online_kept_twice WHERE number <= last_insert_rowid() - ?", [MOST_LISTED])?;
    Ok(())
}

pub(super) fn dismiss_kept_twice(app: &App, (): ()) -> Result<()> {
    Membership::required(app)?.write(app, |db| Ok(db.execute_batch("DELETE FROM online_kept_twice")?))
}

fn kept_twice(db: &Connection) -> Result<Vec<KeptTwice>> {
    let mut select = db.prepare("SELECT note FROM online_kept_twice ORDER BY number DESC")?;
    select.query_and_then([], |row| Ok(serde_json::from_value(row.get::<_, Value>(0)?)?))?.collect()
}

fn oversize(db: &Connection) -> Result<Vec<Message>> {
    let mut select =
        db.prepare("SELECT oversize_title FROM online_synced WHERE oversize_bytes NOT NULL LIMIT ?")?;
    let told = |row: &rusqlite::Row| {
        let title = row.get::<_, Option<String>>(0)?.unwrap_or_else(|| msg!("stored-untitled").to_string());
        Ok(msg!("online-sync-too-large", title))
    };
    Ok(select.query_map([MOST_LISTED], told)?.collect::<Result<_, _>>()?)
}
