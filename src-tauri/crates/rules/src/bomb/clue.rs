//! What a clue can say, and how it names a wire.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

/// The colour of a wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum BombColour {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Pink,
    White,
}

/// The print on a wire, which tells it from the others without its colour.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum BombPattern {
    Plain,
    Striped,
    Dotted,
    Dashed,
    Lined,
    Banded,
    Zigzag,
    Chequered,
}

/// How a clue points to one wire.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BombName {
    /// The wire of this colour.
    Colour(BombColour),
    /// The wire with this pattern.
    Pattern(BombPattern),
    /// The wire that ends on this terminal, counted from 1 on the left.
    Terminal(u8),
}

/// What a clue says of its wires: A, and perhaps B and C.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum BombRule {
    /// A is cut first.
    First,
    /// A is cut second.
    Second,
    /// A is cut third.
    Third,
    /// A is cut last.
    Last,
    /// A is neither first nor last.
    Inside,
    /// A is cut at some time before B.
    Before,
    /// B is the next cut after A.
    Then,
    /// A and B are cut one after the other, either way round.
    Together,
    /// After A comes one other wire, and then B.
    Skip,
    /// A is cut at some time before B, and B at some time before C.
    InOrder,
    /// A is cut at some time between B and C, whichever of those comes first.
    Between,
}

impl BombRule {
    /// How many wires the rule speaks of.
    pub fn wires(self) -> usize {
        match self {
            Self::First | Self::Second | Self::Third | Self::Last | Self::Inside => 1,
            Self::Before | Self::Then | Self::Together | Self::Skip => 2,
            Self::InOrder | Self::Between => 3,
        }
    }

    /// Whether the rule holds of wires cut at these places, from 0, among `count` cuts. Places
    /// beyond [`BombRule::wires`] are ignored.
    pub fn holds(self, [a, b, c]: [usize; 3], count: usize) -> bool {
        match self {
            Self::First => a == 0,
            Self::Second => a == 1,
            Self::Third => a == 2,
            Self::Last => a + 1 == count,
            Self::Inside => a > 0 && a + 1 < count,
            Self::Before => a < b,
            Self::Then => a + 1 == b,
            Self::Together => a.abs_diff(b) == 1,
            Self::Skip => a + 2 == b,
            Self::InOrder => a < b && b < c,
            Self::Between => b.min(c) < a && a < b.max(c),
        }
    }
}

/// One line of the bomb-maker's note.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BombClue {
    /// What it says.
    pub rule: BombRule,
    /// The wires that it says it of.
    pub wires: Vec<BombName>,
    /// Makes it conditional: it then binds only if the first of these is cut before the second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub condition: Option<[BombName; 2]>,
}
