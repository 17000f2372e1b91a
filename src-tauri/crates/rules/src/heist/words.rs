//! The words after the colon, in a line of a level's text.

use std::{fmt, iter::Peekable, str::FromStr};

use caper_messages::{Message, msg};
use strum::VariantArray;

use super::{Cell, Circuit, Facing, Wiring, level::MOST_OF_A_KIND};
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
        self.word(wanted, |word| word.parse().ok())
    }

    /// The one of `choices` that the next word names.
    pub fn one_of<T: Copy + Into<&'static str>>(&mut self, choices: &[T]) -> Result<T, Fault> {
        let names = Vec::from_iter(choices.iter().map(|&choice| choice.into())).join(", ");
        let find = |word: &str| choices.iter().copied().find(|&it| it.into().eq_ignore_ascii_case(word));
        self.word(msg!("heist-text-a-choice", names), find)
    }

    fn word<T>(&mut self, wanted: Message, read: impl FnOnce(&str) -> Option<T>) -> Result<T, Fault> {
        let Some(word) = self.0.next() else { return Err(msg!("heist-text-ends", wanted).into()) };
        read(word).ok_or_else(|| msg!("heist-text-wrong-word", word = quoted(word), wanted).into())
    }

    /// A switch's circuit.
    pub fn circuit(&mut self) -> Result<Circuit, Fault> {
        self.one_of(&Circuit::VARIANTS[..Circuit::SWITCHED])
    }

    /// Two cells with `to` between them, or one for both.
    pub fn span(&mut self) -> Result<(Cell, Cell), Fault> {
        let from = self.cell()?;
        Ok((from, if self.take("to") { self.cell()? } else { from }))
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

    /// Like [`Words::settings`], with `when` and `unless` anywhere among them.
    pub fn settings_and_wiring<const N: usize>(
        &mut self,
        mut settings: [(&str, &mut u8); N],
    ) -> Result<Wiring, Fault> {
        let mut wiring = Wiring::default();
        loop {
            self.settings(settings.each_mut().map(|(name, value)| (*name, &mut **value)))?;
            if wiring.when.is_none() && self.take("when") {
                wiring.when = Some(self.one_of(Circuit::VARIANTS)?);
            } else if wiring.unless.is_none() && self.take("unless") {
                wiring.unless = Some(self.one_of(Circuit::VARIANTS)?);
            } else {
                return Ok(wiring);
            }
        }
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
