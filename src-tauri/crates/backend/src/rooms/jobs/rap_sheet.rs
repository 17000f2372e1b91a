//! What the police have on a player, and the news when it grows.

use caper_rules::{
    game::GameId,
    jobs::{
        self,
        standing::{Achievement, RANKS, Statistics},
    },
};
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use ts_rs::TS;

use super::statistics;
use crate::{
    App, Result,
    play::{IS_NO_TRIAL, levels_in_all, load_level},
    player::{self, Reputation},
};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct RapSheet {
    rank: u8,
    notoriety: u32,
    /// The notoriety at which each rank begins.
    ranks: [u32; 8],
    bounty: u32,
    jobs: u32,
    jobs_in_all: usize,
    daily_jobs: u32,
    best_streak: u32,
    games: Vec<GameRecord>,
    achievements: Vec<AchievementLine>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct GameRecord {
    game: GameId,
    stars: u32,
    stars_in_all: usize,
    wins: u32,
    fastest: Option<FastestWin>,
}

#[derive(Serialize, TS)]
struct FastestWin {
    run: String,
    title: String,
    millis: i64,
    /// Whether it took a move from a hint.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    assisted: bool,
}

#[derive(Serialize, TS)]
struct AchievementLine {
    id: Achievement,
    count: u32,
    goal: u32,
}

pub(super) fn reputation(db: &Connection, profile: &str) -> Result<Reputation> {
    let counted = statistics::count(db, profile)?;
    Ok(Reputation { rank: counted.rank(), stars: counted.stars(), bounty: counted.bounty() })
}

/// Something to tell the player once.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Award {
    Rank(u8),
    Achievement(Achievement),
}

pub(super) fn get(app: &App, (): ()) -> Result<RapSheet> {
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        let counted = statistics::count_all(app, db, &profile)?;
        let line = |&id: &Achievement| {
            let (count, goal) = id.progress(&counted);
            let count = if is_told(db, &profile, Award::Achievement(id))? { goal } else { count };
            Ok(AchievementLine { id, count, goal })
        };
        Ok(RapSheet {
            rank: counted.rank(),
            notoriety: counted.notoriety(),
            ranks: RANKS,
            bounty: counted.bounty(),
            jobs: counted.jobs,
            jobs_in_all: jobs::campaign().len(),
            daily_jobs: counted.dailies(),
            best_streak: counted.best_streak(),
            games: GameId::ALL
                .into_iter()
                .map(|game| record(db, &profile, game, &counted))
                .collect::<Result<_>>()?,
            achievements: Achievement::ALL.iter().map(line).collect::<Result<_>>()?,
        })
    })
}

fn record(db: &Connection, profile: &str, game: GameId, counted: &Statistics) -> Result<GameRecord> {
    let sql = format!(
        "SELECT count(*) OVER (), id, level, millis, assisted FROM runs
         WHERE profile = ? AND game = ? AND {IS_NO_TRIAL} ORDER BY assisted, millis LIMIT 1"
    );
    let row = db.query_row(&sql, [profile, game.name()], |row| <(_, _, String, _, _)>::try_from(row));
    let (wins, fastest) = match row.optional()? {
        Some((wins, run, level, millis, assisted)) => {
            (wins, Some(FastestWin { run, title: load_level(db, &level)?.title, millis, assisted }))
        }
        None => (0, None),
    };
    Ok(GameRecord {
        game,
        stars: counted.games[game as usize].stars,
        stars_in_all: 3 * levels_in_all(game),
        wins,
        fastest,
    })
}

/// The ranks and achievements that the current player has earned since this was last asked.
pub(super) fn news(app: &App, (): ()) -> Result<Vec<Award>> {
    app.store.write(|db| {
        let profile = player::current_id(db)?;
        let counted = statistics::count_all(app, db, &profile)?;
        let is_earned = |achievement: &Achievement| {
            let (count, goal) = achievement.progress(&counted);
            count == goal
        };
        let rank = Some(counted.rank()).filter(|&rank| rank > 0).map(Award::Rank);
        let achievements = Achievement::ALL.iter().copied().filter(is_earned).map(Award::Achievement);
        let mut tell =
            db.prepare_cached("INSERT OR IGNORE INTO honours (profile, honour, earned_at) VALUES (?, ?, ?)")?;
        let mut news = Vec::new();
        for award in rank.into_iter().chain(achievements) {
            if tell.execute(params![profile, serde_json::to_value(award)?, app.now()])? > 0 {
                news.push(award);
            }
        }
        Ok(news)
    })
}

fn is_told(db: &Connection, profile: &str, award: Award) -> Result<bool> {
    let mut select = db.prepare_cached("SELECT 1 FROM honours WHERE profile = ? AND honour = ?")?;
    Ok(select.exists(params![profile, serde_json::to_value(award)?])?)
}
