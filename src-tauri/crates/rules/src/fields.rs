//! Levels written as `key: value` lines, which either spell a level out or name a seed.

use std::str::FromStr;

use caper_messages::{Argument, msg};
use serde::de::{DeserializeOwned, value::StrDeserializer};

use crate::{
    game::{Difficulty, Fault},
    rng::Rng,
};

/// As much of a bad line as a message repeats.
pub(crate) fn quoted(text: &str) -> String {
    format!("{text:.80}")
}

/// A refusal that names its line by `number`.
pub(crate) fn on_line(number: usize, why: impl Into<Argument>) -> Fault {
    Fault::new(msg!("field-on-line", number, why))
}

/// One line of a level.
pub(crate) struct Field<'a> {
    /// What comes before the colon, in lower case.
    pub key: String,
    pub value: &'a str,
}

impl<'a> Field<'a> {
    /// Splits `line` at its first colon, if it has one.
    pub fn of(line: &'a str) -> Option<Self> {
        let (key, value) = line.split_once(':')?;
        Some(Self { key: key.trim().to_lowercase(), value: value.trim() })
    }

    /// A refusal that quotes this line.
    pub fn fault(&self, why: impl Into<Argument>) -> Fault {
        let (key, value) = (quoted(&self.key), quoted(self.value));
        Fault::new(msg!("field-refused", key, value, why))
    }

    /// The value, split at spaces, commas and semicolons.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.value.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|word| !word.is_empty())
    }

    pub fn number<T: FromStr>(&self, word: &str) -> Result<T, Fault> {
        word.parse().map_err(|_| self.fault(msg!("field-not-a-number", word = quoted(word))))
    }

    /// The variant of an enum that `word` names in JSON.
    pub fn word<T: DeserializeOwned>(&self, word: &str) -> Result<T, Fault> {
        T::deserialize(StrDeserializer::<serde::de::value::Error>::new(&word.to_lowercase()))
            .map_err(|error| self.fault(msg!("field-unknown-word", error = error.to_string())))
    }
}

/// Every line that is neither blank nor a note, which starts with `#`, and its number from 1.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// All the [`lines`] as fields.
pub(crate) fn read(text: &str) -> Result<Vec<Field<'_>>, Fault> {
    let no_colon = |line| Fault::new(msg!("field-no-colon", line = quoted(line)));
    lines(text).map(|(_, line)| Field::of(line).ok_or_else(|| no_colon(line))).collect()
}

/// Whether any line of `text` has this key, which is given in lower case.
pub fn has_key(text: &str, key: &str) -> bool {
    text.lines().filter_map(Field::of).any(|field| field.key == key)
}

/// What to generate the level from, if `fields` name a seed.
pub(crate) fn seeded(fields: &[Field]) -> Result<Option<(Rng, Difficulty)>, Fault> {
    let find = |key| fields.iter().find(|field| field.key == key);
    match (find("seed"), find("difficulty"), fields.len()) {
        (None, None, _) => Ok(None),
        (Some(seed), Some(difficulty), 2) => {
            Ok(Some((Rng::from_text(seed.value), difficulty.number::<u8>(difficulty.value)?.try_into()?)))
        }
        _ => Err(Fault::new(msg!("field-seed-alone"))),
    }
}
