//! A bomb as it is stored, its validation, and its text form.

use std::{ops::RangeInclusive, str::FromStr};

use caper_messages::msg;
use serde::{Deserialize, Serialize};

use super::{
    clue::{BombClue, BombColour, BombName, BombPattern},
    generate,
    logic::{self, Fact, MOST_WIRES},
};
use crate::{
    campaign::Headed,
    fields::{self, Field},
    game::Fault,
};

pub(super) const SECONDS: RangeInclusive<u32> = 15..=3599;
const WIRES: RangeInclusive<usize> = 4..=MOST_WIRES;
const STOPS: RangeInclusive<usize> = 2..=6;
const MOST_CLUES: usize = 12;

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
        if !SECONDS.contains(&self.seconds) {
            return Err(Fault::new(msg!("bomb-clock-range", seconds = self.seconds)));
        }
        match logic::orders(self.wires.len(), &self.facts()?).as_slice() {
            [order] => Ok(order.clone()),
            [] => Err(Fault::new(msg!("bomb-clues-contradict"))),
            _ => Err(Fault::new(msg!("bomb-clues-too-few"))),
        }
    }

    pub(super) fn facts(&self) -> Result<Vec<Fact>, Fault> {
        if self.clues.len() > MOST_CLUES {
            return Err(Fault::new(msg!("bomb-clues-too-many", most = MOST_CLUES)));
        }
        let fact = |(number, BombClue { rule, wires: names }): (usize, &BombClue)| {
            if names.len() != rule.wires() {
                return Err(Fault::new(msg!(
                    "bomb-clue-wire-count",
                    number,
                    found = names.len(),
                    wanted = rule.wires()
                )));
            }
            let mut wires = [0; 3];
            for (slot, &name) in names.iter().enumerate() {
                let named = self.wires.iter().position(|wire| wire.answers_to(name));
                wires[slot] = named.ok_or_else(|| Fault::new(msg!("bomb-clue-unknown-wire", number)))?;
                if wires[..slot].contains(&wires[slot]) {
                    return Err(Fault::new(msg!("bomb-clue-same-wire", number)));
                }
            }
            Ok(Fact { rule: *rule, wires })
        };
        (1..).zip(&self.clues).map(fact).collect()
    }

    fn validate_wires(&self) -> Result<(), Fault> {
        let count = self.wires.len();
        if !WIRES.contains(&count) {
            return Err(Fault::new(msg!("bomb-wire-count", count)));
        }
        let stops = self.wires[0].route.len();
        for (index, wire) in self.wires.iter().enumerate() {
            let (number, earlier) = (index + 1, &self.wires[..index]);
            if wire.route.len() != stops || !STOPS.contains(&stops) {
                return Err(Fault::new(msg!("bomb-wire-route", number)));
            }
            if wire.route.iter().any(|&column| !(1..=count).contains(&column.into())) {
                return Err(Fault::new(msg!("bomb-wire-outside", number, count)));
            }
            if earlier.iter().any(|other| other.colour == wire.colour || other.pattern == wire.pattern) {
                return Err(Fault::new(msg!("bomb-wire-same-look", number)));
            }
            if earlier.iter().any(|other| other.route.iter().zip(&wire.route).any(|(a, b)| a == b)) {
                return Err(Fault::new(msg!("bomb-wire-same-stop", number)));
            }
        }
        if usize::from(self.sleeved) >= stops - 1 {
            return Err(Fault::new(msg!("bomb-sleeves-too-long")));
        }
        Ok(())
    }
}

impl FromStr for BombLevel {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let fields = fields::read(Headed::split(text).body)?;
        if let Some((mut rng, difficulty)) = fields::seeded(&fields)? {
            return Ok(generate::level(&mut rng, difficulty));
        }
        let mut level = Self { wires: Vec::new(), clues: Vec::new(), sleeved: 0, seconds: 120 };
        for (index, field) in fields.iter().enumerate() {
            match field.key.as_str() {
                key @ ("seconds" | "sleeved") if fields[..index].iter().any(|above| above.key == key) => {
                    return Err(field.fault(msg!("bomb-line-repeated")));
                }
                "seconds" => level.seconds = field.number(field.value)?,
                "sleeved" => level.sleeved = field.number(field.value)?,
                "wire" => level.wires.push(wire(field)?),
                "clue" => level.clues.push(clue(field)?),
                _ => return Err(field.fault(msg!("bomb-line-unknown"))),
            }
        }
        level.order().map(|_| level)
    }
}

fn wire(field: &Field) -> Result<BombWire, Fault> {
    let mut words = field.words();
    Ok(BombWire {
        colour: field.word(words.next().unwrap_or_default())?,
        pattern: field.word(words.next().unwrap_or_default())?,
        route: words.map(|word| field.number(word)).collect::<Result<_, _>>()?,
    })
}

fn clue(field: &Field) -> Result<BombClue, Fault> {
    let name = |word| {
        (field.number(word).map(BombName::Terminal))
            .or_else(|_| field.word(word).map(BombName::Colour))
            .or_else(|_| field.word(word).map(BombName::Pattern))
            .map_err(|_| field.fault(msg!("bomb-not-a-wire", word = fields::quoted(word))))
    };
    let mut words = field.words();
    let rule = field.word(words.next().unwrap_or_default())?;
    Ok(BombClue { rule, wires: words.map(name).collect::<Result<_, _>>()? })
}
