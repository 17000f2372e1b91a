//! One step of reasoning: where to look, why, and what follows.

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    grid::{BLOCK, CellSet, EMPTY, Known},
    wire::Tint,
};
use crate::shadow::{Axis, Cell, Spot, Wall};

/// A step of a proof.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ShadowStep")]
pub struct Step {
    /// Where to look.
    pub place: Place,
    /// Why the move follows.
    pub reason: Reason,
    /// What follows.
    pub r#move: Move,
}

impl Step {
    /// The step, unless it is about no cell.
    pub(super) fn new(
        place: Place,
        reason: Reason,
        deed: Deed,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Option<Self> {
        let cells = CellSet::of(cells);
        (cells != CellSet::default()).then_some(Self { place, reason, r#move: Move { deed, cells } })
    }

    pub(super) fn apply(&self, known: &mut Known) {
        let options = match self.r#move.deed {
            Deed::Chisel => EMPTY,
            Deed::Keep => BLOCK,
            Deed::Place { colour } => colour.bit(),
            Deed::CrossOut { colour } => !colour.bit(),
            Deed::Reset => return,
        };
        self.r#move.cells.cells().for_each(|cell| known[cell] &= options);
    }
}

/// The same thing done to some cells. With `is: "settle"` added, it is an input.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ShadowMove")]
pub struct Move {
    /// What is done.
    pub deed: Deed,
    /// Where.
    #[ts(as = "Vec<Cell>")]
    pub cells: CellSet,
}

/// What a [`Move`] does to a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "ShadowDeed")]
pub enum Deed {
    /// Removes its block.
    Chisel,
    /// Marks its block to stay.
    Keep,
    /// Puts glass in it.
    Place {
        /// Of this colour.
        colour: Tint,
    },
    /// Notes in pencil what it cannot hold.
    CrossOut {
        /// This colour.
        colour: Tint,
    },
    /// Makes it undecided again.
    Reset,
}

/// What a step looks at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "ShadowPlace")]
pub enum Place {
    /// One clue and its line.
    Line {
        /// The wall that shows the clue.
        wall: Wall,
        /// Where on that wall.
        at: Spot,
    },
    /// A slice of the grid, and the two rows of clues along its edges.
    Layer {
        /// The direction that crosses it.
        axis: Axis,
        /// How far along that direction it is.
        at: u8,
    },
    /// All the clues of a wall.
    Wall {
        /// Which.
        wall: Wall,
    },
    /// The clues of every wall.
    Walls,
    /// The glass that is left.
    Stock,
}

/// A kind of step, with its numbers.
///
/// Its sentence has the key `deduce-why-` and then its `is`, and takes its fields as arguments.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "ShadowReason")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum Reason {
    /// Lines that count zero are empty.
    Zero,
    /// The line has only its `count` blocks left.
    Full { count: u8 },
    /// The line's `count` blocks are marked.
    Reached { count: u8 },
    /// Wherever one piece of `count` blocks lies, it covers these cells.
    Overlap { count: u8 },
    /// One piece of `count` blocks cannot reach these cells.
    Reach { count: u8 },
    /// The `count` blocks must have a gap among them.
    Apart { count: u8 },
    /// A shadow without a count has one block left to cast it.
    LastCell,
    /// The layer has `total` blocks by one wall, which leaves `rest` for the other wall's uncounted lines.
    Totals { total: u8, rest: u8 },
    /// A `colour` is nowhere on a ray whose shadow lacks it.
    Absent { colour: Tint },
    /// All the glass of a `colour` is placed.
    StockUsed { colour: Tint },
    /// A `colour` has just as many places as the `count` of it that is left.
    StockFits { colour: Tint, count: u16 },
    /// A ray needs a `colour`, and has one place for it.
    OnlyPlace { colour: Tint },
    /// Only `count` cells can take glass, and that much is left. These can take only one `colour`.
    NoGaps { colour: Tint, count: u16 },
    /// On one wall `count` rays still need a `colour`, and only that much is left.
    RaysCounted { colour: Tint, count: u16 },
    /// A ray needs two colours and has two cells for them, which leaves no room for the third `colour`.
    Crowded { colour: Tint },
    /// Layer by layer, the rays need all the `count` of a `colour` that is left.
    LayersCounted { colour: Tint, count: u16 },
    /// Something here differs from the answer. Only in a hint.
    Mistake,
    /// No step is left, and only trying would tell. Only in a hint, on a level that has no grade.
    Trial,
}

impl Reason {
    /// How hard the step is, from 1 to 5.
    pub fn grade(self) -> u8 {
        match self {
            Self::Zero | Self::Full { .. } | Self::Reached { .. } | Self::Mistake => 1,
            Self::Absent { .. } | Self::StockUsed { .. } | Self::StockFits { .. } => 1,
            Self::Overlap { .. } | Self::Reach { .. } | Self::OnlyPlace { .. } => 2,
            Self::Apart { .. } | Self::NoGaps { .. } | Self::RaysCounted { .. } => 3,
            Self::LastCell | Self::Crowded { .. } => 4,
            Self::Totals { .. } | Self::LayersCounted { .. } | Self::Trial => 5,
        }
    }

    /// The reason as a sentence.
    pub fn message(self) -> Message {
        match self {
            Self::Zero => msg!("deduce-why-zero"),
            Self::Full { count } => msg!("deduce-why-full", count),
            Self::Reached { count } => msg!("deduce-why-reached", count),
            Self::Overlap { count } => msg!("deduce-why-overlap", count),
            Self::Reach { count } => msg!("deduce-why-reach", count),
            Self::Apart { count } => msg!("deduce-why-apart", count),
            Self::LastCell => msg!("deduce-why-last-cell"),
            Self::Totals { total, rest } => msg!("deduce-why-totals", total, rest),
            Self::Absent { colour } => msg!("deduce-why-absent", colour = colour.name()),
            Self::StockUsed { colour } => msg!("deduce-why-stock-used", colour = colour.name()),
            Self::StockFits { colour, count } => msg!("deduce-why-stock-fits", colour = colour.name(), count),
            Self::OnlyPlace { colour } => msg!("deduce-why-only-place", colour = colour.name()),
            Self::NoGaps { colour, count } => msg!("deduce-why-no-gaps", colour = colour.name(), count),
            Self::RaysCounted { colour, count } => {
                msg!("deduce-why-rays-counted", colour = colour.name(), count)
            }
            Self::Crowded { colour } => msg!("deduce-why-crowded", colour = colour.name()),
            Self::LayersCounted { colour, count } => {
                msg!("deduce-why-layers-counted", colour = colour.name(), count)
            }
            Self::Mistake => msg!("deduce-why-mistake"),
            Self::Trial => msg!("deduce-why-trial"),
        }
    }
}
