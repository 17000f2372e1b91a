//! The Safe: turn a dial until every wheel's gate lies under the fence, then pull the handle.
//!
//! The page learns about a gate only as a safe-cracker would, by carrying its wheel past it.

mod clues;
mod editor;
mod graph;
mod level;
mod lock;
mod pack;
mod patrol;
mod sense;
mod solve;
#[cfg(test)]
mod tests;
mod text;
mod view;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub use self::{
    clues::{SafeClue, SafeHint, SafeNote, SafeRoom},
    level::{SafeAid, SafeLevel, SafeLoot, SafeWheel},
    lock::{Safe, SafeInput},
    pack::{NUMBER, TURN},
    patrol::{SafePatrol, SafeSpell, SafeSpellKind, SafeWatch},
    view::{SafeAdvice, SafeAstray, SafeEvent, SafeNotch, SafeScene, SafeView, SafeWheelView},
};
use crate::{
    campaign::{self, Chapter},
    game::{Better, Difficulty, Edge, Fault, Game, GameId, PLAIN, Solved, Stop, find_variety},
    jobs::{Change, Tool},
    rng::Rng,
};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/safe");

const TICKS_PER_SECOND: u32 = 60;
const CLUES: &str = "clues";
const PATROL: &str = "patrol";
/// How many locks of each kind teach it.
const LESSONS: usize = 2;

impl Game for Safe {
    const ID: GameId = GameId::Safe;
    const RULES_VERSION: u32 = 2;
    const BETTER: Better = Better::Lower;
    const VARIETIES: &'static [&'static str] = &[PLAIN, CLUES, PATROL];

    fn variety(level: &SafeLevel) -> &'static str {
        match (&level.room, &level.patrol) {
            (Some(_), _) => CLUES,
            (_, Some(_)) => PATROL,
            _ => PLAIN,
        }
    }

    fn rules_version(level: &SafeLevel) -> u32 {
        if level.is_plain() && !level.is_noted { 1 } else { Self::RULES_VERSION }
    }

    fn campaign() -> &'static [Chapter<SafeLevel>] {
        static CHAPTERS: LazyLock<Vec<Chapter<SafeLevel>>> =
            LazyLock::new(|| campaign::load(&LEVELS, str::parse));
        &CHAPTERS
    }

    fn generate(rng: &mut Rng, difficulty: Difficulty) -> SafeLevel {
        SafeLevel::generate(rng, difficulty)
    }

    fn generate_variety(rng: &mut Rng, difficulty: Difficulty, variety: &str) -> Result<SafeLevel, Fault> {
        Ok(match Self::VARIETIES[find_variety(Self::VARIETIES, variety)?] {
            CLUES => clues::generate(rng, difficulty),
            PATROL => patrol::generate(rng, difficulty),
            _ => Self::generate(rng, difficulty),
        })
    }

    fn solve(level: &SafeLevel, _: Stop) -> Result<Solved<SafeInput>, Fault> {
        solve::solve(level).map(Solved::Run)
    }

    fn with_edge(level: &SafeLevel, edge: Edge) -> SafeLevel {
        let tolerance = match edge {
            Edge::Behind => level.tolerance.saturating_sub(5).max(*level::TOLERANCES.start()),
            Edge::Even => level.tolerance,
            Edge::Ahead => level.tolerance.saturating_add(10).min(*level::TOLERANCES.end()),
        };
        SafeLevel { tolerance, ..level.clone() }
    }

    fn with_change(level: &SafeLevel, change: Change, _: Stop) -> Result<SafeLevel, Fault> {
        match change {
            Change::Number => Ok(SafeLevel { is_noted: true, ..level.clone() }),
            Change::Tool(Tool::Oil) => {
                let tolerance = level.tolerance.saturating_add(20).min(*level::TOLERANCES.end());
                Ok(SafeLevel { tolerance, ..level.clone() })
            }
            _ => Err(change.misfit()),
        }
    }
}

/// The place of `level` among the campaign's first locks of its aid and variety, at any edge.
fn lesson(level: &SafeLevel) -> Option<usize> {
    let kind = |level: &SafeLevel| (level.aid, Safe::variety(level));
    let alike = campaign::levels(Safe::campaign()).filter(|shipped| kind(&shipped.level) == kind(level));
    alike.take(LESSONS).position(|shipped| shipped.level.wheels == level.wheels).map(|index| index + 1)
}
