//! How far an attempt has got, worked out from the stored runs of its stages.

use caper_rules::{
    game::{Edge, Stars},
    jobs::{Change, Edition, Thing},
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
    /// What its clock showed, if it has one that counts down and the run is the player's.
    #[serde(skip)]
    pub seconds_left: Option<u32>,
}

/// A win of a stage, and what that stage had been handed, where the run records it.
struct StageWin {
    handed: Option<Edge>,
    getaway: Option<Change>,
    /// The getaway that it would hand on.
    leaves: Option<Change>,
    result: StageResult,
}

impl StageWin {
    /// Whether it was played on the level that `earlier` leave.
    fn follows(&self, earlier: &[&Self]) -> bool {
        let edge = earlier.last().map_or(Edge::Even, |win| win.result.edge);
        self.handed.is_none_or(|handed| handed == edge)
            && (self.getaway.is_none() || earlier.iter().any(|win| win.leaves == self.getaway))
    }

    /// All that decides which wins it can follow, and which can follow it.
    fn links(&self) -> impl PartialEq + use<> {
        (self.handed, self.getaway, self.result.edge, self.leaves)
    }
}

/// What a stage's runs and its draft are stored under.
pub(super) fn stage_key(attempt: &str, stage: usize) -> String {
    format!("{attempt}/{stage}")
}

/// The reverse of [`stage_key`].
pub(super) fn split_key(key: &str) -> Option<(&str, usize)> {
    let (attempt, stage) = key.split_once('/')?;
    Some((attempt, stage.parse().ok()?))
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
    Ok(best_chain(&won, &mut Vec::new()).1.iter().map(|win| win.result.clone()).collect())
}

/// Two devices may each have played an attempt, with different edges or getaways. A challenge replays only
/// wins that follow from each other, so this takes the best of those. Also returns how many do not follow.
fn best_chain<'a>(
    stages: &'a [Vec<StageWin>],
    earlier: &mut Vec<&'a StageWin>,
) -> (usize, Vec<&'a StageWin>) {
    let Some((wins, later)) = stages.split_first() else { return (0, earlier.clone()) };
    let chains = wins.iter().map(|win| {
        let misfit = usize::from(!win.follows(earlier));
        earlier.push(win);
        let (misfits, chain) = best_chain(later, earlier);
        earlier.pop();
        (misfit + misfits, chain)
    });
    chains.min_by_key(|(misfits, _)| *misfits).unwrap_or_default()
}

/// The best win for each set of [links](StageWin::links), the best first.
fn wins(db: &Connection, stage: &str, edition: Edition) -> Result<Vec<StageWin>> {
    let mut select = db.prepare_cached(
        "SELECT id, game, stars, millis, edge, variety, assisted, changes, seconds_left FROM runs WHERE stage = ?
         ORDER BY assisted, (stars >> 1 & 1) + (stars >> 2 & 1) DESC, millis, id",
    )?;
    type Row = (String, String, u8, i64, Option<Value>, String, bool, Option<Value>, Option<u32>);
    let mut wins: Vec<StageWin> = Vec::new();
    for row in select.query_map([stage], |row| Row::try_from(row))? {
        let (run, game, stars, millis, handed, variety, assisted, changes, seconds_left) = row?;
        let (game, stars) = (game.parse()?, Stars::from_bits(stars));
        let changes: Vec<Change> = changes.and_then(|it| serde_json::from_value(it).ok()).unwrap_or_default();
        let edge = edition.edge_after_variety(game, &variety, stars);
        let win = StageWin {
            handed: handed.and_then(|edge| serde_json::from_value(edge).ok()),
            getaway: changes.into_iter().find(|change| matches!(change, Change::Getaway(_))),
            leaves: Thing::Time.change(seconds_left).filter(|_| Thing::Time.givers().contains(&game)),
            result: StageResult { run, stars, millis: millis as u64, edge, assisted, seconds_left },
        };
        if !wins.iter().any(|better| better.links() == win.links()) {
            wins.push(win);
        }
    }
    Ok(wins)
}
