//! The reasoning as the page gets it. Lines and wires are indices, and places count from 1.

use serde::Serialize;
use ts_rs::TS;

use crate::bomb::BombSign;

/// Steps that prove one thing: that some lines are true, or which wire is next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[non_exhaustive]
pub struct BombPassage {
    /// In reading order.
    pub steps: Vec<BombStep>,
    /// If it is about the lie, the lines that may still be it afterwards.
    pub suspects: Option<Vec<usize>>,
}

/// One thought.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BombStep {
    /// What it says.
    pub reason: BombReason,
    /// For each wire, the places that it may still take.
    pub places: Vec<Vec<usize>>,
    /// Whether those rest on a supposition, which is about to fail.
    pub is_supposed: bool,
}

/// Where some wires go in the order, or do not.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BombClaim {
    /// There are several only if the places are ruled out.
    pub wires: Vec<usize>,
    /// In rising order.
    pub places: Vec<usize>,
    /// Whether the wires take none of the places. Otherwise the wire takes one of them.
    pub is_ruled_out: bool,
}

/// How a step uses a line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BombReading {
    /// As it is written.
    Plain,
    /// It is the lie, so its opposite holds.
    Opposite,
    /// Its condition is met, so the rest holds.
    Met,
    /// The rest cannot hold, so its condition is not met.
    Unmet,
}

/// What a step says.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment names its fields")]
pub enum BombReason {
    /// The `lines` cannot all be true, so every other line is.
    Clash { lines: Vec<usize> },
    /// The `line` cannot be false while the `witnesses` are true, so it is not the lie.
    Alibi { line: usize, witnesses: Vec<usize> },
    /// The `line` is the only suspect left.
    Lie { line: usize },
    /// No short argument finds the lie. Trying every line leaves this `line`.
    LieByTrial { line: usize },
    /// Suppose that the `lines` were all true.
    SupposeTrue { lines: Vec<usize> },
    /// Suppose that the `line` were the lie, and so the `witnesses` true.
    SupposeLie { line: usize, witnesses: Vec<usize> },
    /// Suppose that the `wire` had the next `place`.
    SupposeNext { wire: usize, place: usize },
    /// The cutters have already found the `claim` out.
    Sparked { claim: BombClaim },
    /// What is `given`, and this `reading` of the `line`, prove the `claim`.
    Follows { given: Vec<BombClaim>, line: usize, reading: BombReading, claim: BombClaim },
    /// No other `wire` can take the `place`.
    OnlyWire { wire: usize, place: usize },
    /// The `wire` has no other `place` left.
    OnlyPlace { wire: usize, place: usize },
    /// What is `given` leaves no way for this `reading` of the `line` to hold.
    Broken { given: Vec<BombClaim>, line: usize, reading: BombReading },
    /// The `wire` has no place left.
    NoPlace { wire: usize },
    /// No wire is left for the `place`.
    NoWire { place: usize },
    /// The supposition has failed, so the `wire` does not have the `place`.
    NotNext { wire: usize, place: usize },
    /// No short argument keeps the `wire` from the `place`, but every order that puts it there fails.
    NotNextByTrial { wire: usize, place: usize },
    /// The cut at the `place` needs what the reader's note says beside this true `sign`, or beside none.
    Consult { sign: Option<BombSign>, place: usize },
    /// The cut at the `place` needs this `line` in the lid of a bomb for two.
    ReadOut { line: usize, place: usize },
    /// The move: the `wire` has the next `place`.
    Cut { wire: usize, place: usize },
}
