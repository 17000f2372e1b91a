//! A bomb's text form.

use std::str::FromStr;

use caper_messages::msg;

use super::{
    clue::{BombClue, BombName},
    duo, generate,
    level::{BombLevel, BombVariety, BombWire},
};
use crate::{
    campaign::Headed,
    fields::{self, Field},
    game::Fault,
};

impl FromStr for BombLevel {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let fields = fields::read(Headed::split(text).body)?;
        if let Some((mut rng, difficulty)) = fields::seeded(&fields)? {
            return Ok(generate::level(&mut rng, difficulty));
        }
        let (variety, duo) = (BombVariety::Plain, duo::text::read(&fields)?);
        let mut level = Self { wires: Vec::new(), clues: Vec::new(), sleeved: 0, seconds: 120, variety, duo };
        for (index, field) in fields.iter().enumerate() {
            match field.key.as_str() {
                key @ ("seconds" | "sleeved" | "variety")
                    if fields[..index].iter().any(|above| above.key == key) =>
                {
                    return Err(field.fault(msg!("bomb-line-repeated")));
                }
                "seconds" => level.seconds = field.number(field.value)?,
                "sleeved" => level.sleeved = field.number(field.value)?,
                "variety" => level.variety = field.word(field.value)?,
                "wire" => level.wires.push(wire(field)?),
                "clue" => level.clues.push(clue(field)?),
                key if duo::text::KEYS.contains(&key) => {}
                _ => return Err(field.fault(msg!("bomb-line-unknown"))),
            }
        }
        check_lines(&level, &fields)?;
        level.order().map(|_| level)
    }
}

/// Quotes the line of a fault that has one. Any other lies in the bomb as a whole.
fn check_lines(level: &BombLevel, fields: &[Field]) -> Result<(), Fault> {
    let check = |key: &str, nth: &dyn Fn(usize) -> Result<(), Fault>| {
        let mut lines = fields.iter().filter(|field| field.key == key).enumerate();
        lines.try_for_each(|(index, field)| nth(index).map_err(|why| field.fault(why)))
    };
    level.validate_wire_count()?;
    check("wire", &|index| level.validate_wire(index))?;
    check("sleeved", &|_| level.validate_sleeves())?;
    check("seconds", &|_| level.validate_clock())?;
    check("clue", &|index| level.fact(index + 1, &level.clues[index]).map(drop))?;
    let Some(duo) = &level.duo else { return Ok(()) };
    check("note", &|index| level.fact(index + 1, &duo.note[index].clue).map(drop))
}

fn wire(field: &Field) -> Result<BombWire, Fault> {
    let mut words = field.words();
    Ok(BombWire {
        colour: field.word(words.next().unwrap_or_default())?,
        pattern: field.word(words.next().unwrap_or_default())?,
        route: words.map(|word| field.number(word)).collect::<Result<_, _>>()?,
    })
}

pub(super) fn clue(field: &Field) -> Result<BombClue, Fault> {
    let name = |word| {
        (field.number(word).map(BombName::Terminal))
            .or_else(|_| field.word(word).map(BombName::Colour))
            .or_else(|_| field.word(word).map(BombName::Pattern))
            .map_err(|_| field.fault(msg!("bomb-not-a-wire", word = fields::quoted(word))))
    };
    let words = Vec::from_iter(field.words());
    let (claim, condition) = match words.iter().position(|word| word.eq_ignore_ascii_case("if")) {
        None => (&words[..], None),
        Some(at) => match words[at + 1..] {
            [early, link, late] if link.eq_ignore_ascii_case("before") => {
                (&words[..at], Some([name(early)?, name(late)?]))
            }
            _ => return Err(field.fault(msg!("bomb-condition-form"))),
        },
    };
    let rule = field.word(claim.first().copied().unwrap_or_default())?;
    let wires = claim.iter().skip(1).map(|&word| name(word)).collect::<Result<_, _>>()?;
    Ok(BombClue { rule, wires, condition })
}
