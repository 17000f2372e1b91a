//! Levels that are built round one mechanic. Many are drafted, and the first that needs it is kept.

use super::{
    Brief, EFFORT, best_plan,
    floor_plan::FloorPlan,
    full_plan,
    obstacles::{Bar, Builder, Opener},
    watch::{self, GRACE, Kind},
};
use crate::{
    game::Difficulty,
    heist::{
        Alarm, Cell, Circuit, Effort, Facing, Level, Mechanic, Tile,
        museum::Museum,
        security::Security,
        solver::{Act, Plan, Verdict},
        space::distances,
    },
    rng::Rng,
};

/// The ticks that a countdown leaves beyond the solver's own way out.
const SPARE_TICKS: usize = 6;
/// The ticks that an alarm or a dog must add to the best plan.
const LEAST_DETOUR: u32 = 4;

pub(in crate::heist) fn level(rng: &mut Rng, difficulty: Difficulty, mechanic: Mechanic) -> Level {
    // Difficulties and varieties would otherwise share floor plans.
    let rng = &mut Rng::new(rng.next_u64() ^ u64::from(difficulty.get()) ^ (mechanic as u64 + 1) << 8);
    loop {
        if let Some(level) = draft(rng, difficulty, mechanic) {
            return level;
        }
    }
}

fn brief(difficulty: Difficulty, mechanic: Mechanic) -> Brief {
    use Kind::*;
    // Each post and each rhythm multiplies the positions of two thieves.
    let has_partner = mechanic == Mechanic::Partner;
    let (rows, watchers) = difficulty.pick::<(_, &[_])>(if has_partner {
        [(2, &[Patrol]), (2, &[Patrol]), (2, &[Patrol, Laser]), (3, &[Patrol]), (3, &[Patrol, Laser])]
    } else {
        [
            (2, &[Patrol]),
            (2, &[Patrol, Camera]),
            (3, &[Patrol, Camera]),
            (3, &[Patrol, Camera, Laser]),
            (3, &[Patrol, Camera, Laser, Turner]),
        ]
    });
    Brief { columns: 2, rows, is_compact: true, gems: 1, watchers, has_hides: !has_partner, has_lock: false }
}

fn draft(rng: &mut Rng, difficulty: Difficulty, mechanic: Mechanic) -> Option<Level> {
    let brief = brief(difficulty, mechanic);
    let floor = FloorPlan::new(rng, brief);
    let mut builder = Builder { rng, floor, level: Level::default() };
    build(&mut builder, difficulty, mechanic)?;
    let (mut level, Builder { rng, floor, .. }) = (builder.level(), builder);

    // Searches are quickest before anybody watches, so most drafts are refused here.
    let mut plan = judge(&level, full_plan(&level, EFFORT)?, mechanic)?;
    if mechanic == Mechanic::Alarm && countdown(&floor, &plan)? >= way_out_by_lever(&floor, &level)? {
        return None;
    }
    let (&first, others) = brief.watchers.split_first()?;
    (level, plan) = watch::add(rng, &floor, &level, &plan, first, is_well_watched)?;
    for &kind in others {
        (level, plan) =
            watch::add(rng, &floor, &level, &plan, kind, is_well_watched).unwrap_or((level, plan));
    }
    if mechanic == Mechanic::Alarm {
        if difficulty.get() >= 3 {
            (level, plan) = call_guard(rng, &floor, &level).unwrap_or((level, plan));
        }
        plan = best_plan(&level, plan);
        level.alarms[0].countdown = countdown(&floor, &plan)?.try_into().ok()?;
    }
    let par = judge(&level, plan, mechanic)?.par();
    Some(Level { par: Some(par), ..level })
}

