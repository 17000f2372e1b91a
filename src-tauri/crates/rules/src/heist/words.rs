//! The words after the colon, in a line of a level's text.

use std::{fmt, iter::Peekable, str::FromStr};

use caper_messages::{Message, msg};
use strum::VariantArray;

use super::{Cell, Facing, level::MOST_OF_A_KIND};
use crate::game::Fault;

/// The rest of a line.
pub(super) struct Words<'a>(Peekable<Box<dyn Iterator<Item = &'a str> + 'a>>);

impl<'a> Words<'a> {
    pub fn new(value: &'a str) -> Self {
        let is_gap = |symbol: char| symbol.is_whitespace() || ",;()".contains(symbol);
        let words: Box<dyn Iterator<Item = _>> =
            Box::new(value.split(is_gap).filter(|word| !word.is_empty()));
        Self(words.peekable())
    }

    /// Steps over the next word if it is this one.
    pub fn take(&mut self, keyword: &str) -> bool {
        self.0.next_if(|word| word.eq_ignore_ascii_case(keyword)).is_some()
    }

    pub fn number<T: FromStr>(&mut self, wanted: Message) -> Result<T, Fault> {
        let Some(word) = self.0.next() else { return Err(msg!("heist-text-ends", wanted).into()) };
        word.parse().map_err(|_| msg!("heist-text-wrong-word", word = quoted(word), wanted).into())
    }

    pub fn cell(&mut self) -> Result<Cell, Fault> {
        Ok(Cell(self.number(msg!("heist-text-a-column"))?, self.number(msg!("heist-text-a-row"))?))
    }

    pub fn looks(&mut self) -> Vec<Facing> {
        const NAMES: [&str; 8] =
            ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
        self.take("looks");
        let mut next = || {
            let mut facings = Facing::VARIANTS.iter().copied();
            facings.find(|&facing| self.take(&format!("{facing:?}")) || self.take(NAMES[facing as usize]))
        };
        // One past the limit is enough for the level to be refused.
        std::iter::from_fn(&mut next).take(MOST_OF_A_KIND + 1).collect()
    }

    /// Reads `name number` pairs in any order.
    pub fn settings<const N: usize>(&mut self, settings: [(&str, &mut u8); N]) -> Result<(), Fault> {
        while let Some(index) = settings.iter().position(|(name, _)| self.take(name)) {
            *settings[index].1 = self.number(msg!("heist-text-a-setting"))?;
        }
        Ok(())
    }

    pub fn end(mut self) -> Result<(), Fault> {
        self.0.next().map_or(Ok(()), |word| Err(msg!("heist-text-spare-word", word = quoted(word)).into()))
    }
}

/// As much of a bad word as a message repeats.
pub(super) fn quoted(word: &str) -> String {
    format!("{word:.40}")
}

/// Displays what [`Words::looks`] reads, after a space.
pub(super) struct Looks<'a>(pub &'a [Facing]);

impl fmt::Display for Looks<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if self.0.is_empty() { "" } else { " looks" })?;
        self.0.iter().try_for_each(|facing| write!(out, " {facing:?}"))
    }
}
