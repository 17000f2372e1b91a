//! What follows from clues and notches, taking one clue at a time as a person does. It never guesses.

use super::{
    SafeRoom,
    clue::{Numbers, set_of},
};
use crate::safe::{level::SafeWheel, pack::NUMBERS};

/// Something that a player may know.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fact {
    /// All the notches of a wheel.
    Heard(usize),
    /// The clue at an index.
    Clue(usize),
    /// A wheel's number.
    Known(usize),
}

/// A room together with its lock.
#[derive(Clone, Copy)]
pub(in crate::safe) struct Case<'a> {
    pub room: &'a SafeRoom,
    pub wheels: &'a [SafeWheel],
    /// Whether the first number is known from the start.
    is_noted: bool,
}

impl<'a> Case<'a> {
    pub fn new(room: &'a SafeRoom, wheels: &'a [SafeWheel]) -> Self {
        Self { room, wheels, is_noted: false }
    }

    pub fn with_note(self, is_noted: bool) -> Self {
        Self { is_noted, ..self }
    }

    /// The fewest wheels to drill beside `drilled` that leave one combination, if the holes suffice.
    pub fn holes_to_add(self, drilled: &[usize]) -> Option<Vec<usize>> {
        let spare = usize::from(self.room.holes).checked_sub(drilled.len())?;
        let count = self.wheels.len();
        (0..1 << count)
            .map(|choice: usize| Vec::from_iter((0..count).filter(|wheel| choice >> wheel & 1 == 1)))
            .filter(|added| added.len() <= spare)
            .filter(|added| self.counts(&[drilled, added].concat()).iter().all(|&left| left == 1))
            .min_by_key(Vec::len)
    }

    /// How many numbers each wheel could still have, after all the clues, any note and the wheels in `heard`.
    pub(super) fn counts(self, heard: &[usize]) -> Vec<u32> {
        let mut facts = self.facts(heard);
        facts.extend(self.is_noted.then_some(Fact::Known(0)));
        self.options(&facts).into_iter().map(Numbers::count_ones).collect()
    }

    pub(super) fn facts(self, heard: &[usize]) -> Vec<Fact> {
        heard.iter().copied().map(Fact::Heard).chain((0..self.room.clues.len()).map(Fact::Clue)).collect()
    }

    /// The numbers that `facts` leave to each wheel.
    pub(super) fn options(self, facts: &[Fact]) -> Vec<Numbers> {
        let mut options = vec![set_of(0..NUMBERS); self.wheels.len()];
        // Every round but the last strikes out a number, so there are a few hundred at the very most.
        loop {
            let before = options.clone();
            for &fact in facts {
                match fact {
                    Fact::Heard(wheel) => options[wheel] &= set_of(self.wheels[wheel].notches()),
                    Fact::Clue(index) => self.room.clues[index].narrow(&mut options),
                    Fact::Known(wheel) => options[wheel] &= set_of([self.wheels[wheel].gate]),
                }
            }
            if options == before {
                return options;
            }
        }
    }
}
