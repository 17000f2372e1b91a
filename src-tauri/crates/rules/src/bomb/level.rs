//! A bomb as it is stored, and its validation.

use std::ops::RangeInclusive;

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};
use ts_rs::TS;

use super::{
    clue::{BombClue, BombColour, BombName, BombPattern},
    duo::{self, BombDuo},
    fact::Fact,
    logic::{self, MOST_WIRES},
};
use crate::game::Fault;

pub(super) const SECONDS: RangeInclusive<u32> = 15..=3599;
pub(super) const WIRES: RangeInclusive<usize> = 4..=MOST_WIRES;
const STOPS: RangeInclusive<usize> = 2..=6;
pub(super) const MOST_CLUES: usize = 12;

/// What kind of note a bomb has.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    TS,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum BombVariety {
    /// Every clue is true.
    #[default]
    Plain,
    /// Exactly one clue is false, and no wrong cut is forgiven.
    Liar,
    /// One player has the wires, and another the note.
    Duo,
}

impl BombVariety {
    pub(super) fn is_plain(&self) -> bool {
        *self == Self::Plain
    }
}

/// A bomb and its maker's note.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct BombLevel {
    /// The wires. A later one lies on top of an earlier one.
    pub wires: Vec<BombWire>,
    /// The clues, which must allow exactly one order.
    pub clues: Vec<BombClue>,
    /// How many spans at the terminal end of every wire are hidden in the same grey sleeve.
    pub sleeved: u8,
    /// The time on the clock.
    pub seconds: u32,
    /// What kind of note it has.
    #[serde(default, skip_serializing_if = "BombVariety::is_plain")]
    pub variety: BombVariety,
    /// The rest of a bomb for two, whose `clues` are only those in its lid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub duo: Option<BombDuo>,
}

/// One wire of a bomb.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct BombWire {
    /// No other wire has it.
    pub colour: BombColour,
    /// No other wire has it.
    pub pattern: BombPattern,
    /// The columns that it passes, from 1: its socket first, its terminal last.
    pub route: Vec<u8>,
}

impl BombWire {
    pub(super) fn terminal(&self) -> u8 {
        self.route.last().copied().unwrap_or_default()
    }

    fn answers_to(&self, name: BombName) -> bool {
        match name {
            BombName::Colour(colour) => self.colour == colour,
            BombName::Pattern(pattern) => self.pattern == pattern,
            BombName::Terminal(terminal) => self.terminal() == terminal,
        }
    }
}

impl BombLevel {
    /// Validates the level, and returns its wires in cutting order.
    pub(super) fn order(&self) -> Result<Vec<usize>, Fault> {
        self.validate_wires()?;
        self.validate_clock()?;
        if self.variety == BombVariety::Duo || self.duo.is_some() {
            return duo::proof::order(self);
        }
        self.only_order(&self.facts()?)
    }

    /// Refuses `facts` that allow no order, or several.
    pub(super) fn only_order(&self, facts: &[Fact]) -> Result<Vec<usize>, Fault> {
        match self.orders(facts).as_slice() {
            [order] => Ok(order.clone()),
            [] if self.has_lie() => Err(Fault::new(msg!("bomb-lie-impossible"))),
            [] => Err(Fault::new(msg!("bomb-clues-contradict"))),
            _ if self.has_lie() => Err(Fault::new(msg!("bomb-lie-unclear"))),
            _ => Err(Fault::new(msg!("bomb-clues-too-few"))),
        }
    }

    /// The orders that `facts` allow on a note of this variety, up to two.
    pub(super) fn orders(&self, facts: &[Fact]) -> Vec<Vec<usize>> {
        let search = if self.has_lie() { logic::orders_with_a_lie } else { logic::orders };
        search(self.wires.len(), facts)
    }

    pub(super) fn has_lie(&self) -> bool {
        self.variety == BombVariety::Liar
    }

    pub(super) fn facts(&self) -> Result<Vec<Fact>, Fault> {
        if self.clues.len() > MOST_CLUES {
            return Err(Fault::new(msg!("bomb-clues-too-many", most = MOST_CLUES)));
        }
        (1..).zip(&self.clues).map(|(number, clue)| self.fact(number, clue)).collect()
    }

    /// The clue on line `number` of the note, from 1.
    pub(super) fn fact(&self, number: usize, clue: &BombClue) -> Result<Fact, Fault> {
        let (found, wanted) = (clue.wires.len(), clue.rule.wires());
        if found != wanted {
            return Err(Fault::new(msg!("bomb-clue-wire-count", number, found, wanted)));
        }
        let find = |names: &[BombName]| {
            let mut wires = [0; 3];
            for (slot, &name) in names.iter().enumerate() {
                let named = self.wires.iter().position(|wire| wire.answers_to(name));
                wires[slot] = named.ok_or_else(|| Fault::new(msg!("bomb-clue-unknown-wire", number)))?;
                if wires[..slot].contains(&wires[slot]) {
                    return Err(Fault::new(msg!("bomb-clue-same-wire", number)));
                }
            }
            Ok(wires)
        };
        let condition = clue.condition.map(|names| find(&names)).transpose()?;
        let condition = condition.map(|[early, late, _]| [early, late]);
        Ok(Fact { condition, ..Fact::new(clue.rule, find(&clue.wires)?) })
    }

    pub(super) fn validate_wires(&self) -> Result<(), Fault> {
        self.validate_wire_count()?;
        (0..self.wires.len()).try_for_each(|index| self.validate_wire(index))?;
        self.validate_sleeves()
    }

    pub(super) fn validate_wire_count(&self) -> Result<(), Fault> {
        let count = self.wires.len();
        if WIRES.contains(&count) { Ok(()) } else { Err(Fault::new(msg!("bomb-wire-count", count))) }
    }

    pub(super) fn validate_wire(&self, index: usize) -> Result<(), Fault> {
        let (count, stops) = (self.wires.len(), self.wires[0].route.len());
        let (number, wire, earlier) = (index + 1, &self.wires[index], &self.wires[..index]);
        let why = if wire.route.len() != stops || !STOPS.contains(&stops) {
            msg!("bomb-wire-route", number)
        } else if wire.route.iter().any(|&column| !(1..=count).contains(&column.into())) {
            msg!("bomb-wire-outside", number, count)
        } else if earlier.iter().any(|other| other.colour == wire.colour || other.pattern == wire.pattern) {
            msg!("bomb-wire-same-look", number)
        } else if earlier.iter().any(|other| other.route.iter().zip(&wire.route).any(|(a, b)| a == b)) {
            msg!("bomb-wire-same-stop", number)
        } else {
            return Ok(());
        };
        Err(Fault::new(why))
    }

    /// The wires must be valid.
    pub(super) fn validate_sleeves(&self) -> Result<(), Fault> {
        if usize::from(self.sleeved) >= self.wires[0].route.len() - 1 {
            return Err(Fault::new(msg!("bomb-sleeves-too-long")));
        }
        Ok(())
    }

    pub(super) fn validate_clock(&self) -> Result<(), Fault> {
        if !SECONDS.contains(&self.seconds) {
            return Err(Fault::new(msg!("bomb-clock-range", seconds = self.seconds)));
        }
        Ok(())
    }
}
