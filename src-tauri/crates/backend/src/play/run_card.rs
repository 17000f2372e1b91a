//! One stored run, as it is shown to a player who was sent it.

use caper_rules::game::{Better, GameId, Score};
use rusqlite::OptionalExtension;
use serde::Serialize;
use ts_rs::TS;

use super::{IS_NO_TRIAL, levels::LevelCard, load_run};
use crate::{App, Result, player};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct RunCard {
    game: GameId,
    card: LevelCard,
    author: String,
    /// Worked out by playing the run.
    score: Score,
    millis: u64,
    /// Whether it took a move from a hint.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    assisted: bool,
    /// The current player's best measure on this level, from an unaided run if they have one.
    own_best: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    is_own_best_assisted: bool,
}

pub(super) fn describe(app: &App, run: String) -> Result<RunCard> {
    let file = app.store.read(|db| load_run(db, &run))?;
    let (score, millis) = file.verify()?;
    let assisted = file.is_assisted();
    let (level, author) = (file.level, file.author);
    let (game, reference) = (level.game(), level.reference());
    let order = if level.rules().better() == Better::Higher { "DESC" } else { "ASC" };
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        let sql = format!(
            "SELECT measure, assisted FROM runs WHERE level = ? AND +profile = ? AND {IS_NO_TRIAL}
             ORDER BY assisted, measure {order} LIMIT 1"
        );
        let best = db.query_row(&sql, [&level.digest, &profile], |row| row.try_into()).optional()?;
        let (own_best, is_own_best_assisted) = best.unwrap_or((None, false));
        let card = LevelCard::of(db, &profile, level, reference)?;
        Ok(RunCard { game, card, author, score, millis, assisted, own_best, is_own_best_assisted })
    })
}
