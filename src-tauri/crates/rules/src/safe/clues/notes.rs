//! What the player has found out about each wheel, and what they make of it.

use caper_messages::msg;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    game::Fault,
    safe::{
        level::SafeWheel,
        pack::{NUMBER, NUMBERS, Sweep},
        view::SafeEvent,
    },
};

/// What is known of one wheel of a lock with clues.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SafeNote {
    /// The number that the player takes it to have.
    pub pencil: Option<u8>,
    /// Whether it can be heard.
    pub is_drilled: bool,
    /// The notches that were heard, in rising order.
    pub heard: Vec<u8>,
    /// How many more it has, once it is drilled.
    pub unheard: usize,
}

/// A note for each wheel. A lock without clues has none.
#[derive(Debug, Clone, Default)]
pub(in crate::safe) struct Notes {
    pub wheels: Vec<SafeNote>,
    holes_left: u8,
}

impl Notes {
    pub fn new(wheels: usize, holes: u8) -> Self {
        Self { wheels: vec![SafeNote::default(); wheels], holes_left: holes }
    }

    pub fn pencil(&mut self, wheel: usize, number: Option<u8>) -> Result<(), Fault> {
        let note = self.wheels.get_mut(wheel).filter(|_| number < Some(NUMBERS));
        note.ok_or_else(|| Fault::new(msg!("safe-cannot-pencil")))?.pencil = number;
        Ok(())
    }

    pub fn drill(&mut self, wheel: usize, lock: &[SafeWheel]) -> Result<(), Fault> {
        let note = self.wheels.get_mut(wheel).filter(|note| !note.is_drilled && self.holes_left > 0);
        let note = note.ok_or_else(|| Fault::new(msg!("safe-cannot-drill")))?;
        note.is_drilled = true;
        note.unheard = lock[wheel].notches().len();
        self.holes_left -= 1;
        Ok(())
    }

    /// The drilled wheels among the last `turning`.
    pub fn audible(&self, turning: usize) -> impl Iterator<Item = usize> {
        (0..self.wheels.len()).rev().take(turning).filter(|&wheel| self.wheels[wheel].is_drilled)
    }

    pub fn listen(&mut self, lock: &[SafeWheel], sweep: Sweep, tolerance: i32, events: &mut Vec<SafeEvent>) {
        for wheel in Vec::from_iter(self.audible(sweep.turning)) {
            for number in lock[wheel].notches() {
                if !sweep.enters(i32::from(number) * NUMBER, tolerance) {
                    continue;
                }
                events.push(SafeEvent::Notch { wheel, number });
                let note = &mut self.wheels[wheel];
                if let Err(place) = note.heard.binary_search(&number) {
                    note.heard.insert(place, number);
                    note.unheard -= 1;
                }
            }
        }
    }
}
