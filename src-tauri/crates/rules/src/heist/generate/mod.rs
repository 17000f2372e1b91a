//! Makes a level by playing against the solver.
//!
//! A plain level is an empty museum that gains one watcher at a time. A level of a variety first gains
//! the obstacles of its mechanic. Seeds keep their levels, so no step may change how it draws lots.

mod floor_plan;
mod obstacles;
mod varieties;
mod watch;

pub(super) use self::varieties::level as level_round;
use self::{floor_plan::FloorPlan, watch::Kind};
use super::{
    Effort, Heist, Level,
    level::rows_of,
    solver::{self, Goal, Plan, Verdict},
};
use crate::{
    game::{Difficulty, Rules},
    rng::Rng,
};

/// How large each of the generator's searches may grow.
const EFFORT: Effort = Effort(40_000);

#[derive(Debug, Clone, Copy)]
struct Brief {
    columns: usize,
    rows: usize,
    /// Whether the rooms are a cell smaller each way.
    is_compact: bool,
    gems: usize,
    has_hides: bool,
    has_lock: bool,
    watchers: &'static [Kind],
}

fn brief(difficulty: Difficulty) -> Brief {
    use Kind::*;
    let (columns, rows, gems, watchers) = difficulty.pick::<(_, _, _, &[_])>([
        (2, 2, 1, &[Patrol, Turner]),
        (2, 3, 1, &[Patrol, Turner, Patrol]),
        (2, 3, 2, &[Patrol, Camera, Patrol, Sentry]),
        (2, 4, 2, &[Patrol, Camera, Laser, Patrol, Turner, Sentry]),
        (3, 4, 2, &[Patrol, Camera, Laser, Patrol, Turner, Camera, Patrol, Laser, Sentry]),
    ]);
    let (has_hides, has_lock) = (difficulty.get() >= 3, difficulty.get() >= 4);
    Brief { columns, rows, is_compact: false, gems, watchers, has_hides, has_lock }
}

pub(super) fn level(rng: &mut Rng, difficulty: Difficulty) -> Level {
    let brief = brief(difficulty);
    // Two difficulties would otherwise share a floor plan.
    let rng = &mut Rng::new(rng.next_u64() ^ u64::from(difficulty.get()));
    let floor = FloorPlan::new(rng, brief);
    let mut level = Level { rows: rows_of(&floor.tiles), ..Level::default() };
    let mut plan = full_plan(&level, Effort::FULL).expect("nobody watches yet");
    for &kind in brief.watchers {
        (level, plan) = watch::add(rng, &floor, &level, &plan, kind, |_| true).unwrap_or((level, plan));
    }
    Level { par: Some(best_plan(&level, plan).par()), ..level }
}

/// Any way to leave with all the loot, if the level is sound.
fn full_plan(level: &Level, effort: Effort) -> Option<Plan> {
    solver::solve(&Heist::start(level).ok()?, Goal::AllLoot, effort, &|| false).plan()
}

/// The quickest way to leave with all the loot or, if that is too hard to find, the `known` one.
fn best_plan(level: &Level, known: Plan) -> Plan {
    let best = level.solve(Effort::QUICK, &|| false).ok().and_then(Verdict::plan);
    best.filter(|best| best.has_all_loot).unwrap_or(known)
}
