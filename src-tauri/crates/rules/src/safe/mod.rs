//! The Safe: turn a dial until every wheel's gate lies under the fence, then pull the handle.
//!
//! The page learns about a gate only as a safe-cracker would, by carrying its wheel past it.

mod level;
mod lock;
mod pack;
mod sense;
#[cfg(test)]
mod tests;
mod view;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub use self::{
    level::{SafeAid, SafeLevel, SafeLoot, SafeWheel},
    lock::{Safe, SafeInput},
    pack::{NUMBER, TURN},
    view::{SafeAdvice, SafeEvent, SafeNotch, SafeScene, SafeView, SafeWheelView},
};
use crate::{
    campaign::{self, Chapter},
    game::{Better, Difficulty, Edge, Fault, Game, GameId, Solved, Stop},
    rng::Rng,
    run::Play,
};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/safe");

/// How far the solver turns the dial in a tick: slowly enough that its replay can be followed.
const SOLVER_SPEED: i32 = 10;

impl Game for Safe {
    const ID: GameId = GameId::Safe;
    const RULES_VERSION: u32 = 1;
    const BETTER: Better = Better::Lower;

    fn campaign() -> &'static [Chapter<SafeLevel>] {
        static CHAPTERS: LazyLock<Vec<Chapter<SafeLevel>>> =
            LazyLock::new(|| campaign::load(&LEVELS, str::parse));
        &CHAPTERS
    }

    fn generate(rng: &mut Rng, difficulty: Difficulty) -> SafeLevel {
        SafeLevel::generate(rng, difficulty)
    }

    /// Dials the combination as its owner would, which opens every valid lock.
    fn solve(level: &SafeLevel, _: Stop) -> Result<Solved<SafeInput>, Fault> {
        let mut play = Play::<Self>::new(level)?;
        let mut events = Vec::new();
        let mut dial = 0;
        for (index, (wheel, direction)) in level.wheels.iter().zip([1, -1].into_iter().cycle()).enumerate() {
            let gate = wheel.gate_step();
            let pick_up = if index == 0 { 0 } else { (level.wheels.len() - index) as i32 * TURN };
            let mut left = pick_up + ((gate - dial) * direction).rem_euclid(TURN);
            while left > 0 {
                play.apply(SafeInput::Turn(left.min(SOLVER_SPEED) * direction), &mut events)?;
                play.advance(play.run().ticks + 1, &mut events);
                left -= SOLVER_SPEED;
            }
            dial = gate;
        }
        play.apply(SafeInput::Pull, &mut events)?;
        Ok(Solved::Run(play.run().clone()))
    }

    fn with_edge(level: &SafeLevel, edge: Edge) -> SafeLevel {
        let tolerance = match edge {
            Edge::Behind => level.tolerance.saturating_sub(5).max(*level::TOLERANCES.start()),
            Edge::Even => level.tolerance,
            Edge::Ahead => level.tolerance.saturating_add(10).min(*level::TOLERANCES.end()),
        };
        SafeLevel { tolerance, ..level.clone() }
    }
}
