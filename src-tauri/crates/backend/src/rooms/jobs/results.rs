//! How far an attempt has got, worked out from the stored runs of its stages.

use caper_rules::{
    game::{Edge, Stars},
    jobs::Edition,
};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use crate::Result;

/// How a stage was won.
#[derive(Debug, Clone, Serialize, Deserialize, TS)]
pub(super) struct StageResult {
    pub run: String,
    pub stars: Stars,
    pub millis: u64,
    /// What it hands to the next stage.
    pub edge: Edge,
    /// Whether it took a move from a hint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub assisted: bool,
}

/// A win of a stage, and what that stage had been handed, where the run records it.
struct StageWin {
    handed: Option<Edge>,
    result: StageResult,
}

/// What a stage's runs and its draft are stored under.
pub(super) fn stage_key(attempt: &str, stage: usize) -> String {
    format!("{attempt}/{stage}")
}

/// The best win of each stage so far.
pub(super) fn of_attempt(
    db: &Connection,
    attempt: &str,
    edition: Edition,
    stages: usize,
) -> Result<Vec<StageResult>> {
    let mut won = Vec::new();
    for stage in 0..stages {
        match wins(db, &stage_key(attempt, stage), edition)? {
            wins if wins.is_empty() => break,
            wins => won.push(wins),
        }
    }
    Ok(best_chain(&won, Edge::Even).1)
}

/// Two devices may each have played an attempt, with different edges. A challenge replays only wins
/// that follow from each other, so this takes the best of those. Also returns how many do not follow.
fn best_chain(stages: &[Vec<StageWin>], handed: Edge) -> (usize, Vec<StageResult>) {
    let Some((wins, later)) = stages.split_first() else { return (0, Vec::new()) };
    let chains = wins.iter().map(|win| {
        let (misfits, mut results) = best_chain(later, win.result.edge);
        results.insert(0, win.result.clone());
        (misfits + usize::from(win.handed.is_some_and(|edge| edge != handed)), results)
    });
    chains.min_by_key(|(misfits, _)| *misfits).unwrap_or_default()
}

/// The best win for each pair of edges that a stage was handed and handed on, the best first.
fn wins(db: &Connection, stage: &str, edition: Edition) -> Result<Vec<StageWin>> {
    let mut select = db.prepare_cached(
        "SELECT id, game, stars, millis, edge, variety, assisted FROM runs WHERE stage = ?
         ORDER BY assisted, (stars >> 1 & 1) + (stars >> 2 & 1) DESC, millis, id",
    )?;
    let mut wins: Vec<StageWin> = Vec::new();
    for row in
        select.query_map([stage], |row| <(_, String, u8, i64, Option<Value>, String, _)>::try_from(row))?
    {
        let (run, game, stars, millis, handed, variety, assisted) = row?;
        let handed = handed.and_then(|edge| serde_json::from_value(edge).ok());
        let stars = Stars::from_bits(stars);
        let edge = edition.edge_after_variety(game.parse()?, &variety, stars);
        let result = StageResult { run, stars, millis: millis as u64, edge, assisted };
        if !wins.iter().any(|better| (better.handed, better.result.edge) == (handed, result.edge)) {
            wins.push(StageWin { handed, result });
        }
    }
    Ok(wins)
}
