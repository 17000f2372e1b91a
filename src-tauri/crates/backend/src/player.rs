//! The current player, to whom all progress belongs.

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::{App, Result, jobs, registry::Registry};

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
        Ok(Player { rank: jobs::rank(db, &id)?, id, name, portrait })
    })
}

pub(crate) fn current_id(db: &Connection) -> Result<String> {
    let sql = "SELECT id FROM profiles WHERE deleted_at IS NULL ORDER BY used_at DESC, id LIMIT 1";
    Ok(db.prepare_cached(sql)?.query_row([], |row| row.get(0))?)
}
