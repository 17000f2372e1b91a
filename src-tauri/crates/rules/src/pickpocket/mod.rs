//! Pickpocket: draw an item out through the winding, swaying pocket of a walking mark.
//!
//! In `forks` there are several ways out, and in `swap` a decoy goes in as the item comes out.
//!
//! The player's main input is how far the hand moved. Moves are summed until the next tick
//! and charged by distance, so it does not matter how often a device reports the finger.

mod bot;
mod editor;
mod forks;
mod generate;
mod geometry;
mod level;
mod lift;
mod mark;
mod pocket;
mod protocol;
mod suspicion;
mod swap;
mod takings;
#[cfg(test)]
mod tests;
mod text;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub use self::{
    bot::{fair_run, lazy_runs, random_run},
    forks::protocol::*,
    geometry::PickpocketPoint,
    level::{PickpocketItem, PickpocketLevel, PickpocketMark},
    lift::Pickpocket,
    protocol::*,
    swap::protocol::*,
};
use crate::{
    campaign::{self, Chapter},
    game::{Better, Difficulty, Edge, Fault, Game, GameId, PLAIN, Solved, Stop, find_variety},
    jobs::{Change, Tool},
    rng::Rng,
};

const TICKS_PER_SECOND: i32 = 60;

const FORKS: &str = "forks";
const SWAP: &str = "swap";

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/pickpocket");

impl Game for Pickpocket {
    const ID: GameId = GameId::Pickpocket;
    const RULES_VERSION: u32 = 2;
    const BETTER: Better = Better::Higher;
    const VARIETIES: &'static [&'static str] = &[PLAIN, FORKS, SWAP];

    fn variety(level: &PickpocketLevel) -> &'static str {
        level.variety()
    }

    fn rules_version(level: &PickpocketLevel) -> u32 {
        let is_first = level.variety() == PLAIN && PickpocketMark::FIRST.contains(&level.mark);
        if is_first { 1 } else { Self::RULES_VERSION }
    }

    fn campaign() -> &'static [Chapter<PickpocketLevel>] {
        static CAMPAIGN: LazyLock<Vec<Chapter<PickpocketLevel>>> =
            LazyLock::new(|| campaign::load(&LEVELS, str::parse));
        &CAMPAIGN
    }

    fn generate(rng: &mut Rng, difficulty: Difficulty) -> PickpocketLevel {
        generate::level(rng, difficulty)
    }

    fn generate_variety(
        rng: &mut Rng,
        difficulty: Difficulty,
        variety: &str,
    ) -> Result<PickpocketLevel, Fault> {
        Ok(match Self::VARIETIES[find_variety(Self::VARIETIES, variety)?] {
            FORKS => forks::generate::level(rng, difficulty),
            SWAP => swap::generate::level(rng, difficulty),
            _ => Self::generate(rng, difficulty),
        })
    }

    fn solve(level: &PickpocketLevel, stop: Stop) -> Result<Solved<PickpocketInput>, Fault> {
        bot::solve(level, stop)
    }

    /// Alertness only scales the price of mistakes, so a clean run wins at any edge.
    fn with_edge(level: &PickpocketLevel, edge: Edge) -> PickpocketLevel {
        let percent = match edge {
            Edge::Behind => 130,
            Edge::Even => return level.clone(),
            Edge::Ahead => 70,
        };
        let alertness = level.alertness.saturating_mul(percent) / 100;
        let alertness = alertness.clamp(*level::ALERTNESS.start(), *level::ALERTNESS.end());
        PickpocketLevel { alertness, ..level.clone() }
    }

    fn with_change(level: &PickpocketLevel, change: Change, _: Stop) -> Result<PickpocketLevel, Fault> {
        let Change::Tool(Tool::Gloves) = change else { return Err(change.misfit()) };
        Ok(PickpocketLevel {
            alertness: (level.alertness / 2).max(*level::ALERTNESS.start()),
            ..level.clone()
        })
    }
}
