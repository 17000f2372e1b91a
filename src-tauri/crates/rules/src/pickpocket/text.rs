//! The text form of a level: `field: value` lines, described in docs/reference/other-levels.md.

use std::{collections::HashSet, str::FromStr};

use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::{PickpocketLevel, PickpocketMark, generate, geometry::Point, level::PocketPlan};
use crate::{campaign::Headed, game::Fault, rng::Rng};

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
        let lines = (lines_above + 1..).zip(body.lines().map(str::trim));
        let mut above = HashSet::new();
        for (number, line) in lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#')) {
            level.read(line, &mut above).map_err(|fault| Fault(format!("Line {number}: {fault}")))?;
        }
        level.validate()?;
        Ok(level)
    }
}

impl PickpocketLevel {
    /// Reads a line that follows the fields in `above`.
    fn read(&mut self, line: &str, above: &mut HashSet<String>) -> Result<(), Fault> {
        let (field, value) =
            line.split_once(':').ok_or_else(|| Fault::new("Write it as \"field: value\"."))?;
        let field = field.trim().to_lowercase();
        if field == "difficulty" && above.iter().any(|field| field != "seed") {
            return Err(Fault::new("The difficulty sets every field, so only the seed may come before it."));
        }
        if field == "seed" && above.contains("difficulty") {
            return Err(Fault::new("The seed must come before the difficulty."));
        }
        self.set(&field, value.trim())?;
        if field == "pocket" {
            above.retain(|field| !POCKET_FIELDS.contains(&field.as_str()));
        } else if above.contains(&field) {
            return Err(Fault(format!("An earlier line has already set the {field}.")));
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
                    return Err(Fault::new("The path's last point has an x but no y."));
                };
                self.last_pocket()?.path = pairs.iter().map(|&[x, y]| Point(x, y)).collect();
            }
            _ => return Err(Fault(format!("A pickpocket level has no field called \"{field:.80}\"."))),
        }
        Ok(())
    }

    fn last_pocket(&mut self) -> Result<&mut PocketPlan, Fault> {
        self.pockets.last_mut().ok_or_else(|| Fault::new("This field belongs under a \"pocket\" line."))
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, Fault> {
    text.parse().map_err(|_| Fault(format!("\"{text:.80}\" is not a whole number that fits here.")))
}

fn numbers(text: &str) -> Result<Vec<i32>, Fault> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';');
    words.filter(|word| !word.is_empty()).map(number).collect()
}

fn named<T: DeserializeOwned>(name: &str) -> Result<T, Fault> {
    T::deserialize(format!("{name:.80}").to_lowercase().into_deserializer()).map_err(|error: value::Error| {
        Fault(format!("{}.", error.to_string().replace("unknown variant", "There is no")))
    })
}
