//! The text form of a level: `field: value` lines, described in docs/reference/other-levels.md.

use std::{collections::HashSet, str::FromStr};

use caper_messages::msg;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use super::{
    PickpocketLevel, PickpocketMark, PickpocketPocket,
    forks::{
        self,
        plan::{FoldPlan, ForksPlan, WayPlan},
    },
    generate,
    geometry::Point,
    level::{PocketPlan, TAP, within},
    swap::plan::SwapPlan,
};
use crate::{
    campaign::Headed,
    fields::{self, Field, quoted},
    game::Fault,
    rng::Rng,
};

/// The fields that each pocket sets for itself.
const POCKET_FIELDS: [&str; 7] = ["width", "path", "bells", "streets", "decoys", "bays", "give"];
/// The fields that add one more of something each time.
const REPEATED_FIELDS: [&str; 2] = ["way", "fold"];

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
            tap: None,
            pockets: Vec::new(),
        };

        let mut above = HashSet::new();
        let mut pocket_lines = Vec::new();
        let in_line = |number: usize, fault: Fault| fields::on_line(lines_above + number, fault);
        for (number, line) in fields::lines(body) {
            level.read(line, &mut above).map_err(|fault| in_line(number, fault))?;
            pocket_lines.resize(level.pockets.len(), number);
        }
        level.validate_coat()?;
        for (index, number) in pocket_lines.into_iter().enumerate() {
            level.check_winnable(index).map_err(|fault| in_line(number, fault))?;
        }
        Ok(level)
    }
}

impl PickpocketLevel {
    /// Refuses a pocket whose idea cannot be carried out. This costs far less than solving it.
    pub(super) fn check_winnable(&self, index: usize) -> Result<(), Fault> {
        self.validate_pocket(index)?;
        let pocket = PickpocketPocket::sewn(&self.pockets[index]);
        match (&pocket.forks, &pocket.swap) {
            (Some(forks), _) if !forks::route::can_be_left(&pocket, forks, self.tap_price()) => {
                Err(Fault::new(msg!("pickpocket-streets-too-short")))
            }
            (_, Some(swap)) if !swap.can_be_level(&pocket) => Err(Fault::new(msg!("pickpocket-never-level"))),
            _ => Ok(()),
        }
    }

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
        self.validate_mark()?;
        if field == "pocket" {
            above.retain(|field| !POCKET_FIELDS.contains(&field.as_str()));
        } else if above.contains(&field) && !REPEATED_FIELDS.contains(&field.as_str()) {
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
            "tap" => {
                let price = number(value)?;
                within(msg!("pickpocket-range-tap"), price, TAP)?;
                self.tap = Some(price);
            }
            "pocket" => self.pockets.push(PocketPlan::new(named(value)?, 190, Vec::new())),
            "width" => self.last_pocket()?.width = number(value)?,
            "bells" => self.last_pocket()?.bells = numbers(value)?,
            "path" => self.last_pocket()?.path = points(value)?,
            "streets" => self.forks()?.streets = numbers(value)?,
            "way" => {
                let way = WayPlan { path: points(value)?, folds: Vec::new() };
                way.validate()?;
                self.forks()?.ways.push(way);
            }
            "fold" => {
                let way = self.forks()?.ways.last_mut();
                let way = way.ok_or_else(|| Fault::new(msg!("pickpocket-fold-outside-way")))?;
                way.folds.push(fold(value)?);
                way.validate()?;
            }
            "decoys" => self.swap()?.decoys = words(value).map(named).collect::<Result<_, _>>()?,
            "bays" => self.swap()?.bays = points(value)?,
            "give" => self.swap()?.give = number(value)?,
            _ => return Err(Fault::new(msg!("pickpocket-field-unknown", field = quoted(field)))),
        }
        Ok(())
    }

    fn last_pocket(&mut self) -> Result<&mut PocketPlan, Fault> {
        self.pockets.last_mut().ok_or_else(|| Fault::new(msg!("pickpocket-field-outside-pocket")))
    }

    fn forks(&mut self) -> Result<&mut ForksPlan, Fault> {
        Ok(self.last_pocket()?.forks.get_or_insert_default())
    }

    fn swap(&mut self) -> Result<&mut SwapPlan, Fault> {
        Ok(self.last_pocket()?.swap.get_or_insert_default())
    }
}

fn number<T: FromStr>(text: &str) -> Result<T, Fault> {
    text.parse().map_err(|_| Fault::new(msg!("pickpocket-not-a-number", text = quoted(text))))
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty())
}

fn numbers(text: &str) -> Result<Vec<i32>, Fault> {
    words(text).map(number).collect()
}

fn points(text: &str) -> Result<Vec<Point>, Fault> {
    let numbers = numbers(text)?;
    let (pairs, []) = numbers.as_chunks() else {
        return Err(Fault::new(msg!("pickpocket-path-odd")));
    };
    Ok(pairs.iter().map(|&[x, y]| Point(x, y)).collect())
}

fn fold(text: &str) -> Result<FoldPlan, Fault> {
    let text = text.to_lowercase();
    match Vec::from_iter(words(&text))[..] {
        [state @ ("open" | "shut")] => Ok(FoldPlan::half_way(state == "open")),
        [state @ ("open" | "shut"), place] => Ok(FoldPlan { open: state == "open", place: number(place)? }),
        _ => Err(Fault::new(msg!("pickpocket-fold-form"))),
    }
}

fn named<T: DeserializeOwned>(name: &str) -> Result<T, Fault> {
    T::deserialize(quoted(name).to_lowercase().into_deserializer()).map_err(|error: value::Error| {
        Fault::new(msg!(
            "pickpocket-unknown-word",
            choices = error.to_string().replace("unknown variant ", "")
        ))
    })
}
