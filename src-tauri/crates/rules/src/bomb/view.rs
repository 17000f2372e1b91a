//! All that the page is told about a bomb. The order is not in it.

use serde::Serialize;
use ts_rs::TS;

use super::{
    clue::{BombClue, BombColour, BombPattern},
    duo::{BombCasing, BombLamp},
    level::BombVariety,
    tangle::BombPoint,
};

/// A bomb with its lid off.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BombScene {
    /// The board's width and height.
    pub size: BombPoint,
    /// The wires, the lowest first.
    pub wires: Vec<BombDrawnWire>,
    /// The index of the point at which each wire enters its sleeve, if there are sleeves.
    pub sleeve: Option<usize>,
    /// The note.
    pub clues: Vec<BombClue>,
    /// For each clue, the index of the wire that each of its names points to, its condition's last.
    pub named_wires: Vec<Vec<usize>>,
    /// The time on the clock at the start.
    pub seconds: u32,
    /// What a wrong cut takes off the clock.
    pub penalty_seconds: u32,
    /// The time to leave on the clock for the third star.
    pub spare_seconds: u32,
    /// The wrong cut that sets it off.
    pub strikes: u8,
    /// What kind of note it has, unless that is plain.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub variety: Option<BombVariety>,
    /// What the note of a bomb for two asks about. The clues are then those in its lid.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub casing: Option<BombCasing>,
}

/// A wire as it lies on the board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BombDrawnWire {
    /// Its colour.
    pub colour: BombColour,
    /// Its pattern.
    pub pattern: BombPattern,
    /// The terminal that it ends on, for players who cannot trace it by eye.
    pub terminal: u8,
    /// Its curve, from socket to terminal.
    pub points: Vec<BombPoint>,
}

/// A bomb as it stands.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct BombView {
    /// Seconds on the clock, rounded up. Absent once the player has chosen to play untimed.
    pub seconds_left: Option<u32>,
    /// Wrong cuts so far.
    pub strikes: u8,
    /// For each wire that is cut, the index of the point after which it parts.
    pub cuts: Vec<Option<usize>>,
    /// For each clue, whether all its wires are cut.
    pub spent: Vec<bool>,
    /// Its lamp, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lamp: Option<BombLamp>,
    /// The index of the false clue, once the bomb is defused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lie: Option<usize>,
    /// The cut that set it off.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub blunder: Option<BombBlunder>,
}

/// A cut that set a bomb off.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct BombBlunder {
    /// The wire's index.
    pub wire: usize,
    /// The index of a clue that forbade it outright. Never given where a clue may be false, since it would clear that one.
    pub line: Option<usize>,
}

/// Something that the bomb does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum BombEvent {
    /// The right wire parts.
    Cut {
        /// Its index.
        wire: usize,
        /// Where.
        at: BombPoint,
    },
    /// The wrong wire throws the cutters off, and stays whole.
    Sparked {
        /// Its index.
        wire: usize,
        /// Where.
        at: BombPoint,
    },
    /// A swipe crossed several wires, and cut none.
    Snagged,
    /// A swipe crossed no wire, or slid along one.
    Missed,
    /// The clock shows a second less.
    Second {
        /// What it now shows.
        left: u32,
    },
    /// The last wire is cut.
    Defused,
    /// Time or luck ran out.
    Exploded,
}
