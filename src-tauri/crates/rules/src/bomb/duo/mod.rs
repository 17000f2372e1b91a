//! A bomb for two. The defuser has the wires, the casing and the level's own clues, which are scratched
//! inside the lid. The reader has a note, whose lines count or not by what the defuser sees.

mod casing;
pub(super) mod generate;
mod hint;
mod pair;
pub(super) mod proof;
#[cfg(test)]
mod tests;
pub(super) mod text;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub(super) use self::pair::Pair;
pub use self::{
    casing::{BombCasing, BombFlash, BombMark, BombParity, BombSign, BombSuit},
    generate::BombOrigin,
    proof::BombHalves,
};
use super::BombClue;

/// What a bomb for two has beside its wires and the clues in its lid.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct BombDuo {
    /// What the note asks about.
    pub casing: BombCasing,
    /// The lamp's changes, in order.
    pub lamp: Vec<BombFlash>,
    /// The reader's half.
    pub note: Vec<BombLine>,
    /// What it claims to be generated from. If that is true, its note has a short code.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<BombOrigin>,
}

/// One line of the reader's note.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BombLine {
    /// Without one, the line always counts.
    pub sign: Option<BombSign>,
    /// What it says of the order.
    pub clue: BombClue,
}

impl BombLine {
    /// As many as fit on one printed page.
    pub const MOST: usize = 24;
}

/// The lamp of a bomb for two, as it stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BombLamp {
    /// What it has shown. It shows the last of these now.
    pub shown: Vec<BombSuit>,
    /// How many wires were cut when it last changed.
    pub since: Option<u8>,
    /// The cuts to go before it next changes, if it will.
    pub cuts_to_go: Option<usize>,
}
