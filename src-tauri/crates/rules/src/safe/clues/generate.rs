//! Rooms from recipes: each is one line of reasoning, with its wheels, numbers and notches drawn afresh.

use super::{
    Case, SafeClue, SafeRoom,
    clue::{LAST_DAY, mirrored},
};
use crate::{
    game::Difficulty,
    rng::Rng,
    safe::level::{SafeLevel, SafeWheel},
};

/// Far more than any recipe needs. It only bounds the search.
const TRIES: usize = 2000;
/// The least distance between a wheel's notches, and between the gates of a lock.
const CLEARANCE: u8 = 7;

/// A clue to be made. It names wheels by roles, which are dealt out at random.
#[derive(Clone, Copy)]
enum Part {
    Day(usize),
    Tens(usize),
    Units(usize),
    /// A ledger or a telegram, which gives the second role its number.
    Shift(usize, usize),
    /// One of those, or a mirror.
    Link(usize, usize),
    Scales(usize, usize),
    Prints,
}

/// How many wheels and holes a lock has, and its clues.
type Recipe = (usize, u8, &'static [Part]);

const RECIPES: [&[Recipe]; 5] = {
    use Part::{Day, Link, Prints, Scales, Shift, Tens, Units};
    [
        &[(2, 1, &[Day(0), Tens(1)]), (2, 1, &[Day(0), Units(1)]), (2, 1, &[Units(0), Link(0, 1)])],
        &[
            (3, 1, &[Day(0), Link(0, 1), Tens(2)]),
            (3, 1, &[Day(0), Units(1), Link(1, 2)]),
            (3, 1, &[Prints, Scales(0, 1)]),
        ],
        &[
            (3, 2, &[Units(0), Link(0, 1), Units(2)]),
            (3, 2, &[Tens(0), Link(0, 1), Units(2)]),
            (3, 2, &[Day(0), Link(1, 2)]),
            (3, 1, &[Link(0, 1), Tens(0), Units(1), Units(2)]),
        ],
        &[
            (4, 2, &[Units(0), Link(0, 1), Tens(2), Link(2, 3)]),
            (4, 2, &[Day(0), Link(0, 1), Link(2, 3)]),
            (4, 2, &[Units(0), Link(0, 1), Link(0, 2), Units(3)]),
        ],
        &[
            (4, 2, &[Shift(0, 1), Tens(0), Units(1), Link(2, 3)]),
            (4, 2, &[Shift(0, 1), Tens(0), Units(1), Units(2), Units(3)]),
            (4, 2, &[Link(0, 1), Link(1, 2), Tens(2), Units(3)]),
        ],
    ]
};

pub(in crate::safe) fn generate(rng: &mut Rng, difficulty: Difficulty) -> SafeLevel {
    let recipes = difficulty.pick(RECIPES);
    let recipe = recipes[rng.below(recipes.len())];
    (0..TRIES).find_map(|_| attempt(rng, difficulty, recipe)).unwrap_or_else(|| {
        let simplest = "wheel: 24 50\nwheel: 67 30\nclue: calendar 1 24\nclue: note 2 _7";
        simplest.parse().expect("a test reads this level")
    })
}

fn attempt(rng: &mut Rng, difficulty: Difficulty, (count, holes, parts): Recipe) -> Option<SafeLevel> {
    let mut roles: Vec<usize> = (0..count).collect();
    rng.shuffle(&mut roles);
    let mut gates: Vec<u8> = (0..count).map(|_| any_number(rng)).collect();
    let mut clues = Vec::new();
    for &part in parts {
        clues.push(clue(rng, part, &roles, &mut gates)?);
    }
    rng.shuffle(&mut clues);
    if !are_clear(&gates) {
        return None;
    }

    let (notches, tolerance, spare_turns) =
        difficulty.pick([(3, 30, 7), (3, 25, 7), (3, 20, 6), (3, 20, 5), (4, 15, 4)]);
    let wheels = gates.iter().map(|&gate| wheel(rng, gate, notches)).collect::<Option<Vec<_>>>()?;
    let room = SafeRoom { clues, holes, turns: SafeLevel::dialling_turns(count) as u8 + holes + spare_turns };
    let case = Case::new(&room, &wheels);
    let is_fair = is_sure(case, &[]) && case.holes_to_add(&[])?.len() == usize::from(holes);
    is_fair.then(|| SafeLevel { room: Some(room), ..SafeLevel::by_ear(wheels, tolerance, difficulty) })
}

/// Makes a clue that is true of `gates`, changing one of them if it must.
fn clue(rng: &mut Rng, part: Part, roles: &[usize], gates: &mut [u8]) -> Option<SafeClue> {
    Some(match part {
        Part::Day(role) => {
            let (wheel, day) = (roles[role], rng.range(8..=LAST_DAY.into()) as u8);
            gates[wheel] = day;
            SafeClue::Calendar { wheel, day }
        }
        Part::Tens(role) => {
            SafeClue::Note { wheel: roles[role], digit: gates[roles[role]] / 10, is_first: true }
        }
        Part::Units(role) => {
            SafeClue::Note { wheel: roles[role], digit: gates[roles[role]] % 10, is_first: false }
        }
        Part::Link(from, to) if rng.chance(33) => {
            gates[roles[to]] = mirrored(gates[roles[from]]);
            SafeClue::Mirror { wheels: [roles[from], roles[to]] }
        }
        // Round figures keep the sums small.
        Part::Link(from, to) | Part::Shift(from, to) => {
            let (from, to) = (roles[from], roles[to]);
            if rng.chance(50) {
                let total = *rng.pick(&[80u8, 90, 100])?;
                gates[to] = total.checked_sub(gates[from])?;
                SafeClue::Ledger { wheels: [from.min(to), from.max(to)], total }
            } else {
                let gap = *rng.pick(&[7, 10, 11, 20, 30])?;
                gates[to] = gates[from] + gap;
                SafeClue::Telegram { wheels: [to, from], gap }
            }
        }
        Part::Scales(one, other) => {
            let (one, other) = (roles[one], roles[other]);
            SafeClue::Scales { wheels: if gates[one] > gates[other] { [one, other] } else { [other, one] } }
        }
        Part::Prints => {
            let mut numbers = gates.to_vec();
            numbers.sort_unstable();
            SafeClue::Prints { numbers }
        }
    })
    .filter(|_| gates.iter().all(|gate| (5..=95).contains(gate)))
}

fn wheel(rng: &mut Rng, gate: u8, notches: usize) -> Option<SafeWheel> {
    let mut numbers = vec![gate];
    while numbers.len() < notches {
        let is_clear = |number: &u8| numbers.iter().all(|notch| notch.abs_diff(*number) >= CLEARANCE);
        let free: Vec<u8> = (5..=95).filter(is_clear).collect();
        numbers.push(*rng.pick(&free)?);
    }
    Some(SafeWheel { gate, false_gates: numbers.split_off(1) })
}

fn any_number(rng: &mut Rng) -> u8 {
    rng.range(5..=95) as u8
}

fn are_clear(gates: &[u8]) -> bool {
    (0..gates.len()).all(|one| gates[..one].iter().all(|other| other.abs_diff(gates[one]) >= CLEARANCE))
}

/// Whether the rule on the help page wins however its ties are broken: drill the wheel with the
/// most numbers left. So the choice of a hole never takes luck.
pub(super) fn is_sure(case: Case, drilled: &[usize]) -> bool {
    let counts = case.counts(drilled);
    let undrilled = || (0..counts.len()).filter(|wheel| !drilled.contains(wheel));
    let most = undrilled().map(|wheel| counts[wheel]).max();
    counts.iter().all(|&left| left == 1)
        || drilled.len() < usize::from(case.room.holes)
            && undrilled()
                .filter(|&wheel| Some(counts[wheel]) == most)
                .all(|wheel| is_sure(case, &[drilled, &[wheel]].concat()))
}
