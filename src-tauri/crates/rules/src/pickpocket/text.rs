//! The text form of a level: `field: value` lines, described in docs/reference/other-levels.md.

use std::{collections::HashSet, str::FromStr};

use caper_messages::msg;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::{PickpocketLevel, PickpocketMark, generate, geometry::Point, level::PocketPlan};
use crate::{
    campaign::Headed,
    fields::{self, Field, quoted},
    game::Fault,
    rng::Rng,
};

/// The fields that each pocket sets for itself.
const POCKET_FIELDS: [&str; 3] = ["width", "path", "bells"];

impl FromStr for PickpocketLevel {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let Headed { body, lines_above, .. } = Headed::split(text);
        let mut level = Self {
            mark: PickpocketMark::Banker,
            seed: 0,
            walk: 60,
            sway: 0,
            glance: 0,
            alertness: 100,
            pockets: Vec::new(),
        };

        let mut above = HashSet::new();
        for (number, line) in fields::lines(body) {
            level.read(line, &mut above).map_err(|fault| {
                Fault::new(msg!("pickpocket-in-line", number = lines_above + number, fault))
            })?;
        }
        level.validate()?;
        Ok(level)
    }
}

impl PickpocketLevel {
    /// Reads a line that follows the fields in `above`.
    fn read(&mut self, line: &str, above: &mut HashSet<String>) -> Result<(), Fault> {
        let Field { key: field, value } =
            Field::of(line).ok_or_else(|| Fault::new(msg!("pickpocket-no-colon")))?;

        if field == "difficulty" && above.iter().any(|field| field != "seed") {
            return Err(Fault::new(msg!("pickpocket-difficulty-late")));
        }
        if field == "seed" && above.contains("difficulty") {
            return Err(Fault::new(msg!("pickpocket-seed-late")));
        }
        self.set(&field, value)?;
        if field == "pocket" {
            above.retain(|field| !POCKET_FIELDS.contains(&field.as_str()));
        } else if above.contains(&field) {
            return Err(Fault::new(msg!("pickpocket-field-repeated", field)));
        }
        above.insert(field);
        Ok(())
    }

    fn set(&mut self, field: &str, value: &str) -> Result<(), Fault> {
        match field {
            "seed" => self.seed = number(value)?,
            "difficulty" => {
                let mut rng = Rng::from_text(&self.seed.to_string());
                *self = generate::level(&mut rng, number::<u8>(value)?.try_into()?);
            }
            "mark" => self.mark = named(value)?,
            "walk" => self.walk = number(value)?,
            "sway" => self.sway = number(value)?,
            "glance" => self.glance = number(value)?,
            "alertness" => self.alertness = number(value)?,
            "pocket" => {
                self.pockets.push(PocketPlan {
                    item: named(value)?,
                    width: 190,
                    path: vec![],
                    bells: vec![],
                });
            }
            "width" => self.last_pocket()?.width = number(value)?,
            "bells" => self.last_pocket()?.bells = numbers(value)?,
            "path" => {
                let numbers = numbers(value)?;
                let (pairs, []) = numbers.as_chunks() else {
                    return Err(Fault::new(msg!("pickpocket-path-odd")));
                };
                self.last_pocket()?.path = pairs.iter().map(|&[x, y]| Point(x, y)).collect();
            }
            _ => return Err(Fault::new(msg!("pickpocket-field-unknown", field = quoted(field)))),
        }
        Ok(())
    }

    fn last_pocket(&mut self) -> Result<&mut PocketPlan, Fault> {
        self.pockets.last_mut().ok_or_else(|| Fault::new(msg!("pickpocket-field-outside-pocket")))
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, Fault> {
    text.parse().map_err(|_| Fault::new(msg!("pickpocket-not-a-number", text = quoted(text))))
}

fn numbers(text: &str) -> Result<Vec<i32>, Fault> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    words.filter(|word| !word.is_empty()).map(number).collect()
}

fn named<T: DeserializeOwned>(name: &str) -> Result<T, Fault> {
    T::deserialize(quoted(name).to_lowercase().into_deserializer()).map_err(|error: value::Error| {
        Fault::new(msg!(
            "pickpocket-unknown-word",
            choices = error.to_string().replace("unknown variant ", "")
        ))
    })
}
