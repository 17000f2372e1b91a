//! A lock within earshot of a watchman, who keeps to a timetable.
//!
//! He hears a fast dial, and the clunk of a wheel that is picked up at any speed. Cover hides both,
//! and deafens the stethoscope. So pick-ups belong under cover, and listening in the quiet between.

mod generate;
#[cfg(test)]
mod tests;
mod watchman;

use std::ops::RangeInclusive;

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::watchman::SafeWatch;
pub(super) use self::{generate::generate, watchman::Watchman};
use super::level::Flaw;

pub(super) const MOST_SPELLS: usize = 24;
pub(super) const SECONDS: RangeInclusive<u8> = 1..=30;
pub(super) const HEARINGS: RangeInclusive<u8> = 50..=200;

/// A watchman's night. None of it is secret.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct SafePatrol {
    /// The timetable, from the first move. When it ends, he walks in.
    pub spells: Vec<SafeSpell>,
    /// How much he makes of a noise, in percent.
    pub hearing: u8,
    /// The most seconds that earn the third star.
    pub par: u16,
}

/// One entry of a timetable.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct SafeSpell {
    /// What goes on.
    pub kind: SafeSpellKind,
    /// For how long.
    pub seconds: u8,
}

/// What goes on outside the door.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SafeSpellKind {
    /// He is down the corridor.
    Away,
    /// He is at the door.
    Near,
    /// A clock strikes, which is cover.
    Clock,
    /// A train passes, which is cover.
    Train,
}

impl SafeSpellKind {
    /// Whether it drowns every other sound.
    pub fn is_cover(self) -> bool {
        matches!(self, Self::Clock | Self::Train)
    }
}

impl SafePatrol {
    /// One spell of cover is enough for a player who knows the combination, so every valid patrol can be beaten.
    pub(super) fn validate(&self) -> Result<(), Flaw> {
        if self.spells.len() > MOST_SPELLS {
            return Err(Flaw::at("spell", MOST_SPELLS, msg!("safe-spell-count", most = MOST_SPELLS)));
        }
        if let Some(index) = self.spells.iter().position(|spell| !SECONDS.contains(&spell.seconds)) {
            return Err(Flaw::at("spell", index, msg!("safe-spell-range", most = *SECONDS.end())));
        }
        if !self.spells.iter().any(|spell| spell.kind.is_cover()) {
            return Err(Flaw::at("spell", 0, msg!("safe-no-cover")));
        }
        if !HEARINGS.contains(&self.hearing) {
            let (least, most) = HEARINGS.into_inner();
            return Err(Flaw::at("hearing", 0, msg!("safe-hearing-range", least, most)));
        }
        Ok(())
    }
}

/// How long `spells` last together.
pub(super) fn seconds_of(spells: &[SafeSpell]) -> u16 {
    spells.iter().fold(0, |sum, spell| sum.saturating_add(spell.seconds.into()))
}
