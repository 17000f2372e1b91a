//! Finding levels, and the stars won on them.

use std::collections::HashMap;

use caper_formats::{AnyLevel, Cover, LevelRef, clean_title, games};
use caper_rules::game::{Difficulty, GameId, Stars};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Generate, IS_NO_TRIAL, own_levels};
use crate::{
    App, Result,
    app::Json,
    files::{self, PendingDocument},
    player,
};

pub(crate) async fn resolve(app: &App, game: GameId, reference: &LevelRef) -> Result<AnyLevel> {
    let rules = games::find(game);
    match reference {
        LevelRef::Campaign { id } => rules.shipped_level(id),
        LevelRef::Endless { seed, difficulty, variety } => {
            let (seed, variety) = (seed.clone(), variety.clone());
            Generate { game, seed, difficulty: *difficulty, variety }.level_for(app).await
        }
        LevelRef::Stored { digest, title } => {
            let level = app.store.read(|db| own_levels::load(db, digest))?;
            Ok(match title {
                Some(title) => level.titled(clean_title(title)),
                None => level,
            })
        }
    }
}

/// A game's levels as the picker shows them.
#[derive(Serialize, TS)]
pub(crate) struct LevelList {
    pub chapters: Vec<LevelChapter>,
    /// Those that the player made or imported, newest first.
    pub own: Vec<LevelCard>,
    /// What an endless level can be asked to be.
    pub varieties: Vec<&'static str>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LevelChapter {
    pub title: &'static str,
    /// Whether it is in the side collection. Those come after the chapters of the path.
    pub is_side: bool,
    pub levels: Vec<LevelCard>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LevelCard {
    pub level: LevelRef,
    pub title: String,
    pub stars: Stars,
    pub preview: Json,
    pub variety: &'static str,
    /// The hardest kind of step that it needs, if its variety is graded.
    pub grade: Option<Difficulty>,
    /// Whether it has something to reveal that the player has not won yet.
    pub is_veiled: bool,
}

impl LevelCard {
    pub(super) fn of(db: &Connection, profile: &str, level: AnyLevel, reference: LevelRef) -> Result<Self> {
        let (stars, cover) = (stars_on(db, profile, &level.digest)?, level.rules().cover(&level)?);
        Ok(Self::new(reference, level.title, stars, &cover))
    }

    fn new(level: LevelRef, title: String, stars: Stars, cover: &Cover) -> Self {
        let preview = cover.preview_once_won.as_ref().filter(|_| stars.count() > 0).unwrap_or(&cover.preview);
        Self {
            level,
            title,
            stars,
            preview: Json(preview.clone()),
            variety: cover.variety,
            grade: cover.grade,
            is_veiled: cover.preview_once_won.is_some() && stars.count() == 0,
        }
    }
}

pub(crate) fn list(app: &App, game: GameId) -> Result<LevelList> {
    let rules = games::find(game);
    let covers = rules.shipped_covers()?;
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        let won = levels_won(db, &profile, game)?.campaign;
        let mut chapters: Vec<LevelChapter> = Vec::new();
        for (shipped, cover) in rules.shipped().into_iter().zip(covers) {
            let level = LevelRef::Campaign { id: shipped.id.to_owned() };
            let stars = won.get(shipped.id).copied().unwrap_or_default();
            let card = LevelCard::new(level, shipped.title.to_owned(), stars, cover);
            match chapters.last_mut().filter(|chapter| chapter.title == shipped.chapter) {
                Some(chapter) => chapter.levels.push(card),
                None => chapters.push(LevelChapter {
                    title: shipped.chapter,
                    is_side: shipped.is_side,
                    levels: vec![card],
                }),
            }
        }
        Ok(LevelList { chapters, own: own_cards(db, &profile, game)?, varieties: rules.varieties().to_vec() })
    })
}

fn own_cards(db: &Connection, profile: &str, game: GameId) -> Result<Vec<LevelCard>> {
    let card = |digest: String| {
        let level = own_levels::load(db, &digest)?;
        LevelCard::of(db, profile, level, LevelRef::stored(digest))
    };
    own_levels::digests(db, profile, game)?.into_iter().map(card).collect()
}

