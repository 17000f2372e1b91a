//! Timetables of quiet and cover in turn. They do not depend on the combination, so they give none of it away.

use super::{
    SafePatrol, SafeSpell,
    SafeSpellKind::{Away, Clock, Near, Train},
    seconds_of,
};
use crate::{
    game::Difficulty,
    rng::Rng,
    safe::level::{SafeLevel, SafeWheel},
};

pub(in crate::safe) fn generate(rng: &mut Rng, difficulty: Difficulty) -> SafeLevel {
    let (wheels, has_false_gates, tolerance, hearing) = difficulty.pick([
        (2, false, 35, 60),
        (3, false, 30, 80),
        (4, false, 30, 100),
        (4, true, 25, 120),
        (4, true, 20, 160),
    ]);
    // The seconds of a quiet stretch for which he is near and of a chime, and the rounds left for mistakes.
    let (near, chime, spare_rounds) =
        difficulty.pick([(2, 4, 2), (3, 4, 2), (3, 3, 2), (4, 3, 1), (4, 2, 1)]);

    let spell = |kind, seconds: i32| SafeSpell { kind, seconds: seconds as u8 };
    let (mut spells, mut par) = (Vec::new(), 0);
    for round in 0..wheels + spare_rounds {
        if round > 0 {
            spells.push(if rng.chance(50) { spell(Clock, chime) } else { spell(Train, chime + 1) });
        }
        // He never waits at the door until the cover comes, or freezing for him would time the clunks too.
        let (away, before) = (rng.range(6..=7), if round < wheels && rng.chance(50) { 2 } else { 0 });
        spells.extend((before > 0).then_some(spell(Away, before)));
        spells.extend([spell(Near, near), spell(Away, away - before)]);
        if round + 1 == wheels {
            par = seconds_of(&spells);
        }
    }
    let lock = SafeLevel::by_ear(lock(rng, wheels, has_false_gates), tolerance, difficulty);
    SafeLevel { patrol: Some(SafePatrol { spells, hearing, par }), ..lock }
}

/// Each notch lies well beyond the place where its wheel is picked up, so a spin under cover has room to stop.
fn lock(rng: &mut Rng, wheels: usize, has_false_gates: bool) -> Vec<SafeWheel> {
    let mut dial = 0;
    let mut wheel = |direction: i32| {
        let onward = rng.range(25..=75);
        let number = |onward: i32| (dial + direction * onward).rem_euclid(100);
        let (gate, false_gate) = (number(onward), number(onward + rng.range(15..=85)));
        dial = gate;
        SafeWheel {
            gate: gate as u8,
            false_gates: Vec::from_iter(has_false_gates.then_some(false_gate as u8)),
        }
    };
    [1, -1].into_iter().cycle().take(wheels).map(&mut wheel).collect()
}
