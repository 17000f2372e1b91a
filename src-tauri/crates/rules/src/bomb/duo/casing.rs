//! What only the defuser sees, and how a line of the note can depend on it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use crate::bomb::{BombColour, BombWire};

pub(super) const SERIALS: RangeInclusive<u16> = 1000..=9999;
pub(super) const CELLS: RangeInclusive<u8> = 1..=3;

/// The parts of a bomb that its note asks about, and that never change.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BombCasing {
    /// The number on its plate, of four digits.
    pub serial: u16,
    /// The cells in its battery, from 1 to 3.
    pub cells: u8,
    /// Its maker's mark.
    pub mark: BombMark,
}

/// A maker's mark. They come in pairs that look alike, so that one word does not describe any.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum BombMark {
    KeyLeft,
    KeyRight,
    SandAbove,
    SandBelow,
    EyeOpen,
    EyeShut,
    CrownOfThree,
    CrownOfFour,
}

/// What the lamp can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum BombSuit {
    Spade,
    Heart,
    Diamond,
    Club,
}

/// One change of the lamp, which starts dark.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct BombFlash {
    /// How many wires have been cut when it comes.
    pub after: u8,
    /// What the lamp then shows.
    pub suit: BombSuit,
}

/// Odd or even.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum BombParity {
    Odd,
    Even,
}

impl BombParity {
    pub(super) fn of(number: impl Into<u16>) -> Self {
        if number.into().is_multiple_of(2) { Self::Even } else { Self::Odd }
    }
}

/// What the defuser must see for a line of the note to count.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BombSign {
    /// The serial number is odd, or even.
    Serial(BombParity),
    /// The battery has this many cells.
    Cells(u8),
    /// The casing bears this mark.
    Mark(BombMark),
    /// The wire of this colour ends on an odd terminal, or an even one.
    End(BombColour, BombParity),
    /// The lamp shows this suit, or has shown it.
    Lamp(BombSuit),
}

impl BombSign {
    /// Whether it shows on a bomb whose lamp has made these `flashes`.
    pub(super) fn shows(self, casing: BombCasing, wires: &[BombWire], flashes: &[BombFlash]) -> bool {
        match self {
            Self::Serial(parity) => BombParity::of(casing.serial) == parity,
            Self::Cells(cells) => casing.cells == cells,
            Self::Mark(mark) => casing.mark == mark,
            Self::End(colour, parity) => {
                wires.iter().any(|wire| wire.colour == colour && BombParity::of(wire.terminal()) == parity)
            }
            Self::Lamp(suit) => flashes.iter().any(|flash| flash.suit == suit),
        }
    }
}

impl BombCasing {
    /// This casing, and those that differ from it in one part.
    pub(super) fn with_neighbours(self) -> impl Iterator<Item = Self> {
        let cells = CELLS.map(move |cells| Self { cells, ..self });
        let marks = BombMark::VARIANTS.iter().map(move |&mark| Self { mark, ..self });
        let others = cells.chain(marks).filter(move |other| *other != self);
        [self, Self { serial: self.serial ^ 1, ..self }].into_iter().chain(others)
    }
}
