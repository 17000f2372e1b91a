//! One stored run, as it is shown to a player who was sent it.

use caper_rules::game::{Better, GameId, Score};
use serde::Serialize;
use ts_rs::TS;

use super::{levels::LevelCard, load_run};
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
    /// The current player's best measure on this level.
    own_best: Option<u32>,
}

pub(super) fn describe(app: &App, run: String) -> Result<RunCard> {
    let file = app.store.read(|db| load_run(db, &run))?;
    let (score, millis) = file.verify()?;
    let (level, author) = (file.level, file.author);
    let (game, reference) = (level.game(), level.reference());
    let best = if level.rules().better() == Better::Higher { "max" } else { "min" };
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        let sql = format!("SELECT {best}(measure) FROM runs WHERE level = ? AND +profile = ?");
        let own_best = db.query_row(&sql, [&level.digest, &profile], |row| row.get(0))?;
        let card = LevelCard::of(db, &profile, level, reference)?;
        Ok(RunCard { game, card, author, score, millis, own_best })
    })
}
