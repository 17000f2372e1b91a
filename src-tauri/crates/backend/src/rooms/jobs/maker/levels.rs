//! Choosing a stage's level.

use caper_formats::{LevelRef, games};
use caper_messages::msg;
use caper_rules::game::GameId;
use serde::Deserialize;
use ts_rs::TS;

use super::draft::DraftLevel;
use crate::{
    App, Failure, Result,
    app::Json,
    play::{self, LevelList},
};

/// A game's levels and varieties, without those for two players.
pub(super) fn list(app: &App, game: GameId) -> Result<LevelList> {
    let shipped = games::find(game).shipped();
    let is_for_one = |variety: &str| !shipped.iter().any(|it| it.needs_two && it.variety == variety);
    let LevelList { mut chapters, mut own, mut varieties } = play::list(app, game)?;
    for cards in chapters.iter_mut().map(|chapter| &mut chapter.levels).chain([&mut own]) {
        cards.retain(|card| is_for_one(card.variety));
    }
    chapters.retain(|chapter| !chapter.levels.is_empty());
    varieties.retain(|variety| is_for_one(variety));
    Ok(LevelList { chapters, own, varieties })
}

#[derive(Deserialize, TS)]
pub(super) struct LevelOfGame {
    game: GameId,
    level: LevelRef,
}

/// What a level's card would show.
pub(super) async fn preview(app: &App, LevelOfGame { game, level }: LevelOfGame) -> Result<Json> {
    let level = play::resolve(app, game, &level).await?;
    Ok(Json(level.rules().preview(&level)?))
}

/// Stores a level, so that an edit can name it.
pub(super) async fn pick(app: &App, LevelOfGame { game, level }: LevelOfGame) -> Result<DraftLevel> {
    let level = play::resolve(app, game, &level).await?;
    if level.rules().needs_two(&level) {
        return Err(Failure::invalid(msg!("duo-in-job")));
    }
    app.store.write(|db| play::store_level(db, &level))?;
    Ok(DraftLevel::from(&level))
}