/// The mechanic's own obstacle and, in the harder levels, a second.
fn build(builder: &mut Builder, difficulty: Difficulty, mechanic: Mechanic) -> Option<()> {
    let grade = usize::from(difficulty.get());
    let rng = &mut *builder.rng;
    let bars = [Bar::Shutters, Bar::Lasers, Bar::Floodlight];
    let (bar, second_bar) = (*rng.pick(&bars)?, *rng.pick(&bars[..2])?);
    let opener = *rng.pick(&[Opener::Lever, Opener::Timer, Opener::Lure][..grade.min(3)])?;
    match mechanic {
        Mechanic::Switch | Mechanic::Coin => builder.bar(Tile::Prize, bar, opener, Circuit::A)?,
        Mechanic::Alarm => {
            let Cell(x, _) = builder.floor.find(Tile::Prize)?;
            builder.level.alarms.push(Alarm { at: Cell(x, 0), countdown: 0 });
            builder.bar(Tile::Exit, Bar::Lockdown, Opener::Lever, Circuit::A)?;
        }
        Mechanic::Dog => {
            builder.add_dog()?;
            if grade >= 3 {
                builder.bar(Tile::Exit, second_bar, Opener::Kennel, Circuit::A)?;
            }
        }
        Mechanic::Partner => {
            builder.add_partner()?;
            match grade {
                2 | 3 => builder.bar(Tile::Exit, second_bar, Opener::Relay, Circuit::A)?,
                _ => builder.bar(Tile::Prize, bar, Opener::Hold, Circuit::A)?,
            }
        }
    }
    match (mechanic, grade) {
        (Mechanic::Switch, 3..) => builder.bar(Tile::Exit, second_bar, Opener::Lever, Circuit::B),
        (Mechanic::Alarm, 4..) => builder.bar(Tile::Prize, bar, opener, Circuit::B),
        (Mechanic::Partner, 4..) => builder.bar(Tile::Exit, second_bar, Opener::Relay, Circuit::B),
        _ => Some(()),
    }
}

/// The best plan, if the level needs `mechanic` and defeats the wait-and-walk bot.
fn judge(level: &Level, known: Plan, mechanic: Mechanic) -> Option<Plan> {
    let best = best_plan(level, known);
    let defeats_bot = || level.naive_stars(Effort::QUICK, &|| false) == Ok(Some(0));
    (is_needed(level, &best, mechanic) && defeats_bot()).then_some(best)
}

/// Whether the level cannot be won without `mechanic`. For an alarm or a dog, a detour will do too.
fn is_needed(level: &Level, best: &Plan, mechanic: Mechanic) -> bool {
    let is_hazard = matches!(mechanic, Mechanic::Alarm | Mechanic::Dog);
    match level.without(mechanic).solve(Effort::QUICK, &|| false) {
        Ok(Verdict::Impossible) => true,
        Ok(Verdict::Plan(easier)) => {
            is_hazard && easier.has_all_loot && easier.ticks() + LEAST_DETOUR <= best.ticks()
        }
        _ => false,
    }
}

/// Whether every walk to the prize is watched at times, whatever the circuits do, and no patrol treads a plate.
fn is_well_watched(level: &Level) -> bool {
    let mut calm = Level { blackouts: Vec::new(), dogs: Vec::new(), ..level.clone() };
    calm.cameras.retain(|camera| camera.looks.len() > 1);
    calm.lasers.retain(|laser| laser.wiring.is_empty());
    let Ok(museum) = Museum::new(&calm) else { return false };
    if museum.patrols().concat().into_iter().any(|cell| museum.fittings.has_plate(cell)) {
        return false;
    }
    let mut is_safe = museum.tiles.like(|cell| !museum.tiles[cell].is_solid());
    for now in Security::undisturbed(&museum).take(GRACE) {
        now.view(&museum).watched().for_each(|cell| is_safe[cell] = false);
    }
    // The thief who holds a plate must wait on it, and finding that out by search takes long.
    if museum.partner.is_some() && level.plates.iter().any(|plate| !is_safe[plate.at]) {
        return false;
    }
    let reaches_prize = |start| {
        let walk = distances(start, u32::MAX, |cell| is_safe.get(cell) == Some(&true));
        museum.places(museum.masks.prizes).iter().any(|prize| walk.contains_key(prize))
    };
    !museum.starts().any(reaches_prize)
}

/// Time enough for the way out in `plan`.
fn countdown(floor: &FloorPlan, plan: &Plan) -> Option<usize> {
    let prize = floor.find(Tile::Prize)?;
    Some(plan.acts.iter().skip_while(|&&act| act != Act::Go(prize)).count() + SPARE_TICKS)
}

/// The steps of a thief who leaves the lever until he has the prize.
fn way_out_by_lever(floor: &FloorPlan, level: &Level) -> Option<usize> {
    let lever = level.levers.first()?.at;
    Some(floor.distance(floor.find(Tile::Prize)?, lever)? + floor.distance(lever, floor.find(Tile::Exit)?)?)
}

/// `level` with a guard whom the alarm calls to the exit's room, and a plan that beats him.
fn call_guard(rng: &mut Rng, floor: &FloorPlan, level: &Level) -> Option<(Level, Plan)> {
    let (room, facing) = (floor.room_of(floor.find(Tile::Exit)?)?, *rng.pick(&Facing::STRAIGHT)?);
    let mut level = level.clone();
    level.guards.last_mut()?.alarm = Some(watch::turner(rng, room, facing).into());
    full_plan(&level, EFFORT).map(|plan| (level, plan))
}
