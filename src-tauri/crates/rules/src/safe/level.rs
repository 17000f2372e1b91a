//! A lock: its wheels, what makes it valid, and how a plain one is generated.

use std::ops::RangeInclusive;

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    clues::SafeRoom,
    pack::{NUMBER, NUMBERS},
    patrol::SafePatrol,
};
use crate::{game::Difficulty, rng::Rng};

pub(super) const TOLERANCES: RangeInclusive<u8> = 10..=80;
pub(super) const WHEELS: RangeInclusive<usize> = 2..=4;
pub(super) const MOST_FALSE_GATES: usize = 3;
const LOOT: [SafeLoot; 5] =
    [SafeLoot::Cash, SafeLoot::Pearls, SafeLoot::Bullion, SafeLoot::Diamond, SafeLoot::Crown];

/// A combination lock.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SafeLevel {
    /// The wheels in the order in which they are set, so their gates are the combination.
    pub wheels: Vec<SafeWheel>,
    /// How far a gate may be from the fence, in tenths of a number.
    pub tolerance: u8,
    /// What the player works with.
    pub aid: SafeAid,
    /// What lies behind the door.
    pub loot: SafeLoot,
    /// The clues, in the variety of that name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<SafeRoom>,
    /// The watchman, in the variety of that name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub patrol: Option<SafePatrol>,
    /// Whether the first number is on a note, which was taken earlier in a job.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_noted: bool,
}

/// One wheel of a lock.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SafeWheel {
    /// The number at which the fence can drop in.
    pub gate: u8,
    /// The numbers of shallow notches, cut to mislead. On a lock with clues they sound like the gate.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub false_gates: Vec<u8>,
}

/// What tells the player about the wheels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SafeAid {
    /// A stethoscope, and a view of the wheels.
    Cutaway,
    /// A stethoscope alone.
    Stethoscope,
    /// Only the contact points, as a graph.
    Graph,
}

/// The prize in a safe. It has no part in the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SafeLoot {
    /// A sack of money.
    Cash,
    /// A necklace on its stand.
    Pearls,
    /// A stack of gold bars.
    Bullion,
    /// One great stone.
    Diamond,
    /// A crown on a cushion.
    Crown,
}

/// Why a level is refused, and which line of its text is to blame.
pub(super) struct Flaw {
    pub key: &'static str,
    /// Which of the lines with that key, from 0.
    pub index: usize,
    pub why: Message,
}

impl Flaw {
    pub fn at(key: &'static str, index: usize, why: Message) -> Self {
        Self { key, index, why }
    }
}

impl SafeWheel {
    /// The gate and the false gates, in rising order so that nothing tells them apart.
    pub(super) fn notches(&self) -> Vec<u8> {
        let mut notches = [&self.false_gates[..], &[self.gate]].concat();
        notches.sort_unstable();
        notches.dedup();
        notches
    }

    pub(super) fn gate_step(&self) -> i32 {
        i32::from(self.gate) * NUMBER
    }

    pub(super) fn false_gate_steps(&self) -> impl Iterator<Item = i32> {
        self.false_gates.iter().map(|&gate| i32::from(gate) * NUMBER)
    }
}

impl SafeLevel {
    pub(super) fn generate(rng: &mut Rng, difficulty: Difficulty) -> Self {
        use SafeAid::{Cutaway, Graph, Stethoscope};
        let (wheels, false_gates, tolerance, aid) = difficulty.pick([
            (2, 0, 30, Cutaway),
            (3, 0, 25, Cutaway),
            (3, 1, 20, Stethoscope),
            (3, 0, 20, Graph),
            (4, 1, 15, Graph),
        ]);
        // Notches keep clear of each other, and start out of the cutaway's sight.
        let mut notches: Vec<u8> = Vec::new();
        while notches.len() < wheels * (1 + false_gates) {
            let number = rng.range(16..=84) as u8;
            if notches.iter().all(|notch| notch.abs_diff(number) > 6) {
                notches.push(number);
            } else if rng.chance(2) {
                // The notches so far may leave no room for another.
                notches.clear();
            }
        }
        let wheel = |notches: &[u8]| SafeWheel { gate: notches[0], false_gates: notches[1..].to_vec() };
        let wheels = notches.chunks(1 + false_gates).map(wheel).collect();
        Self { aid, ..Self::by_ear(wheels, tolerance, difficulty) }
    }

