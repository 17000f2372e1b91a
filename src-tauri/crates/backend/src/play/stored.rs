//! The levels in the database, by digest.

use caper_formats::{AnyLevel, games};
use caper_messages::msg;
use rusqlite::{Connection, OptionalExtension};

use super::own_levels;
use crate::{Failure, Result, player};

/// Its title is the campaign's, or else the current player's, or else the one that it first had here.
pub(crate) fn load_level(db: &Connection, digest: &str) -> Result<AnyLevel> {
    let mut select = db.prepare_cached("SELECT game, title, body FROM levels WHERE digest = ?")?;
    let row = select.query_row([digest], |row| <(String, String, String)>::try_from(row)).optional()?;
    let (game, title, json) = row.ok_or_else(|| Failure::gone(msg!("gone-level")))?;
    let rules = games::find(game.parse()?);
    let title = match rules.shipped_with(digest) {
        Some(shipped) => shipped.title.to_owned(),
        None => own_levels::name_of(db, digest)?.unwrap_or(title),
    };
    Ok(AnyLevel::from_parts(rules, title, digest.to_owned(), json))
}

/// Stores a level without listing it.
pub(crate) fn store_level(db: &Connection, level: &AnyLevel) -> Result<()> {
    db.prepare_cached("INSERT OR IGNORE INTO levels (digest, game, title, body) VALUES (?, ?, ?, ?)")?
        .execute([&level.digest, level.game().name(), &level.title, level.json()])?;
    Ok(())
}

/// As [`store_level`], and its title replaces the stored one unless someone else has won it by that.
pub(crate) fn store_retitled(db: &Connection, level: &AnyLevel) -> Result<()> {
    store_level(db, level)?;
    db.execute(
        "UPDATE levels SET title = ?1 WHERE digest = ?2 AND title != ?1
         AND NOT EXISTS (SELECT 1 FROM runs WHERE level = ?2 AND profile IS NOT ?3)",
        [&level.title, &level.digest, &player::current_id(db)?],
    )?;
    Ok(())
}
