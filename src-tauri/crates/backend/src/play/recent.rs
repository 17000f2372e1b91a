//! The levels that the current player has left unfinished or played lately, outside jobs.

use caper_formats::{AnyLevel, LevelRef};
use caper_rules::game::GameId;
use rusqlite::{Connection, params};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    drafts::{self, DRAFTS},
    levels::LevelCard,
    load_level,
};
use crate::{App, Result, player};

#[derive(Serialize, TS)]
pub(super) struct Unfinished {
    game: GameId,
    level: LevelRef,
    title: String,
}

#[derive(Serialize, TS)]
pub(super) struct RecentLevels {
    total: usize,
    /// The unfinished ones first, then the latest first.
    levels: Vec<RecentLevel>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct RecentLevel {
    game: GameId,
    card: LevelCard,
    is_unfinished: bool,
}

fn reference(level: &AnyLevel, endless: Option<Value>) -> Result<LevelRef> {
    Ok(drafts::reference(level, endless.map(serde_json::from_value).transpose()?))
}

/// The level that was last left unfinished.
pub(super) fn latest(app: &App, (): ()) -> Result<Option<Unfinished>> {
    let latest = app.store.read(|db| unfinished(db, 1))?.pop();
    Ok(latest.map(|(level, reference)| Unfinished {
        game: level.game(),
        level: reference,
        title: level.title,
    }))
}

/// The levels that were left unfinished, the latest first.
pub(super) fn unfinished(db: &Connection, limit: u32) -> Result<Vec<(AnyLevel, LevelRef)>> {
    let mut select = db.prepare(&format!(
        "SELECT level, endless FROM drafts WHERE profile = ? AND stage IS NULL AND {}
         ORDER BY updated_at DESC LIMIT ?",
        DRAFTS.in_use
    ))?;
    let load = |row: &rusqlite::Row| {
        let level = load_level(db, &row.get::<_, String>(0)?)?;
        let reference = reference(&level, row.get(1)?)?;
        Ok((level, reference))
    };
    select.query_and_then(params![player::current_id(db)?, limit], load)?.collect()
}

pub(super) fn list(app: &App, limit: u32) -> Result<RecentLevels> {
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        // Version 0.1.0 kept no draft of a finished game, so its wins are found among the runs.
        let mut select = db.prepare(&format!(
            "SELECT level, max(endless), max(is_unfinished) FROM (
               SELECT level, endless, {} AS is_unfinished, updated_at FROM drafts
               WHERE profile = ?1 AND stage IS NULL AND deleted_at IS NULL
               UNION ALL
               SELECT level, NULL, FALSE, finished_at FROM runs
               WHERE profile = ?1 AND campaign_id IS NULL AND stage IS NULL
             ) GROUP BY level ORDER BY 3 DESC, max(updated_at) DESC",
            DRAFTS.in_use
        ))?;
        let rows: Vec<_> = select.query_map([&profile], |row| row.try_into())?.collect::<Result<_, _>>()?;
        let recent = |(digest, endless, is_unfinished): (String, _, _)| {
            let level = load_level(db, &digest)?;
            let (game, reference) = (level.game(), reference(&level, endless)?);
            Ok(RecentLevel { game, card: LevelCard::of(db, &profile, level, reference)?, is_unfinished })
        };
        Ok(RecentLevels {
            total: rows.len(),
            levels: rows.into_iter().take(limit as usize).map(recent).collect::<Result<_>>()?,
        })
    })
}
