//! What a wheel gives away as it turns: a notch in the cutaway, a sound in the stethoscope, or a shift
//! of the contact points.

use super::{
    level::SafeWheel,
    pack::{NUMBER, apart, offset},
    view::SafeNotch,
};
use crate::rng::Rng;

/// The stethoscope's reading when a true gate is under the fence.
pub const LOUDEST: u8 = 5;
/// A false gate is too shallow to sound louder than this.
const FALSE_GATE_LOUDNESS: u8 = 3;
/// How far outside a gate the stethoscope starts to hear it.
const EARSHOT: i32 = 8 * NUMBER;

/// How much of a rim the cutaway shows, to either side of the fence.
pub(super) const SIGHT: i32 = 12 * NUMBER;

pub(super) const GATE_DEPTH: i32 = 48;
const FALSE_GATE_DEPTH: i32 = 24;
/// How far to either side of a gate the fence starts to sink.
const GATE_SLOPE: i32 = 4 * NUMBER;
/// No wheel is perfectly round. This stays below a gate's fall from one number to the next.
const ROUGHNESS: usize = 6;

/// The notches of `wheel` that reach into the cutaway's window at `position`.
pub(super) fn notches(wheel: &SafeWheel, position: i32, tolerance: i32) -> Vec<SafeNotch> {
    let gates = wheel.false_gate_steps().map(|gate| (gate, false)).chain([(wheel.gate_step(), true)]);
    gates
        .map(|(gate, is_gate)| SafeNotch { offset: offset(position, gate), is_gate })
        .filter(|notch| notch.offset.abs() <= SIGHT + tolerance)
        .collect()
}

/// How loud `wheel` is at `position`, from 0 to [`LOUDEST`].
pub(super) fn loudness(wheel: &SafeWheel, position: i32, tolerance: i32) -> u8 {
    let false_gates =
        wheel.false_gate_steps().map(|gate| heard(gate, position, tolerance).min(FALSE_GATE_LOUDNESS));
    false_gates.fold(heard(wheel.gate_step(), position, tolerance), u8::max)
}

/// [`loudness`], on a lock whose notches all sound alike.
pub(super) fn loudness_alike(wheel: &SafeWheel, position: i32, tolerance: i32) -> u8 {
    let false_gates = wheel.false_gate_steps().map(|gate| heard(gate, position, tolerance));
    false_gates.fold(heard(wheel.gate_step(), position, tolerance), u8::max)
}

fn heard(gate: i32, position: i32, tolerance: i32) -> u8 {
    match apart(position, gate) - tolerance {
        ..=0 => LOUDEST,
        outside @ ..=EARSHOT => LOUDEST - 1 - ((outside - 1) * i32::from(LOUDEST - 1) / EARSHOT) as u8,
        _ => 0,
    }
}

/// How far the wheel at `index` lets the contact points close in at `position`.
pub(super) fn pinch(wheel: &SafeWheel, index: usize, position: i32) -> u8 {
    let sunk = |gate: i32, depth: i32| depth * (GATE_SLOPE - apart(position, gate)).max(0) / GATE_SLOPE;
    let false_gates = wheel.false_gate_steps().map(|gate| sunk(gate, FALSE_GATE_DEPTH));
    // The roughness must not depend on the combination, or it would give it away.
    let roughness = Rng::new((position as u64) << 8 | index as u64).below(ROUGHNESS);
    false_gates.fold(sunk(wheel.gate_step(), GATE_DEPTH), i32::max) as u8 + roughness as u8
}
