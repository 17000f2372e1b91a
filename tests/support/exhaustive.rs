//! The Heist's solver against exhaustive search, on small random levels with every mechanic.

use std::collections::HashSet;

use caper_rules::{
    game::{Rules, Status},
    heist::{Cell, Effort, Heist, Input, Level, Mood, Tile, Verdict},
    rng::Rng,
    run::Play,
};

const SIDE: usize = 4;
/// The longest that anything in these levels goes on with no sign of its progress: a guard's look about.
const MEMORY: usize = 12;

/// All that tells one position from another, found through nothing but the public rules.
fn fingerprint(heist: &Heist) -> impl Eq + std::hash::Hash + use<> {
    let view = heist.view();
    let watch = &view.watch;
    let mut numbers = vec![view.tick % 2, view.coins.into()];
    numbers.extend(
        watch.levers.iter().chain(&watch.plates).flat_map(|it| [u32::from(it.is_on), it.hold_left.into()]),
    );
    numbers.extend(watch.alarms.iter().flat_map(|it| [it.is_ringing.into(), it.ticks_left.unwrap_or(0)]));
    numbers.extend(watch.dogs.iter().flat_map(|it| [it.is_awake, it.is_resting].map(u32::from)));
    let mut cells = [vec![view.thief], Vec::from_iter(view.pair.and_then(|pair| pair.waiting))];
    cells[0].extend(watch.dogs.iter().map(|dog| dog.at).chain(view.taken.iter().copied()));
    let guards =
        Vec::from_iter(watch.guards.iter().map(|it| (it.at, it.facing, it.mood as u8, it.route.clone())));
    let mut ahead = heist.clone();
    let is_looking = watch.guards.iter().any(|guard| guard.mood == Mood::Looking);
    let glances = Vec::from_iter((0..if is_looking { MEMORY } else { 0 }).map(|_| {
        ahead.tick(&mut Vec::new());
        let guard = ahead.view().watch.guards.swap_remove(0);
        (guard.at, guard.facing)
    }));
    (numbers, cells, guards, glances)
}

/// Whether any inputs win, and whether any win with all the loot.
fn explore(first: Heist, most_positions: usize) -> Option<(bool, bool)> {
    let tiles = first.scene().tiles.concat();
    let floor = Vec::from_iter((0..tiles.len()).filter(|&index| tiles[index] != Tile::Wall).map(cell));
    let (mut seen, mut open, mut can_win) = (HashSet::new(), vec![first], false);
    while let Some(heist) = open.pop() {
        if !seen.insert(fingerprint(&heist)) {
            continue;
        }
        if seen.len() > most_positions {
            return None;
        }
        let view = heist.view();
        // Wording a refusal takes longer than a move, so the plainest are not tried.
        let is_near = |cell: &&Cell| cell.0.abs_diff(view.thief.0) + cell.1.abs_diff(view.thief.1) <= 1;
        let routes = floor.iter().filter(is_near).map(|&step| Input::Route { cells: vec![step] });
        let throws = floor.iter().filter(|_| view.coins > 0).map(|&at| Input::Throw { at });
        for input in routes.chain(throws).chain(view.pair.filter(|pair| pair.can_swap).map(|_| Input::Swap)) {
            let mut next = heist.clone();
            if next.apply(&input, &mut Vec::new()).is_err() {
                continue;
            }
            if input != Input::Swap {
                next.tick(&mut Vec::new());
                next.apply(&Input::Stop, &mut Vec::new()).unwrap();
            }
            match next.status() {
                Status::Won(score) if score.stars.0[1] => return Some((true, true)),
                Status::Won(_) => can_win = true,
                Status::Playing => open.push(next),
                Status::Lost => {}
            }
        }
    }
    Some((can_win, false))
}

fn cell(index: usize) -> Cell {
    Cell((index % SIDE) as i16, (index / SIDE) as i16)
}

fn random_level(rng: &mut Rng) -> Level {
    let mut tiles = Vec::from_iter("SE*##...........".chars());
    for (slot, choices) in (5..).zip(["@@.", "$.", "H+=", "K."]) {
        tiles[slot] = char::from(*rng.pick(choices.as_bytes()).unwrap());
    }
    if tiles.contains(&'K') {
        tiles[4] = 'D';
    }
    rng.shuffle(&mut tiles);
    let mut floor = Vec::from_iter((0..tiles.len()).filter(|&index| tiles[index] == '.').map(cell));
    rng.shuffle(&mut floor);
    let has_alarm = rng.chance(50);
    let wirings = ["when A", "unless A", "unless B", "when A unless B", "when alarm", "when alarm unless B"];
    let mut wiring = || wirings[rng.below(if has_alarm { 6 } else { 4 })];
    let [first, second, third, fourth] = [(); 4].map(|()| wiring());
    let mut lines = vec![
        format!("lever: {} A\nplate: {} B hold {}", floor[0], floor[1], rng.below(3)),
        format!("shutter: {} {first}\nshutter: {} {second}", floor[2], floor[3]),
    ];
    let facing = *rng.pick(&["N", "E", "S", "W"]).unwrap();
    let summons = if has_alarm { format!("alarm {} looks N", floor[6]) } else { String::new() };
    let extras = [
        format!("coins: {}\nguard: {} looks {facing} sight 2 {summons}", rng.below(2), floor[4]),
        format!("dog: {} smell {} stride 1", floor[5], 1 + rng.below(2)),
        format!("laser: {} on 1 off 1 {third}", floor[6]),
        format!("camera: {} looks {facing}\nblackout: 0,0 to 3,2 {fourth}", floor[5]),
    ];
    lines.extend(extras.into_iter().filter(|_| rng.chance(35)));
    lines.extend(has_alarm.then(|| format!("alarm: 0,0 countdown {}", [0, 4, 8][rng.below(3)])));
    lines.extend(tiles.chunks(SIDE).map(String::from_iter));
    lines.join("\n").parse().unwrap()
}

/// Compares the two on the level of `seed`, and returns the level and whether it can be won.
/// It returns nothing if the level is faulty, or has more than `most_positions`.
///
/// # Panics
/// If they disagree, on the win or on the loot.
pub fn compare(seed: u64, most_positions: usize) -> Option<(Level, bool)> {
    let level = random_level(&mut Rng::new(seed));
    let truth = explore(Heist::start(&level).ok()?, most_positions)?;
    let verdict = match level.solve(Effort::FULL, &|| false).unwrap() {
        Verdict::Plan(plan) => {
            let status = Play::<Heist>::replay(&level, &plan.run()).unwrap().status();
            assert!(matches!(status, Status::Won(score) if score.stars.0[1] == plan.has_all_loot), "{level}");
            (true, plan.has_all_loot)
        }
        Verdict::Impossible => (false, false),
        Verdict::GaveUp => panic!("gave up:\n{level}"),
    };
    assert_eq!(verdict, truth, "{level}");
    Some((level, truth.0))
}
