//! Adds a watcher who matters: he must spoil the best plan so far, and leave another.

use super::{
    EFFORT,
    floor_plan::{FloorPlan, Room},
    full_plan,
};
use crate::{
    game::Status,
    heist::{
        Camera, Cell, Facing, Guard, Heist, Laser, Level, Tile,
        museum::Museum,
        security::Security,
        solver::{Act, Plan},
    },
    rng::Rng,
    run::Play,
};

/// How many places are tried for a watcher before he is left out.
const TRIES: usize = 150;
/// How many searches a watcher may cost.
const SEARCHES: usize = 8;
/// The ticks for which the start stays unwatched, so that a player can take in the level.
pub(super) const GRACE: usize = 48;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Patrol,
    Turner,
    Camera,
    Laser,
    /// A guard who never moves, and comes with the coin that it takes to move him.
    Sentry,
}

/// `level` with one more watcher, and a plan that beats him.
pub(super) fn add(
    rng: &mut Rng,
    floor: &FloorPlan,
    level: &Level,
    plan: &Plan,
    kind: Kind,
    is_wanted: fn(&Level) -> bool,
) -> Option<(Level, Plan)> {
    let proposals = (0..TRIES).filter_map(|_| propose(rng, floor, level, plan, kind));
    let mut promising =
        proposals.filter(|level| spoils(level, plan, kind) && is_wanted(level)).take(SEARCHES);
    promising.find_map(|level| full_plan(&level, EFFORT).map(|plan| (level, plan)))
}

/// Whether the level is fair at the start, and its new watcher defeats `plan`.
fn spoils(level: &Level, plan: &Plan, kind: Kind) -> bool {
    let is_defeated = match Play::<Heist>::replay(level, &plan.run()) {
        Ok(play) => play.status() == Status::Lost,
        // A capture before the plan's last input. Plain levels never counted it, and must keep their seeds.
        Err(_) => !level.fits_first_rules(),
    };
    let Some(museum) = is_defeated.then(|| Museum::new(level).ok()).flatten() else { return false };
    let is_safe = |now: Security| museum.starts().all(|start| now.watcher_of(&museum, start).is_none());
    let is_fair = Security::undisturbed(&museum).take(GRACE).all(is_safe);
    let blocks = || {
        let alone = Level {
            rows: level.rows.clone(),
            guards: Vec::from_iter(level.guards.last().cloned()),
            ..Level::default()
        };
        alone.needs_coin(EFFORT, &|| false) == Ok(Some(true))
    };
    is_fair && (kind != Kind::Sentry || blocks())
}

/// `level` with one more watcher, somewhere along `plan`. Every cycle divides 48 ticks, which keeps
/// the rhythm easy to learn and the search small.
fn propose(rng: &mut Rng, floor: &FloorPlan, level: &Level, plan: &Plan, kind: Kind) -> Option<Level> {
    let (Act::Go(spot) | Act::Throw(spot)) = *rng.pick(&plan.acts)? else { return None };
    let room = floor.room_of(spot)?;
    let facing = *rng.pick(&Facing::STRAIGHT)?;
    let wall_behind = |facing| floor.wall_behind(room, spot, facing);
    let mut level = level.clone();
    match kind {
        Kind::Patrol => level.guards.push(patrol(rng, floor, room)?),
        Kind::Turner => level.guards.push(turner(rng, room, facing)),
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

pub(super) fn turner(rng: &mut Rng, room: Room, facing: Facing) -> Guard {
    let turns: [&[usize]; 3] = [&[0, 4], &[0, 2], &[0, 2, 4, 6]];
    let looks = turns[rng.below(3)].iter().map(|&by| facing.turned(by)).collect();
    Guard::standing(room.any_cell(rng, 0), looks)
}

/// Round the room, or to another room and back, with the pause that fits the rhythm.
fn patrol(rng: &mut Rng, floor: &FloorPlan, room: Room) -> Option<Guard> {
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
