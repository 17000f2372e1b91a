//! Makes a level by playing against the solver.
//!
//! It starts from an empty museum and adds one watcher at a time. Each must spoil the best plan so
//! far and leave another, so every one of them matters and the level can always be won.

mod floor_plan;

use self::floor_plan::FloorPlan;
use super::{
    Camera, Cell, Effort, Facing, Guard, Heist, Laser, Level, Tile,
    level::rows_of,
    security::Security,
    solver::{self, Act, Goal, Plan},
};
use crate::{
    game::{Difficulty, Rules, Status},
    rng::Rng,
    run::Play,
};

/// How many places are tried for a watcher before he is left out.
const TRIES: usize = 150;
/// How many searches a watcher may cost, and how large each may grow.
const SEARCHES: usize = 8;
const EFFORT: Effort = Effort(40_000);
/// The ticks for which the start stays unwatched, so that a player can take in the level.
const GRACE: usize = 48;

#[derive(Debug, Clone, Copy)]
struct Brief {
    columns: usize,
    rows: usize,
    gems: usize,
    has_hides: bool,
    has_lock: bool,
    watchers: &'static [Kind],
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Kind {
    Patrol,
    Turner,
    Camera,
    Laser,
    /// A guard who never moves, and comes with the coin that it takes to move him.
    Sentry,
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
    Brief { columns, rows, gems, watchers, has_hides: difficulty.get() >= 3, has_lock: difficulty.get() >= 4 }
}

pub(super) fn level(rng: &mut Rng, difficulty: Difficulty) -> Level {
    let brief = brief(difficulty);
    // Two difficulties would otherwise share a floor plan.
    let rng = &mut Rng::new(rng.next_u64() ^ u64::from(difficulty.get()));
    let floor = FloorPlan::new(rng, brief);
    let mut level = Level { rows: rows_of(&floor.tiles), ..Level::default() };
    let empty = Heist::start(&level).expect("a floor plan is a valid level");
    let mut plan =
        solver::solve(&empty, Goal::AllLoot, Effort::FULL, &|| false).plan().expect("nobody watches yet");
    for &kind in brief.watchers {
        let proposals = (0..TRIES).filter_map(|_| propose(rng, &floor, &level, &plan, kind));
        let mut promising =
            proposals.filter_map(|level| Some((spoiler(&level, &plan, kind)?, level))).take(SEARCHES);
        let beaten = promising.find_map(|(heist, level)| {
            Some((level, solver::solve(&heist, Goal::AllLoot, EFFORT, &|| false).plan()?))
        });
        drop(promising);
        (level, plan) = beaten.unwrap_or((level, plan));
    }
    let best = level.solve(Effort::QUICK, &|| false).ok().and_then(solver::Verdict::plan);
    Level { par: Some(best.filter(|best| best.has_all_loot).unwrap_or(plan).par()), ..level }
}

/// The level's first position, if it is fair at the start and its new watcher defeats `plan`.
fn spoiler(level: &Level, plan: &Plan, kind: Kind) -> Option<Heist> {
    let play = Play::<Heist>::replay(level, &plan.run()).ok().filter(|play| play.status() == Status::Lost)?;
    let heist = Heist::start(level).ok()?;
    let museum = &*play.position().museum;
    let moments = Security::undisturbed(museum);
    let is_fair = moments.take(GRACE).all(|now| now.watcher_of(museum, museum.start).is_none());
    let blocks = || {
        let alone = Level {
            rows: level.rows.clone(),
            guards: Vec::from_iter(level.guards.last().cloned()),
            ..Level::default()
        };
        alone.needs_coin(EFFORT, &|| false) == Ok(Some(true))
    };
    (is_fair && (kind != Kind::Sentry || blocks())).then_some(heist)
}

/// `level` with one more watcher, somewhere along `plan`. Every cycle divides 48 ticks, which keeps
/// the rhythm easy to learn and the search small.
fn propose(rng: &mut Rng, floor: &FloorPlan, level: &Level, plan: &Plan, kind: Kind) -> Option<Level> {
    let (Act::Go(spot) | Act::Throw(spot)) = *rng.pick(&plan.acts)? else { return None };
    let room = *floor.rooms.iter().find(|room| room.contains(spot))?;
    let facing = *rng.pick(&Facing::STRAIGHT)?;
    let is_wall = |cell: Cell| floor.tiles[cell] == Tile::Wall;
    let wall_behind = |facing: Facing| {
        let mut behind = std::iter::successors(Some(spot), |cell| Some(cell.step(facing.turned(4))));
        behind.find(|&cell| is_wall(cell) || !room.contains(cell)).filter(|&cell| is_wall(cell))
    };
    let mut level = level.clone();
    match kind {
        Kind::Patrol => level.guards.push(patrol(rng, floor, room)?),
        Kind::Turner => {
            let looks = [vec![0, 4], vec![0, 2], vec![0, 2, 4, 6]][rng.below(3)]
                .iter()
                .map(|&by| facing.turned(by))
                .collect();
            level.guards.push(Guard::standing(room.any_cell(rng, 0), looks));
        }
        Kind::Sentry => {
            level.guards.push(Guard::standing(room.any_cell(rng, 0), vec![facing]));
            level.coins += 1;
        }
        Kind::Camera => level.cameras.push(Camera::sweeping(wall_behind(facing)?, facing)),
        Kind::Laser => {
            let (from, to) =
                (wall_behind(facing)?.step(facing), wall_behind(facing.turned(4))?.step(facing.turned(4)));
            level.lasers.push(Laser { delay: rng.below(8) as u8, ..Laser::between(from, to) });
        }
    }
    let posts = Vec::from_iter(level.guards.iter().map(|guard| guard.stops[0]));
    let is_apart = |(index, post): (usize, &Cell)| {
        floor.tiles[*post] == Tile::Floor && posts[..index].iter().all(|other| other.manhattan(*post) > 3)
    };
    posts.iter().enumerate().all(is_apart).then_some(level)
}

/// Round the room, or to another room and back, with the pause that fits the rhythm.
fn patrol(rng: &mut Rng, floor: &FloorPlan, room: floor_plan::Room) -> Option<Guard> {
    let mut stops = room.corners().to_vec();
    stops.rotate_left(rng.below(4));
    if rng.chance(70) {
        stops = vec![room.any_cell(rng, 0), rng.pick(&floor.rooms)?.any_cell(rng, 0)];
    }
    let steps = |(&from, &to): (&Cell, &Cell)| floor.distance(from, to);
    let length: usize = stops.iter().zip(stops.iter().cycle().skip(1)).map(steps).sum::<Option<_>>()?;
    let pause = (1..=5).find(|pause| length >= 8 && [16, 24].contains(&(length + pause * stops.len())))?;
    Some(Guard { pause: pause as u8, ..Guard::patrolling(stops) })
}
