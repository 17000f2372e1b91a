//! What the police have on a player, and the news when it grows.

use caper_rules::{
    game::GameId,
    jobs::{
        self,
        standing::{Achievement, Deeds, RANKS},
    },
};
use rusqlite::{Connection, params};
use serde::Serialize;
use ts_rs::TS;

use super::deeds;
use crate::{App, Result, play::Puzzle, player, registry::registry};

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
    daily_jobs: usize,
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
}

#[derive(Serialize, TS)]
struct AchievementLine {
    id: Achievement,
    count: u32,
    goal: u32,
}

/// The rap sheet in brief, which tells one alias from another of the same name.
#[derive(Serialize, TS)]
pub(crate) struct Reputation {
    rank: u8,
    /// On the rooms' campaign levels.
    stars: u32,
    bounty: u32,
}

pub(crate) fn reputation(db: &Connection, profile: &str) -> Result<Reputation> {
    let deeds = deeds::count(db, profile)?;
    Ok(Reputation { rank: deeds.rank(), stars: deeds.stars(), bounty: deeds.bounty() })
}

/// Something to tell the player once.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Honour {
    Rank(u8),
    Achievement(Achievement),
}

pub(super) fn get(app: &App, (): ()) -> Result<RapSheet> {
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        let deeds = deeds::count_all(db, &profile)?;
        let line = |&id: &Achievement| {
            let (count, goal) = id.progress(&deeds);
            let count = if is_told(db, &profile, Honour::Achievement(id))? { goal } else { count };
            Ok(AchievementLine { id, count, goal })
        };
        Ok(RapSheet {
            rank: deeds.rank(),
            notoriety: deeds.notoriety(),
            ranks: RANKS,
            bounty: deeds.bounty(),
            jobs: deeds.jobs,
            jobs_in_all: jobs::campaign().len(),
            daily_jobs: deeds.days.len(),
            best_streak: deeds.best_streak(),
            games: GameId::ALL
                .into_iter()
                .map(|game| record(db, &profile, game, &deeds))
                .collect::<Result<_>>()?,
            achievements: Achievement::ALL.iter().map(line).collect::<Result<_>>()?,
        })
    })
}

fn record(db: &Connection, profile: &str, game: GameId, deeds: &Deeds) -> Result<GameRecord> {
    // SQLite takes the bare columns from the row that holds the minimum.
    let sql = "SELECT count(*), min(millis), id, level FROM runs WHERE profile = ? AND game = ?";
    let (wins, millis, run, level): (u32, Option<i64>, Option<String>, Option<String>) =
        db.query_row(sql, [profile, game.name()], |row| row.try_into())?;
    let title = level.map(|level| Puzzle::load(db, &level)).transpose()?.map(|puzzle| puzzle.title);
    Ok(GameRecord {
        game,
        stars: deeds.games[game as usize].stars,
        stars_in_all: 3 * registry().find_game(game)?.shipped().len(),
        wins,
        fastest: millis.zip(run.zip(title)).map(|(millis, (run, title))| FastestWin { run, title, millis }),
    })
}

/// The ranks and achievements that the current player has earned since this was last asked.
pub(super) fn news(app: &App, (): ()) -> Result<Vec<Honour>> {
    app.store.write(|db| {
        let profile = player::current_id(db)?;
        let deeds = deeds::count_all(db, &profile)?;
        let is_earned = |achievement: &Achievement| {
            let (count, goal) = achievement.progress(&deeds);
            count == goal
        };
        let rank = Some(deeds.rank()).filter(|&rank| rank > 0).map(Honour::Rank);
        let achievements = Achievement::ALL.iter().copied().filter(is_earned).map(Honour::Achievement);
        let mut tell =
            db.prepare_cached("INSERT OR IGNORE INTO honours (profile, honour, earned_at) VALUES (?, ?, ?)")?;
        let mut news = Vec::new();
        for honour in rank.into_iter().chain(achievements) {
            if tell.execute(params![profile, serde_json::to_value(honour)?, app.now()])? > 0 {
                news.push(honour);
            }
        }
        Ok(news)
    })
}

fn is_told(db: &Connection, profile: &str, honour: Honour) -> Result<bool> {
    let mut select = db.prepare_cached("SELECT 1 FROM honours WHERE profile = ? AND honour = ?")?;
    Ok(select.exists(params![profile, serde_json::to_value(honour)?])?)
}
