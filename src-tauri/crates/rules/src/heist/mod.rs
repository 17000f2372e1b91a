//! The Heist: draw a route past guards, and throw coins to move them.
//!
//! A [`Level`] is checked into a museum, which holds all that never changes. A position is then a
//! crew of thieves and a state of security, and play, previews and the solver all step those same two.

mod check;
mod crew;
mod door;
mod edge;
mod editor;
mod fittings;
mod foresight;
mod generate;
mod getaway;
mod guide;
mod level;
mod look;
mod mechanics;
mod museum;
mod position;
mod protocol;
mod queries;
mod router;
mod security;
mod sight;
mod solver;
mod space;
mod stroke;
mod text;
mod thief;
mod watchers;
mod wiring;
mod words;

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

pub(crate) use self::level::{LONGEST_SIDE, SHORTEST_SIDE, SIGHT};
pub use self::{
    check::Problem,
    editor::{Blueprint, DraftView, Edit},
    level::{Level, Tile},
    look::{Look, Setting},
    mechanics::Mechanic,
    position::Heist,
    protocol::*,
    queries::{Answer, Guide, Hint, Leg, Query, Target},
    router::Router,
    solver::{Effort, POLL_EVERY, Plan, Verdict},
    space::{Cell, Facing},
    text::{is_level_text, read_playable, title_of},
    watchers::*,
    wiring::{Circuit, Wiring},
};
use crate::{
    campaign::{self, Chapter},
    game::{Better, Difficulty, Edge, Fault, Game, GameId, PLAIN, Solved, Stop, find_variety},
    jobs::{Change, Tool},
    rng::Rng,
};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/heist");

impl Game for Heist {
    const ID: GameId = GameId::Heist;
    const RULES_VERSION: u32 = 2;
    const BETTER: Better = Better::Lower;
    const VARIETIES: &'static [&'static str] = &[PLAIN, "switch", "alarm", "dog", "partner"];

    /// The later mechanics build on the earlier, so the last names the level.
    fn variety(level: &Level) -> &'static str {
        level.mechanics().pop().map_or(PLAIN, Into::into)
    }

    fn rules_version(level: &Level) -> u32 {
        if level.fits_first_rules() { 1 } else { Self::RULES_VERSION }
    }

    fn campaign() -> &'static [Chapter<Level>] {
        static CAMPAIGN: LazyLock<Vec<Chapter<Level>>> =
            LazyLock::new(|| campaign::load(&LEVELS, str::parse));
        &CAMPAIGN
    }

    fn generate(rng: &mut Rng, difficulty: Difficulty) -> Level {
        generate::level(rng, difficulty)
    }

    fn generate_variety(rng: &mut Rng, difficulty: Difficulty, variety: &str) -> Result<Level, Fault> {
        Ok(match Self::VARIETIES[find_variety(Self::VARIETIES, variety)?].parse() {
            Ok(mechanic) => generate::level_round(rng, difficulty, mechanic),
            Err(_) => Self::generate(rng, difficulty),
        })
    }

    fn solve(level: &Level, stop: Stop) -> Result<Solved<Input>, Fault> {
        Ok(match level.solve(Effort::FULL, stop)? {
            Verdict::Plan(plan) => Solved::Run(plan.run()),
            Verdict::Impossible => Solved::Impossible,
            Verdict::GaveUp => Solved::GaveUp,
        })
    }

    fn with_edge(level: &Level, edge: Edge) -> Level {
        edge::apply(level, edge, &|| false)
    }

    fn with_edge_until(level: &Level, edge: Edge, stop: Stop) -> Level {
        edge::apply(level, edge, stop)
    }

    fn with_change(level: &Level, change: Change, stop: Stop) -> Result<Level, Fault> {
        match change {
            Change::Door => door::fit(level, stop),
            Change::Getaway(seconds) => getaway::grant(level, seconds, stop),
            Change::Tool(Tool::Coins) => Ok(Level { coins: level.coins.saturating_add(2), ..level.clone() }),
            _ => Err(change.misfit()),
        }
    }
}
