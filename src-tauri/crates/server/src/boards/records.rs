//! All that the boards hold of one player.

use caper_formats::Body;
use serde_json::{Value, json};

use super::{histogram, standing::Rank, watching};
use crate::{Result, database::Connection, levels, players};

/// Their runs and their sculptures, each as a Caper file.
pub fn export(db: &mut Connection, player: &str) -> Result<Value> {
    Ok(json!({ "runs": files(db, "standings", player)?, "sculptures": files(db, "sculptures", player)? }))
}

fn files(db: &mut Connection, table: &str, player: &str) -> Result<Vec<Body>> {
    let sql = format!(
        "SELECT level, name, run FROM {table} JOIN players ON players.id = player
         WHERE player = $1 ORDER BY level"
    );
    let rows = db.all::<(String, _, _)>(&sql, &[&player])?.into_iter();
    rows.map(|(level, author, run)| watching::file(levels::load(db, &level)?, author, run)).collect()
}

/// Call it in the transaction that deletes a player, whose rows then go with them.
pub fn forget(db: &mut Connection, player: &str) -> Result<()> {
    set_ranked(db, player, false)
}

/// Takes a player off every board, or puts them back. Call it in the transaction that bans or unbans.
pub fn set_ranked(db: &mut Connection, player: &str, is_ranked: bool) -> Result<()> {
    players::lock(db, player)?;
    let mut changed: Vec<(String, Rank)> = db.all(
        "UPDATE standings SET is_ranked = $2 WHERE player = $1 AND is_ranked <> $2
         RETURNING level, is_assisted, cost, millis",
        &[&player, &is_ranked],
    )?;
    // Two of these at once must lock the histograms in one order.
    changed.sort_unstable();
    changed.into_iter().try_for_each(|(level, rank)| {
        histogram::shift(db, &level, (!is_ranked).then_some(rank), is_ranked.then_some(rank))
    })
}
