//! The Bomb: work out from a few clues the one order in which to cut the wires.
//!
//! A level holds no answer. The order is whatever its clues allow, and they must allow just one.

mod clue;
mod device;
mod duo;
mod editor;
mod fact;
mod generate;
mod level;
mod logic;
mod reason;
mod tangle;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use strum::{VariantArray, VariantNames};

pub use self::{
    clue::{BombClue, BombColour, BombName, BombPattern, BombRule},
    device::{Bomb, BombInput},
    duo::{
        BombCasing, BombDuo, BombFlash, BombHalves, BombLamp, BombLine, BombMark, BombOrigin, BombParity,
        BombSign, BombSuit,
    },
    level::{BombLevel, BombVariety, BombWire},
    reason::{BombClaim, BombPassage, BombReading, BombReason, BombStep},
    tangle::BombPoint,
    view::{BombBlunder, BombDrawnWire, BombEvent, BombScene, BombView},
};
use crate::{
    campaign::{self, Chapter},
    game::{Better, Difficulty, Edge, Fault, Game, GameId, Solved, Stop, find_variety},
    jobs::{Change, Tool},
    rng::Rng,
    run::{Run, Timed},
};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/bomb");

/// The solver's pause before each cut, so that its replay can be followed.
const SOLVER_TICKS: u32 = 8;

impl Game for Bomb {
    const ID: GameId = GameId::Bomb;
    const RULES_VERSION: u32 = 2;
    const BETTER: Better = Better::Lower;
    const VARIETIES: &'static [&'static str] = <BombVariety as VariantNames>::VARIANTS;

    fn variety(level: &BombLevel) -> &'static str {
        level.variety.into()
    }

    fn needs_two(level: &BombLevel) -> bool {
        level.duo.is_some()
    }

    fn grade(level: &BombLevel) -> Option<Difficulty> {
        if !level.has_lie() {
            return None;
        }
        reason::Reasoner::new(&level.facts().ok()?, &level.order().ok()?, 0).grade()?.try_into().ok()
    }

    fn rules_version(level: &BombLevel) -> u32 {
        let has_conditions = level.clues.iter().any(|clue| clue.condition.is_some());
        if level.variety.is_plain() && !has_conditions { 1 } else { Self::RULES_VERSION }
    }

    fn campaign() -> &'static [Chapter<BombLevel>] {
        static CHAPTERS: LazyLock<Vec<Chapter<BombLevel>>> =
            LazyLock::new(|| campaign::load(&LEVELS, str::parse));
        &CHAPTERS
    }

    fn generate(rng: &mut Rng, difficulty: Difficulty) -> BombLevel {
        generate::level(rng, difficulty)
    }

    fn generate_variety(rng: &mut Rng, difficulty: Difficulty, variety: &str) -> Result<BombLevel, Fault> {
        Ok(match <BombVariety as VariantArray>::VARIANTS[find_variety(Self::VARIETIES, variety)?] {
            BombVariety::Plain => generate::level(rng, difficulty),
            BombVariety::Liar => generate::liar(rng, difficulty),
            BombVariety::Duo => duo::generate::level(rng, difficulty),
        })
    }

    fn solve(level: &BombLevel, _: Stop) -> Result<Solved<BombInput>, Fault> {
        let cut = |(number, wire)| Timed { tick: number * SOLVER_TICKS, input: BombInput::Cut(wire) };
        let inputs: Vec<_> = (1..).zip(level.order()?).map(cut).collect();
        Ok(Solved::Run(Run { ticks: inputs.len() as u32 * SOLVER_TICKS, inputs, ..Run::default() }))
    }

    fn with_edge(level: &BombLevel, edge: Edge) -> BombLevel {
        let quarter = level.seconds / 4;
        let seconds = match edge {
            Edge::Behind => (level.seconds - quarter).max(*level::SECONDS.start()),
            Edge::Even => level.seconds,
            Edge::Ahead => level.seconds.saturating_add(quarter).min(*level::SECONDS.end()),
        };
        BombLevel { seconds, ..level.clone() }
    }

    fn with_change(level: &BombLevel, change: Change, _: Stop) -> Result<BombLevel, Fault> {
        let Change::Tool(Tool::Ice) = change else { return Err(change.misfit()) };
        Ok(BombLevel {
            seconds: level.seconds.saturating_add(60).min(*level::SECONDS.end()),
            ..level.clone()
        })
    }
}