    /// A plain lock with a stethoscope, and the loot that `difficulty` deserves.
    pub(super) fn by_ear(wheels: Vec<SafeWheel>, tolerance: u8, difficulty: Difficulty) -> Self {
        let loot = difficulty.pick(LOOT);
        Self { wheels, tolerance, aid: SafeAid::Stethoscope, loot, room: None, patrol: None, is_noted: false }
    }

    /// The number on the note.
    pub(super) fn noted(&self) -> Option<u8> {
        self.wheels.first().filter(|_| self.is_noted).map(|wheel| wheel.gate)
    }

    /// Whether `wheel` can be neither seen nor heard, so that the note is needed. A graph and a room of clues
    /// speak of all wheels together, so there the note only saves work.
    pub(super) fn is_worn(&self, wheel: usize) -> bool {
        self.is_noted && wheel == 0 && self.room.is_none() && self.aid != SafeAid::Graph
    }

    pub(super) fn is_plain(&self) -> bool {
        self.room.is_none() && self.patrol.is_none()
    }

    /// Checks the wheels and their tolerance.
    pub(super) fn validate_lock(&self) -> Result<(), Flaw> {
        if !WHEELS.contains(&self.wheels.len()) {
            return Err(Flaw::at(
                "wheel",
                *WHEELS.end(),
                msg!("safe-wheel-count", count = self.wheels.len()),
            ));
        }
        if !TOLERANCES.contains(&self.tolerance) {
            return Err(Flaw::at("tolerance", 0, msg!("safe-tolerance-range", found = self.tolerance)));
        }
        for (index, wheel) in self.wheels.iter().enumerate() {
            let place = index + 1;
            if wheel.false_gates.len() > MOST_FALSE_GATES {
                return Err(Flaw::at(
                    "wheel",
                    index,
                    msg!("safe-false-gates", place, most = MOST_FALSE_GATES),
                ));
            }
            if let Some(gate) = wheel.false_gates.iter().chain([&wheel.gate]).find(|&&gate| gate >= NUMBERS) {
                return Err(Flaw::at("wheel", index, msg!("safe-gate-range", gate = *gate, place)));
            }
        }
        Ok(())
    }

    pub(super) fn validate(&self) -> Result<(), Flaw> {
        self.validate_lock()?;
        match (&self.room, &self.patrol) {
            (None, None) => Ok(()),
            (Some(_), Some(_)) => Err(Flaw::at("spell", 0, msg!("safe-two-varieties"))),
            _ if self.aid != SafeAid::Stethoscope => Err(Flaw::at("aid", 0, msg!("safe-needs-stethoscope"))),
            (Some(room), None) => room.validate(&self.wheels),
            (None, Some(patrol)) => patrol.validate(),
        }
    }

    /// The turns that dial any combination of so many wheels.
    pub(super) fn dialling_turns(wheels: usize) -> u32 {
        (1..=wheels as u32).sum()
    }

    /// Enough for any combination if no gate is overshot. A tighter par would hint at the numbers.
    pub(super) fn par_turns(&self) -> u32 {
        let dialling = Self::dialling_turns(self.wheels.len());
        match &self.room {
            Some(room) => (dialling + u32::from(room.holes)).min(room.turns.into()),
            None if self.aid == SafeAid::Graph => dialling + self.wheels.len() as u32 + 1,
            None => dialling,
        }
    }

    pub(super) fn par_seconds(&self) -> u32 {
        if let Some(patrol) = &self.patrol {
            return patrol.par.into();
        }
        let for_each_wheel = if self.aid == SafeAid::Cutaway { 4 } else { 5 };
        (self.par_turns() * 3 / 2 + self.wheels.len() as u32 * for_each_wheel).next_multiple_of(5)
    }
}