/// SQL for the union of the stars of a group of runs.
const STARS_COLLECTED: &str = "coalesce(max(stars & 1) | max(stars & 2) | max(stars & 4), 0)";

pub(crate) fn stars_on(db: &Connection, profile: &str, level: &str) -> Result<Stars> {
    let sql = format!(
        "SELECT {STARS_COLLECTED} FROM runs
         WHERE (level = ?1 OR base_level = ?1) AND +profile = ?2 AND {IS_NO_TRIAL}"
    );
    Ok(Stars::from_bits(db.prepare_cached(&sql)?.query_row([level, profile], |row| row.get(0))?))
}

/// What stands in for `level` in other people's runs, while the current player has its reveal still to win.
pub(crate) fn veiled(db: &Connection, level: &AnyLevel) -> Result<Option<AnyLevel>> {
    let is_won = stars_on(db, &player::current_id(db)?, &level.digest)?.count() > 0;
    if is_won { Ok(None) } else { level.rules().veiled(level) }
}

/// The stars that a player has collected on each level of one game that they have won.
#[derive(Default)]
pub(crate) struct LevelsWon {
    /// By id.
    pub campaign: HashMap<String, Stars>,
    /// By digest, or by id for those that [`LevelsWon::counted`] moves here.
    pub others: HashMap<String, Stars>,
}

impl LevelsWon {
    /// As totals and ranks count them: the campaign is only the levels that one player can win.
    pub fn counted(mut self, game: GameId) -> Self {
        let for_two = games::find(game).shipped().into_iter().filter(|level| level.needs_two);
        self.others.extend(for_two.filter_map(|level| self.campaign.remove_entry(level.id)));
        self
    }
}

/// How many of a game's shipped levels one player can win.
pub(crate) fn levels_in_all(game: GameId) -> usize {
    games::find(game).shipped().iter().filter(|level| !level.needs_two).count()
}

/// It runs at every launch, so it reads runs only through their index.
pub(crate) fn levels_won(db: &Connection, profile: &str, game: GameId) -> Result<LevelsWon> {
    let rules = games::find(game);
    let mut select = db.prepare_cached(&format!(
        "SELECT campaign_id, coalesce(base_level, level), {STARS_COLLECTED} FROM runs
         WHERE profile = ? AND game = ? AND {IS_NO_TRIAL} GROUP BY campaign_id, base_level, level"
    ))?;
    let mut won = LevelsWon::default();
    for row in select.query_map([profile, game.name()], |row| row.try_into())? {
        let (id, digest, stars): (Option<String>, String, u8) = row?;
        let collected = match id.or_else(|| rules.shipped_with(&digest).map(|it| it.id.to_owned())) {
            Some(id) => won.campaign.entry(id).or_default(),
            None => won.others.entry(digest).or_default(),
        };
        *collected = collected.union(Stars::from_bits(stars));
    }
    Ok(won)
}

/// How far the current player is in one game's campaign.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameProgress {
    pub game: GameId,
    pub levels: u32,
    pub levels_won: u32,
    pub stars: u32,
}

pub(super) fn progress(app: &App, (): ()) -> Result<Vec<GameProgress>> {
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        let progress = GameId::ALL.into_iter().map(|game| {
            let won = levels_won(db, &profile, game)?.counted(game).campaign;
            Ok(GameProgress {
                game,
                levels: levels_in_all(game) as u32,
                levels_won: won.len() as u32,
                stars: won.values().map(|stars| stars.count()).sum(),
            })
        });
        progress.collect()
    })
}

#[derive(Deserialize, TS)]
pub(super) struct ShareLevel {
    game: GameId,
    level: LevelRef,
}

pub(super) async fn share(app: &App, ShareLevel { game, level }: ShareLevel) -> Result<PendingDocument> {
    Ok(files::hold(app, resolve(app, game, &level).await?))
}
