//! Dials a combination as its owner would, which opens every valid lock.

use super::{
    clues::Case,
    level::{SafeLevel, SafeWheel},
    lock::{Safe, SafeInput},
    pack::TURN,
};
use crate::{
    game::Fault,
    run::{Play, Run},
};

/// How far the dial turns in a tick: slowly enough that the replay can be followed.
const SPEED: i32 = 10;
/// Under cover: fast enough that the shortest spell takes in the longest combination.
const COVERED_SPEED: i32 = 200;

/// The turning that sets one wheel.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    direction: i32,
    /// The whole turns that come first, each of which picks up a wheel.
    pick_ups: i32,
    /// The steps from there to the gate.
    onward: i32,
}

impl Leg {
    pub fn length(self) -> i32 {
        self.pick_ups * TURN + self.onward
    }
}

/// The legs of a combination, from a pack that was spun clockwise to zero.
pub(super) fn legs(wheels: &[SafeWheel]) -> impl Iterator<Item = Leg> {
    wheels.iter().enumerate().map(|(index, wheel)| {
        let direction = if index % 2 == 0 { 1 } else { -1 };
        let (from, pick_ups) =
            if index == 0 { (0, 0) } else { (wheels[index - 1].gate_step(), wheels.len() - index) };
        let onward = ((wheel.gate_step() - from) * direction).rem_euclid(TURN);
        Leg { direction, pick_ups: pick_ups as i32, onward }
    })
}

pub(super) fn solve(level: &SafeLevel) -> Result<Run<SafeInput>, Fault> {
    let mut hand = Hand(Play::new(level)?);
    if let Some(room) = &level.room {
        let holes = Case::new(room, &level.wheels).holes_to_add(&[]).unwrap_or_default();
        for &wheel in &holes {
            hand.act(SafeInput::Drill(wheel))?;
        }
        hand.turn(1, if holes.is_empty() { 0 } else { TURN })?;
        for (wheel, SafeWheel { gate, .. }) in level.wheels.iter().enumerate() {
            hand.act(SafeInput::Pencil { wheel, number: Some(*gate) })?;
        }
    }
    for leg in legs(&level.wheels) {
        hand.turn(leg.direction, leg.length())?;
    }
    hand.act(SafeInput::Pull)?;
    Ok(hand.0.run().clone())
}

struct Hand(Play<Safe>);

impl Hand {
    fn act(&mut self, input: SafeInput) -> Result<(), Fault> {
        self.0.apply(input, &mut Vec::new())
    }

    fn turn(&mut self, direction: i32, mut left: i32) -> Result<(), Fault> {
        while left > 0 {
            let steps = left.min(self.0.position().silent_steps(direction, COVERED_SPEED).unwrap_or(SPEED));
            if steps > 0 {
                self.act(SafeInput::Turn(steps * direction))?;
            }
            self.0.advance(self.0.run().ticks + 1, &mut Vec::new());
            left -= steps;
        }
        Ok(())
    }
}
