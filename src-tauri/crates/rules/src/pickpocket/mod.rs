//! Pickpocket: draw an item out through the winding, swaying pocket of a walking mark.
//!
//! The player's only physical input is how far the hand moved. Moves are summed until the next tick
//! and charged by distance, so it does not matter how often a device reports the finger.

mod bot;
mod generate;
mod geometry;
mod level;
mod lift;
mod mark;
mod pocket;
mod protocol;
mod suspicion;
#[cfg(test)]
mod tests;
mod text;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub use self::{
    bot::{fair_run, random_run},
    geometry::PickpocketPoint,
    level::{PickpocketItem, PickpocketLevel, PickpocketMark},
    lift::Pickpocket,
    protocol::*,
};
use crate::{
    campaign::{self, Chapter},
    game::{Better, Difficulty, Edge, Fault, Game, GameId, Solved, Stop},
    rng::Rng,
};

const TICKS_PER_SECOND: i32 = 60;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/pickpocket");

impl Game for Pickpocket {
    const ID: GameId = GameId::Pickpocket;
    const RULES_VERSION: u32 = 1;
    const BETTER: Better = Better::Higher;

    fn campaign() -> &'static [Chapter<PickpocketLevel>] {
        static CAMPAIGN: LazyLock<Vec<Chapter<PickpocketLevel>>> =
            LazyLock::new(|| campaign::load(&LEVELS, str::parse));
        &CAMPAIGN
    }

    fn generate(rng: &mut Rng, difficulty: Difficulty) -> PickpocketLevel {
        generate::level(rng, difficulty)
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
}
