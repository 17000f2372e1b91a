//! A lock whose notches all sound alike, in a room that tells which of them are the gates.
//!
//! The door is deaf until a hole is drilled to a wheel, and there are fewer holes than wheels. A
//! budget of turns alone would not ration the ear, since dialling carries every wheel past its gate.

mod clue;
mod deduce;
mod generate;
mod hint;
mod notes;
#[cfg(test)]
mod tests;

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::{clue::SafeClue, hint::SafeHint, notes::SafeNote};
pub(super) use self::{deduce::Case, generate::generate, notes::Notes};
use super::{
    level::{Flaw, SafeWheel},
    pack::TURN,
    solve,
};

pub(super) const MOST_CLUES: usize = 6;

/// What the room tells of a lock, and how much may be found by ear. None of it is secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct SafeRoom {
    /// The things that lie about. Each tells the truth.
    pub clues: Vec<SafeClue>,
    /// How many wheels may be drilled, and so heard.
    pub holes: u8,
    /// The turns of the dial after which the time lock shuts.
    pub turns: u8,
}

impl SafeRoom {
    /// Refuses a room that lies, or that leaves the combination to luck.
    pub(super) fn validate(&self, wheels: &[SafeWheel]) -> Result<(), Flaw> {
        if !(1..=MOST_CLUES).contains(&self.clues.len()) {
            return Err(Flaw::at("clue", MOST_CLUES, msg!("safe-clue-count", most = MOST_CLUES)));
        }
        let gates: Vec<u8> = wheels.iter().map(|wheel| wheel.gate).collect();
        for (index, clue) in self.clues.iter().enumerate() {
            clue.check(&gates).map_err(|why| Flaw::at("clue", index, why))?;
        }
        if usize::from(self.holes) >= wheels.len() {
            return Err(Flaw::at("holes", 0, msg!("safe-hole-count")));
        }
        let Some(holes) = Case::new(self, wheels).holes_to_add(&[]) else {
            return Err(Flaw::at("holes", 0, msg!("safe-clues-unsettled", holes = self.holes)));
        };
        let dialling: i32 = solve::legs(wheels).map(|leg| leg.length()).sum();
        let least = dialling.unsigned_abs().div_ceil(TURN as u32) + u32::from(!holes.is_empty());
        if u32::from(self.turns) < least {
            return Err(Flaw::at("turns", 0, msg!("safe-too-few-turns", least)));
        }
        Ok(())
    }
}
