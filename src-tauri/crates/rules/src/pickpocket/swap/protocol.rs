//! What a player sees of `swap`.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::pickpocket::PickpocketPoint;

/// What can be left in an item's place.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PickpocketDecoyKind {
    /// As heavy as any item.
    Spoon,
    /// Twice as heavy.
    Soap,
    /// A bag of lead shot, three times as heavy.
    Shot,
}

/// A decoy on offer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PickpocketDecoy {
    /// What it is.
    pub kind: PickpocketDecoyKind,
    /// In items.
    pub weight: i32,
    /// The y at which it and the item, side by side, are exactly level.
    pub meets_at: i32,
}

/// A pocket's decoys and bays.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PickpocketSwap {
    /// The choice. The first is in hand until another is chosen.
    pub decoys: Vec<PickpocketDecoy>,
    /// Where the decoy starts.
    pub start: PickpocketPoint,
    /// The centres of the round places where the two can pass.
    pub bays: Vec<PickpocketPoint>,
    /// From cloth to cloth.
    pub bay_width: i32,
    /// How far the item alone can rise or sink before the mark feels it.
    pub give: i32,
}

/// The decoy and the weight at this moment.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct PickpocketBalance {
    /// The index of the decoy in play.
    pub chosen: usize,
    /// Its centre, sway included.
    pub decoy: PickpocketPoint,
    /// Whether a move goes to the decoy and not the item.
    pub holds_decoy: bool,
    /// Below zero the pocket is light, and above it heavy. Past 100 either way, the mark feels it.
    pub tilt: i32,
    /// The least and greatest y to which the thing in hand can go unfelt.
    pub level_between: [i32; 2],
    /// The index of the bay that the other thing rests in.
    pub parked_in: Option<usize>,
}
