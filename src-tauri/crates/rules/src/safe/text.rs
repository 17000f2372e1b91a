//! A lock's text form.

use std::{collections::BTreeSet, str::FromStr};

use caper_messages::msg;

use super::{
    clues::{SafeClue, SafeRoom},
    level::{SafeAid, SafeLevel, SafeLoot, SafeWheel},
    patrol::{self, SafePatrol, SafeSpell},
};
use crate::{
    campaign::Headed,
    fields::{self, Field},
    game::Fault,
};

/// The keys that may come more than once.
const LISTS: [&str; 3] = ["wheel", "clue", "spell"];

impl FromStr for SafeLevel {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let Headed { body, lines_above, .. } = Headed::split(text);
        let fields = fields::read(body)?;
        if let Some((mut rng, difficulty)) = fields::seeded(&fields)? {
            return Ok(Self::generate(&mut rng, difficulty));
        }
        let lines: Vec<_> =
            fields::lines(body).map(|(number, _)| lines_above + number).zip(&fields).collect();

        let mut level = Self::blank();
        let mut given = BTreeSet::new();
        for &(number, field) in &lines {
            let is_repeated = !given.insert(field.key.as_str()) && !LISTS.contains(&field.key.as_str());
            let read =
                if is_repeated { Err(field.fault(msg!("safe-line-repeated"))) } else { level.read(field) };
            read.map_err(|fault| fields::on_line(number, fault))?;
        }
        level.fill_in(&given);

        let Err(flaw) = level.validate() else { return Ok(level) };
        let mut at_fault = lines.iter().filter(|(_, field)| field.key == flaw.key);
        // What is missing is missed at the last line.
        let line = at_fault.nth(flaw.index).or(lines.last());
        Err(fields::on_line(line.map_or(lines_above + 1, |&(number, _)| number), flaw.why))
    }
}

impl SafeLevel {
    fn blank() -> Self {
        let (aid, loot) = (SafeAid::Cutaway, SafeLoot::Cash);
        Self { wheels: Vec::new(), tolerance: 25, aid, loot, room: None, patrol: None, is_noted: false }
    }

    fn read(&mut self, field: &Field) -> Result<(), Fault> {
        match field.key.as_str() {
            "aid" => self.aid = field.word(field.value)?,
            "loot" => self.loot = field.word(field.value)?,
            "tolerance" => self.tolerance = field.number(field.value)?,
            "wheel" => self.wheels.push(wheel(field)?),
            "clue" => self.room().clues.push(clue(field)?),
            "holes" => self.room().holes = field.number(field.value)?,
            "turns" => self.room().turns = field.number(field.value)?,
            "spell" => self.patrol().spells.push(spell(field)?),
            "hearing" => self.patrol().hearing = field.number(field.value)?,
            "par" => self.patrol().par = field.number(field.value)?,
            _ => return Err(field.fault(msg!("safe-line-unknown"))),
        }
        Ok(())
    }

    fn room(&mut self) -> &mut SafeRoom {
        self.room.get_or_insert(SafeRoom { clues: Vec::new(), holes: 1, turns: 20 })
    }

    fn patrol(&mut self) -> &mut SafePatrol {
        self.patrol.get_or_insert(SafePatrol { spells: Vec::new(), hearing: 100, par: 0 })
    }

    /// Sets the defaults that depend on other lines.
    fn fill_in(&mut self, given: &BTreeSet<&str>) {
        if !given.contains("aid") && !self.is_plain() {
            self.aid = SafeAid::Stethoscope;
        }
        if let Some(patrol) = self.patrol.as_mut().filter(|_| !given.contains("par")) {
            patrol.par = patrol::seconds_of(&patrol.spells);
        }
    }
}

fn wheel(field: &Field) -> Result<SafeWheel, Fault> {
    let mut numbers = field.words().map(|word| field.number(word));
    let gate = numbers.next().ok_or_else(|| field.fault(msg!("safe-wheel-needs-gate")))??;
    Ok(SafeWheel { gate, false_gates: numbers.collect::<Result<_, _>>()? })
}

fn clue(field: &Field) -> Result<SafeClue, Fault> {
    let malformed = || field.fault(msg!("safe-clue-form"));
    // Wheel 0 becomes one that no lock has.
    let wheel = |word: &str| field.number::<usize>(word).map(|place| place.wrapping_sub(1));
    let pair = |one, other| Ok::<_, Fault>([wheel(one)?, wheel(other)?]);
    let words: Vec<&str> = field.words().collect();
    let (object, rest) = words.split_first().ok_or_else(malformed)?;
    Ok(match (object.to_lowercase().as_str(), rest) {
        ("calendar", [one, day]) => SafeClue::Calendar { wheel: wheel(one)?, day: field.number(day)? },
        ("note", [one, digits]) => match *digits.as_bytes() {
            [digit @ b'0'..=b'9', b'_'] => {
                SafeClue::Note { wheel: wheel(one)?, digit: digit - b'0', is_first: true }
            }
            [b'_', digit @ b'0'..=b'9'] => {
                SafeClue::Note { wheel: wheel(one)?, digit: digit - b'0', is_first: false }
            }
            _ => return Err(malformed()),
        },
        ("ledger", [one, other, total]) => {
            SafeClue::Ledger { wheels: pair(one, other)?, total: field.number(total)? }
        }
        ("telegram", [high, low, gap]) => {
            SafeClue::Telegram { wheels: pair(high, low)?, gap: field.number(gap)? }
        }
        ("mirror", [one, other]) => SafeClue::Mirror { wheels: pair(one, other)? },
        ("scales", [high, low]) => SafeClue::Scales { wheels: pair(high, low)? },
        ("prints", numbers) => {
            let numbers: BTreeSet<u8> =
                numbers.iter().map(|word| field.number(word)).collect::<Result<_, _>>()?;
            SafeClue::Prints { numbers: numbers.into_iter().collect() }
        }
        _ => return Err(malformed()),
    })
}

fn spell(field: &Field) -> Result<SafeSpell, Fault> {
    match field.words().collect::<Vec<_>>()[..] {
        [kind, seconds] => Ok(SafeSpell { kind: field.word(kind)?, seconds: field.number(seconds)? }),
        _ => Err(field.fault(msg!("safe-spell-form"))),
    }
}
