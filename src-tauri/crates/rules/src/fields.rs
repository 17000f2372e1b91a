//! Levels written as `key: value` lines, which either spell a level out or name a seed.

use std::str::FromStr;

use serde::de::{DeserializeOwned, value::StrDeserializer};

use crate::{
    game::{Difficulty, Fault},
    rng::Rng,
};

/// How much of a bad line a message repeats.
const QUOTED_CHARS: usize = 80;

/// One line of a level.
pub(crate) struct Field<'a> {
    /// What comes before the colon, in lower case.
    pub key: String,
    pub value: &'a str,
}

impl Field<'_> {
    /// A refusal that quotes this line.
    pub fn fault(&self, why: impl std::fmt::Display) -> Fault {
        Fault(format!(
            "The line \"{:.QUOTED_CHARS$}: {:.QUOTED_CHARS$}\" cannot be read. {why}",
            self.key, self.value
        ))
    }

    /// The value, split at spaces, commas and semicolons.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.value.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|word| !word.is_empty())
    }

    pub fn number<T: FromStr>(&self, word: &str) -> Result<T, Fault> {
        word.parse().map_err(|_| {
            self.fault(format_args!("\"{word:.QUOTED_CHARS$}\" is not a whole number that fits."))
        })
    }

    /// The variant of an enum that `word` names in JSON.
    pub fn word<T: DeserializeOwned>(&self, word: &str) -> Result<T, Fault> {
        T::deserialize(StrDeserializer::<serde::de::value::Error>::new(&word.to_lowercase()))
            .map_err(|error| self.fault(format_args!("It has an {error}.")))
    }
}

/// Every line that is neither blank nor a note, which starts with `#`.
pub(crate) fn read(text: &str) -> Result<Vec<Field<'_>>, Fault> {
    let lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .map(|line| match line.split_once(':') {
            Some((key, value)) => Ok(Field { key: key.trim().to_lowercase(), value: value.trim() }),
            None => Err(Fault(format!("The line \"{line:.QUOTED_CHARS$}\" needs a colon after its key."))),
        })
        .collect()
}

/// What to generate the level from, if `fields` name a seed.
pub(crate) fn seeded(fields: &[Field]) -> Result<Option<(Rng, Difficulty)>, Fault> {
    let find = |key| fields.iter().find(|field| field.key == key);
    match (find("seed"), find("difficulty"), fields.len()) {
        (None, None, _) => Ok(None),
        (Some(seed), Some(difficulty), 2) => {
            Ok(Some((Rng::from_text(seed.value), difficulty.number::<u8>(difficulty.value)?.try_into()?)))
        }
        _ => Err(Fault::new("A generated level has one seed line, one difficulty line and no others.")),
    }
}
