//! The levels that have a board: shipped ones, daily ones, and those of uploaded items.

use caper_formats::{AnyLevel, games};

use crate::{Refusal, Result, database::Connection};

/// Adds a level, unless it is there already.
pub fn add(db: &mut Connection, level: &AnyLevel) -> Result<()> {
    db.execute(
        "INSERT INTO levels (digest, game, title, body) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        &[&level.digest, &level.game().name(), &level.title, &level.json()],
    )?;
    Ok(())
}

pub fn load(db: &mut Connection, digest: &str) -> Result<AnyLevel> {
    let row = db.optional("SELECT game, title, body FROM levels WHERE digest = $1", &[&digest])?;
    let (game, title, json): (String, _, _) = row.ok_or_else(|| Refusal::no_such("level"))?;
    let rules = games::find(game.parse().map_err(Refusal::fault)?);
    Ok(AnyLevel::from_parts(rules, title, digest.to_owned(), json))
}
