//! What a player sees of `forks`.

use serde::Serialize;
use ts_rs::TS;

use crate::pickpocket::PickpocketPoint;

/// A pocket's short cuts, and the streets that the mark walks while it is picked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct PickpocketForks {
    /// Each joins two points of the pocket's spine.
    pub ways: Vec<PickpocketWay>,
    /// The folds of all the ways.
    pub folds: Vec<PickpocketFold>,
    /// When the mark turns each corner, in milliseconds of walking from the first move.
    pub corners: Vec<u32>,
    /// When the mark reaches into the pocket, likewise.
    pub millis: u32,
}

/// A short cut: all that lies within half its width of its spine.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct PickpocketWay {
    /// From cloth to cloth.
    pub width: i32,
    /// The middle line.
    pub spine: Vec<PickpocketPoint>,
}

/// A fold, which nothing passes while it is shut.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PickpocketFold {
    /// The index of the way that it lies across.
    pub way: usize,
    /// Where it meets the cloth on each side.
    pub ends: [PickpocketPoint; 2],
    /// Whether it is open until the folds first swap over.
    pub starts_open: bool,
}

/// The mark's walk at this moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PickpocketStreet {
    /// How long the mark has walked since the first move in this pocket. Halts do not count.
    pub millis: u32,
    /// Until the next corner, if there is one.
    pub millis_to_corner: Option<u32>,
    /// Whether every fold is the opposite of how it started.
    pub swapped: bool,
    /// The lasting suspicion that the next tap would add, in percent.
    pub tap_price: i32,
}
