//! The current player, to whom all progress belongs.

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Result, jobs, registry::Registry};

const CURRENT: &str =
    "SELECT id, name, portrait FROM profiles WHERE deleted_at IS NULL ORDER BY used_at DESC, id LIMIT 1";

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
    let rank = jobs::rank(app)?;
    app.store.read(|db| {
        Ok(db.query_row(CURRENT, [], |row| {
            Ok(Player { id: row.get(0)?, name: row.get(1)?, portrait: row.get(2)?, rank })
        })?)
    })
}

pub(crate) fn current_id(db: &Connection) -> Result<String> {
    Ok(db.prepare_cached(CURRENT)?.query_row([], |row| row.get(0))?)
}
