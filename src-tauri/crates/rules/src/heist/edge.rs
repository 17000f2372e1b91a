//! A level as a stage of a job meets it.

use super::{
    Camera, Cell, Effort, Facing, Heist, Laser, Level,
    level::SIGHT,
    museum::Museum,
    security::Security,
    solver::{self, Act, Goal, Plan},
};
use crate::game::{Edge, Rules, Stop};

/// How many places are tried for a new laser, and for a new camera.
const PLACES: usize = 4;
/// The ticks over which two levels' watched cells are compared.
const SAMPLE: usize = 64;

pub(super) fn apply(level: &Level, edge: Edge, stop: Stop) -> Level {
    match edge {
        Edge::Ahead => Level { coins: level.coins.saturating_add(1), ..level.clone() },
        Edge::Even => level.clone(),
        Edge::Behind => harder(level, stop).unwrap_or_else(|| level.clone()),
    }
}

/// The first tightening that watches more cells and that the solver can still beat.
fn harder(level: &Level, stop: Stop) -> Option<Level> {
    let plan = level.solve(Effort::FULL, stop).ok()?.plan()?;
    let goal = if plan.has_all_loot { Goal::AllLoot } else { Goal::Escape };
    let before = watchfulness(&Museum::new(level).ok()?);
    let beaten = |tighter: Level| {
        let heist = Heist::start(&tighter).ok().filter(|heist| watchfulness(&heist.museum) > before)?;
        let par = solver::solve(&heist, goal, Effort::QUICK, stop).plan()?.par();
        Some(Level { par: Some(par), ..tighter })
    };
    let no_time_to_spare = || Level { par: Some(plan.ticks()), ..level.clone() };
    Some(tightenings(level, &plan).find_map(beaten).unwrap_or_else(no_time_to_spare))
}

fn tightenings(level: &Level, plan: &Plan) -> impl Iterator<Item = Level> {
    let mut sharper = level.clone();
    for sight in sharper.watchers_mut().filter_map(|watcher| watcher.sight_mut()) {
        *sight = (*sight + 1).min(*SIGHT.end());
    }
    let on_route = |place: usize| match plan.acts.get(plan.acts.len() * (place + 1) / (PLACES + 1))? {
        Act::Go(cell) => Some(*cell),
        _ => None,
    };
    let places: Vec<Cell> = (0..PLACES).filter_map(on_route).collect();
    let cameras = places.clone().into_iter().map(|at| {
        let camera = Camera {
            looks: Facing::STRAIGHT.to_vec(),
            sight: 2,
            ..Camera::sweeping(at.step(Facing::NE), Facing::S)
        };
        Level { cameras: [&level.cameras[..], &[camera]].concat(), ..level.clone() }
    });
    let lasers = places.into_iter().map(|at| {
        let laser = Laser { on: 2, off: 6, ..Laser::between(at, at) };
        Level { lasers: [&level.lasers[..], &[laser]].concat(), ..level.clone() }
    });
    std::iter::once(sharper).chain(cameras).chain(lasers)
}

fn watchfulness(museum: &Museum) -> usize {
    let moments = Security::undisturbed(museum);
    moments.take(SAMPLE).map(|now| now.view(museum).watched().count()).sum()
}
