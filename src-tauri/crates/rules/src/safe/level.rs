//! A lock: its wheels, how it is generated, and its text form.

use std::{collections::BTreeSet, ops::RangeInclusive, str::FromStr};

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::pack::{NUMBER, TURN};
use crate::{
    campaign::Headed,
    fields::{self, Field},
    game::{Difficulty, Fault},
    rng::Rng,
};

pub(super) const TOLERANCES: RangeInclusive<u8> = 10..=80;
const WHEELS: RangeInclusive<usize> = 2..=4;
const MOST_FALSE_GATES: usize = 3;
const NUMBERS: u8 = (TURN / NUMBER) as u8;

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
}

/// One wheel of a lock.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SafeWheel {
    /// The number at which the fence can drop in.
    pub gate: u8,
    /// The numbers of shallow notches, cut to mislead.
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

impl SafeWheel {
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
        use SafeLoot::{Bullion, Cash, Crown, Diamond, Pearls};
        let (wheels, false_gates, tolerance, aid, loot) = difficulty.pick([
            (2, 0, 30, Cutaway, Cash),
            (3, 0, 25, Cutaway, Pearls),
            (3, 1, 20, Stethoscope, Bullion),
            (3, 0, 20, Graph, Diamond),
            (4, 1, 15, Graph, Crown),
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
        Self { wheels: notches.chunks(1 + false_gates).map(wheel).collect(), tolerance, aid, loot }
    }

    pub(super) fn validate(&self) -> Result<(), Fault> {
        if !WHEELS.contains(&self.wheels.len()) {
            return Err(Fault::new(msg!("safe-wheel-count", count = self.wheels.len())));
        }
        if !TOLERANCES.contains(&self.tolerance) {
            let found = self.tolerance;
            return Err(Fault::new(msg!("safe-tolerance-range", found)));
        }
        for (place, wheel) in (1..).zip(&self.wheels) {
            if wheel.false_gates.len() > MOST_FALSE_GATES {
                return Err(Fault::new(msg!("safe-false-gates", place, most = MOST_FALSE_GATES)));
            }
            if let Some(gate) = wheel.false_gates.iter().chain([&wheel.gate]).find(|&&gate| gate >= NUMBERS) {
                return Err(Fault::new(msg!("safe-gate-range", gate = *gate, place)));
            }
        }
        Ok(())
    }

    /// Enough for any combination if no gate is overshot. A tighter par would hint at the numbers.
    pub(super) fn par_turns(&self) -> u32 {
        let wheels = self.wheels.len() as u32;
        let survey = if self.aid == SafeAid::Graph { wheels + 1 } else { 0 };
        (1..=wheels).sum::<u32>() + survey
    }

    pub(super) fn par_seconds(&self) -> u32 {
        let for_each_wheel = if self.aid == SafeAid::Cutaway { 4 } else { 5 };
        (self.par_turns() * 3 / 2 + self.wheels.len() as u32 * for_each_wheel).next_multiple_of(5)
    }
}

impl FromStr for SafeLevel {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let fields = fields::read(Headed::split(text).body)?;
        if let Some((mut rng, difficulty)) = fields::seeded(&fields)? {
            return Ok(Self::generate(&mut rng, difficulty));
        }
        let mut level =
            Self { wheels: Vec::new(), tolerance: 25, aid: SafeAid::Cutaway, loot: SafeLoot::Cash };
        let mut given = BTreeSet::new();
        for field in &fields {
            match field.key.as_str() {
                key if key != "wheel" && !given.insert(key) => {
                    return Err(field.fault(msg!("safe-line-repeated")));
                }
                "aid" => level.aid = field.word(field.value)?,
                "loot" => level.loot = field.word(field.value)?,
                "tolerance" => level.tolerance = field.number(field.value)?,
                "wheel" => level.wheels.push(wheel(field)?),
                _ => return Err(field.fault(msg!("safe-line-unknown"))),
            }
        }
        level.validate().map(|()| level)
    }
}

fn wheel(field: &Field) -> Result<SafeWheel, Fault> {
    let mut numbers = field.words().map(|word| field.number(word));
    let gate = numbers.next().ok_or_else(|| field.fault(msg!("safe-wheel-needs-gate")))??;
    Ok(SafeWheel { gate, false_gates: numbers.collect::<Result<_, _>>()? })
}
