//! The current player, to whom all progress belongs.

use std::collections::BTreeSet;

use caper_formats::alias::{Alias, FinishedAlias};
use caper_messages::msg;
use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Failure, Result, app::Registry};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("player.current", current);
}

#[derive(Serialize, TS)]
pub(crate) struct Player {
    pub id: String,
    pub name: String,
    /// The finished SVG of the alias, once one is made.
    pub portrait: Option<String>,
    pub rank: u8,
}

pub(crate) fn current(app: &App, (): ()) -> Result<Player> {
    app.store.read(|db| {
        let (id, sql) = (current_id(db)?, "SELECT name, portrait FROM profiles WHERE id = ?");
        let (name, portrait) = db.query_row(sql, [&id], |row| row.try_into())?;
        Ok(Player { rank: reputation(app, db, &id)?.rank, id, name, portrait })
    })
}

pub(crate) fn current_id(db: &Connection) -> Result<String> {
    let sql = "SELECT id FROM profiles WHERE deleted_at IS NULL ORDER BY used_at DESC, id LIMIT 1";
    Ok(db.prepare_cached(sql)?.query_row([], |row| row.get(0))?)
}

/// `None` while the profile has no alias.
pub(crate) fn alias(db: &Connection, profile: &str) -> Result<Option<FinishedAlias>> {
    let sql = "SELECT name, portrait, layers, ink FROM profiles LEFT JOIN aliases ON profile = id
               WHERE id = ?1 AND deleted_at IS NULL";
    let row = db.query_row(sql, [profile], |row| row.try_into()).optional()?;
    let (name, portrait, layers, ink): (String, Option<String>, Option<String>, Option<String>) =
        row.ok_or_else(|| Failure::gone(msg!("gone-alias")))?;
    let (Some(portrait), Some(layers), Some(ink)) = (portrait, layers, ink) else { return Ok(None) };
    let alias = Alias { name, layers: serde_json::from_str(&layers)?, ink: serde_json::from_str(&ink)? };
    Ok(Some(FinishedAlias { alias, portrait }))
}

/// A player's standing in brief, which tells one alias from another of the same name.
#[derive(Default, Serialize, TS)]
pub(crate) struct Reputation {
    /// From 0 to 7.
    pub rank: u8,
    /// On the rooms' campaign levels.
    pub stars: u32,
    pub bounty: u32,
}

/// Registered by the room that keeps the score.
pub(crate) struct ReputationSource(pub fn(&Connection, profile: &str) -> Result<Reputation>);

pub(crate) fn reputation(app: &App, db: &Connection, profile: &str) -> Result<Reputation> {
    app.registry.all().next().map_or(Ok(Reputation::default()), |ReputationSource(of)| of(db, profile))
}

/// Registered by the room that runs the jobs.
pub(crate) struct FinishedJobsSource(pub fn(&Connection, profile: &str) -> Result<BTreeSet<String>>);

/// The ids of the campaign's jobs that a player has finished, in any edition.
pub(crate) fn finished_jobs(app: &App, db: &Connection, profile: &str) -> Result<BTreeSet<String>> {
    app.registry.all().next().map_or(Ok(BTreeSet::new()), |FinishedJobsSource(of)| of(db, profile))
}
