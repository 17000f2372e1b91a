//! The lines that a bomb for two adds to a level's text.

use caper_messages::msg;
use serde::Deserialize;

use super::{BombCasing, BombDuo, BombFlash, BombLine, BombSign};
use crate::{bomb::text::clue, fields::Field, game::Fault};

pub(in crate::bomb) const KEYS: [&str; 5] = ["serial", "cells", "maker", "lamp", "note"];

/// Reads the fields that have one of [`KEYS`], if there are any.
pub(in crate::bomb) fn read(fields: &[Field]) -> Result<Option<BombDuo>, Fault> {
    if !fields.iter().any(|field| KEYS.contains(&field.key.as_str())) {
        return Ok(None);
    }
    let all = |key: &'static str| fields.iter().filter(move |field| field.key == key);
    let only = |key| match Vec::from_iter(all(key))[..] {
        [] => Err(Fault::new(msg!("duo-line-missing", key))),
        [field] => Ok(field),
        [_, second, ..] => Err(second.fault(msg!("bomb-line-repeated"))),
    };
    let (serial, cells, mark) = (only("serial")?, only("cells")?, only("maker")?);
    Ok(Some(BombDuo {
        casing: BombCasing {
            serial: serial.number(serial.value)?,
            cells: cells.number(cells.value)?,
            mark: mark.word(mark.value)?,
        },
        lamp: all("lamp").map(flash).collect::<Result<_, _>>()?,
        note: all("note").map(line).collect::<Result<_, _>>()?,
        origin: None,
    }))
}

fn flash(field: &Field) -> Result<BombFlash, Fault> {
    let [after, suit] = Vec::from_iter(field.words())[..] else {
        return Err(field.fault(msg!("duo-lamp-words")));
    };
    Ok(BombFlash { after: field.number(after)?, suit: field.word(suit)? })
}

fn line(field: &Field) -> Result<BombLine, Fault> {
    let part = |value| Field { key: field.key.clone(), value: str::trim(value) };
    Ok(match field.value.split_once('|') {
        Some((before, after)) => BombLine { sign: Some(sign(&part(before))?), clue: clue(&part(after))? },
        None => BombLine { sign: None, clue: clue(field)? },
    })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Part {
    Serial,
    Cells,
    Maker,
    End,
    Lamp,
}

fn sign(field: &Field) -> Result<BombSign, Fault> {
    let mut words = field.words();
    let part = field.word(words.next().unwrap_or_default())?;
    Ok(match (part, &Vec::from_iter(words)[..]) {
        (Part::Serial, [parity]) => BombSign::Serial(field.word(parity)?),
        (Part::Cells, [cells]) => BombSign::Cells(field.number(cells)?),
        (Part::Maker, [mark]) => BombSign::Mark(field.word(mark)?),
        (Part::End, [colour, parity]) => BombSign::End(field.word(colour)?, field.word(parity)?),
        (Part::Lamp, [suit]) => BombSign::Lamp(field.word(suit)?),
        _ => return Err(field.fault(msg!("duo-sign-words"))),
    })
}
