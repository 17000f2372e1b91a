//! What the page sends and receives. Puzzles and the workshop share it.
//!
//! `deduce/wire.rs` explains how `counted` and `glass` levels use it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Axis, Blocks, Cell, Deed, Depth, Design, Figure, Hint, Line, Material, Pencilled, Sheet, Size, Spot, Wall,
};

/// One edit, and so one undo step. An edit that would change nothing is refused.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "ShadowInput")]
pub enum Input {
    /// Fills the empty cells of a box.
    Add {
        /// The box.
        #[serde(flatten)]
        area: Area,
        /// What the new blocks are made of.
        material: Material,
    },
    /// Empties a box.
    Erase {
        /// The box.
        #[serde(flatten)]
        area: Area,
    },
    /// Changes the material of the blocks in a box.
    Paint {
        /// The box.
        #[serde(flatten)]
        area: Area,
        /// What they become.
        material: Material,
    },
    /// Removes every block.
    Clear,
    /// Replaces the build. A puzzle keeps its grid; the workshop takes the design's.
    Load {
        /// The new build.
        design: Design,
    },
    /// Turns the whole build into its mirror image.
    Flip {
        /// The direction that is reversed.
        axis: Axis,
    },
    /// Changes the workshop's grid, sliding the build inwards if it must. No block is ever lost.
    Resize {
        /// The new size.
        size: Size,
    },
    /// Marks the blocks of a box to stay, in a counted level.
    Mark {
        /// The box.
        #[serde(flatten)]
        area: Area,
        /// False takes the marks off.
        on: bool,
    },
    /// Crosses colours out of the empty cells of a box, in a glass level.
    Pencil {
        /// The box.
        #[serde(flatten)]
        area: Area,
        /// 1 for red, plus 2 for green, plus 4 for blue.
        colours: u8,
        /// False restores them.
        on: bool,
    },
    /// Clears or marks the rest of a counted line whose state is `ready`.
    Finish {
        /// The wall that shows its clue.
        wall: Wall,
        /// Where on that wall.
        at: Spot,
    },
    /// Clears every counted line whose count is zero.
    ClearZeros,
    /// Makes the move of a counted or glass level's hint.
    Settle {
        /// What is done.
        deed: Deed,
        /// Where.
        cells: Vec<Cell>,
    },
}

/// A box of cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ShadowArea")]
pub struct Area {
    /// Any corner.
    pub from: Cell,
    /// The opposite corner: the same cell for a single block.
    pub to: Cell,
    /// Also takes in the box's reflection across the middle of this axis.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub mirror: Option<Axis>,
}

impl Area {
    /// Just this cell.
    pub fn cell(cell: Cell) -> Self {
        Self { from: cell, to: cell, mirror: None }
    }
}

/// How a spot of a wall looks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ShadowShade")]
pub enum Shade {
    /// Lit, as it should be.
    Blank,
    /// Lit, but should be in shadow.
    Missing,
    /// In shadow, as it should be. Every shadow in the workshop is.
    Covered,
    /// In shadow, but should be lit.
    Stray,
}

/// A spot of a wall and its look.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ShadowPatch")]
pub struct Patch {
    /// Which wall.
    pub wall: Wall,
    /// Where on it.
    pub at: Spot,
    /// How it looks.
    pub shade: Shade,
}

/// The block counts that earn the second and third stars.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ShadowGoals")]
pub struct Goals {
    /// The fewest blocks known to match the shadows.
    pub fewest: u32,
    /// Whether no fewer can.
    pub proven: bool,
    /// The most blocks that match the shadows.
    pub most: u32,
}

/// The whole board.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ShadowScene")]
pub struct Scene {
    /// The grid and its blocks.
    pub design: Design,
    /// The walls that catch shadows: right and left, and perhaps the floor.
    pub walls: Vec<Wall>,
    /// Every spot that is not blank.
    pub patches: Vec<Patch>,
    /// None in the workshop and in an impossible level.
    pub goals: Option<Goals>,
    /// The spots that no block can cover without a stray shadow.
    pub impossible: Vec<Patch>,
    /// Only in a counted or glass level, which has no patches and no goals.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub sheet: Option<Box<Sheet>>,
}

/// The running totals.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ShadowView")]
pub struct View {
    /// Blocks standing.
    pub blocks: u32,
    /// Spots still to be covered, or clues still to be met.
    pub missing: u32,
    /// Spots in shadow that should be lit, or clues that are broken.
    pub stray: u32,
    /// The red, green and blue that are left, in a glass level. Below zero, too much is placed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub stock: Option<[i32; 3]>,
}

/// What an edit changed, and nothing else.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "ShadowEvent")]
pub enum Event {
    /// Empty cells were filled.
    Added(Blocks),
    /// Blocks changed their material.
    Painted(Blocks),
    /// Blocks went.
    Erased {
        /// Where they were.
        cells: Vec<Cell>,
    },
    /// Spots changed their look.
    Shaded {
        /// Their new looks.
        patches: Vec<Patch>,
    },
    /// The whole build was replaced, by loading, flipping or resizing.
    Rebuilt {
        /// The board now.
        scene: Scene,
    },
    /// Blocks were marked to stay, or lost their marks.
    Marked {
        /// Where they are.
        cells: Vec<Cell>,
        /// Whether they are marked now.
        on: bool,
    },
    /// Pencil marks changed.
    Pencilled(Pencilled),
    /// Lines changed their state.
    Lines {
        /// As they are now.
        lines: Vec<Line>,
    },
    /// A counted or glass level was won.
    Revealed {
        /// What it turns out to be.
        figure: Figure,
    },
}

/// Which star the player is after.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ShadowAim")]
pub enum Aim {
    /// Any match.
    Match,
    /// A match with the fewest blocks.
    Fewest,
    /// A match with the most blocks.
    Most,
}

/// A question about the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "ShadowQuery")]
pub enum Query {
    /// Asks for the next step from the player's own build.
    Hint {
        /// Where it should lead.
        aim: Aim,
    },
    /// Asks for a longer search, when the scene's goals are not proven.
    Goals,
    /// Asks for the next step of a counted or glass level.
    Explain {
        /// How much of it.
        depth: Depth,
    },
}

/// The reply to a [`Query`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "ShadowAnswer")]
pub enum Answer {
    /// This block casts a stray shadow, and must go.
    Stray {
        /// The block.
        cell: Cell,
    },
    /// This block stands in the way of the fewest.
    Spare {
        /// The block.
        cell: Cell,
    },
    /// A block here helps.
    Add {
        /// The empty cell.
        cell: Cell,
    },
    /// The aim is already met, or there is none to meet.
    Done,
    /// No build matches these shadows.
    Impossible,
    /// The goals after a longer search.
    Goals(Goals),
    /// The next step of a counted or glass level.
    Explained(Hint),
}
