//! What the page sends and receives in a `counted` or `glass` level, beside what plain levels use.
//!
//! # The board
//!
//! `Scene::sheet` is there only in these varieties. It holds a [`Line`] for every spot of all three
//! walls. `Scene::design` holds the blocks that stand, and `Scene::patches` is empty. `Added`, `Erased`
//! and `Painted` change the blocks, `Marked` and `Pencilled` the marks, and `Lines` the state of clues.
//! The winning input ends with `Revealed`, which is the first that the page hears of the figure.
//!
//! | Input | `counted`: starts as solid marble | `glass`: starts empty |
//! |---|---|---|
//! | `Erase` | Chisels a box, sparing marked cells | Takes glass back |
//! | `Add` | Puts chiselled blocks back | Fills empty cells, sparing those where the colour is crossed out |
//! | `Paint` | | Changes the colour of glass |
//! | `Mark` | Marks blocks that must stay, or unmarks them | |
//! | `Pencil` | | Crosses colours out of empty cells, or restores them |
//! | `Finish` | Clears or marks the rest of a [`LineState::Ready`] line | |
//! | `ClearZeros` | Clears every line whose count is zero | |
//! | `Settle` | Makes a hint's [`Move`] | Likewise |
//! | `Clear` | Returns to the first position | Likewise |
//!
//! A line whose count is reached by a new mark clears itself, in the same input. Cells that the level
//! gives away never change. The material of glass is [`Tint::material`]. The level is won when the
//! blocks that stand are the answer, marked or not.
//!
//! # Wrong moves
//!
//! Chiselling a block of the answer, marking one that is not, or placing the wrong glass is carried out
//! like any other move. It costs the third star, even if it is undone, but the page hears of that only
//! with the win. A line's state follows from its clue and the board alone, so trying a move tells the
//! player nothing that the clues did not. Pencil marks are never wrong moves.
//!
//! # Hints
//!
//! `Query::Explain` is asked with each [`Depth`] in turn, and gives more of the same [`Hint`]. Any depth
//! costs the second star, and the last marks the run as assisted.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::step::{Move, Place, Reason};
use crate::{
    game::{Fault, find_variety},
    shadow::{Cell, Design, Material, Spot, Wall},
};

/// Which kind of puzzle a level is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ShadowVariety")]
#[non_exhaustive]
pub enum Variety {
    /// Outlines, which many builds match.
    #[default]
    Plain,
    /// Shadows that count the blocks on their rays.
    Counted,
    /// Shadows that mix the colours on their rays.
    Glass,
}

impl Variety {
    pub(in crate::shadow) const ALL: [Self; 3] = [Self::Plain, Self::Counted, Self::Glass];
    pub(in crate::shadow) const NAMES: [&str; 3] = ["plain", "counted", "glass"];

    /// The name used in files and on the command line.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }
}

impl FromStr for Variety {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Self, Fault> {
        find_variety(&Self::NAMES, name).map(|index| Self::ALL[index])
    }
}

/// A colour of glass. A mix of them is a number: 1 for red, plus 2 for green, plus 4 for blue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ShadowTint")]
pub enum Tint {
    /// `#ff0000`.
    Red,
    /// `#00ff00`.
    Green,
    /// `#0000ff`.
    Blue,
}

impl Tint {
    /// In the order of a stock.
    pub const ALL: [Self; 3] = [Self::Red, Self::Green, Self::Blue];

    /// What its blocks are made of. The page may draw them in softer colours.
    pub fn material(self) -> Material {
        Material::Flat(Self::ALL.map(|channel| if channel == self { 255 } else { 0 }))
    }

    /// The glass that a flat colour stands for: its strongest channel, if it has just one.
    pub fn of(material: Material) -> Option<Self> {
        let Material::Flat(channels) = material else { return None };
        let is_strongest =
            |tint: &Self| channels.iter().filter(|&&other| other >= channels[*tint as usize]).count() == 1;
        Self::ALL.into_iter().find(is_strongest)
    }

    pub(in crate::shadow) fn bit(self) -> u8 {
        1 << self as u8
    }

    pub(in crate::shadow) fn name(self) -> &'static str {
        ["red", "green", "blue"][self as usize]
    }
}

/// What a spot of a wall says of the ray that falls on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[ts(rename = "ShadowClue")]
pub enum Clue {
    /// The ray meets this many blocks, perhaps none.
    Count {
        /// How many.
        blocks: u8,
        /// Whether they are in two pieces or more. Otherwise they are in one.
        split: bool,
    },
    /// The ray meets a block or more.
    Shadow,
    /// The ray passes glass of just these colours, perhaps none.
    Light {
        /// A mix of [`Tint`]s.
        colours: u8,
    },
}

/// How a line stands against its own clue.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ShadowLineState")]
pub enum LineState {
    /// There is more to work out.
    Open,
    /// Its count decides all its other cells, so `Input::Finish` would be accepted.
    Ready,
    /// Its clue is met, and can be dimmed.
    Done,
    /// Its clue cannot be met without taking something back.
    Broken,
}

/// A clue, where it is, and how its line stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ShadowLine")]
pub struct Line {
    /// The wall that shows it.
    pub wall: Wall,
    /// Where on that wall.
    pub at: Spot,
    /// What it says.
    pub clue: Clue,
    /// How the line stands.
    pub state: LineState,
}

/// Empty cells that have the same colours crossed out.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ShadowPencilled")]
pub struct Pencilled {
    /// All that is crossed out there now, as a mix of [`Tint`]s.
    pub crossed: u8,
    /// The cells.
    pub cells: Vec<Cell>,
}

/// What a level turns out to be.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ShadowFigure")]
pub struct Figure {
    /// Such as "Teapot". It may be empty.
    #[serde(default)]
    pub name: String,
    /// A line to read while it turns on its plinth. It may be empty.
    #[serde(default)]
    pub story: String,
    /// The answer in its colours.
    pub design: Design,
}

/// The clues and marks of a `counted` or `glass` level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ShadowSheet")]
#[non_exhaustive]
pub struct Sheet {
    /// Never plain.
    pub variety: Variety,
    /// One for every spot of every wall.
    pub lines: Vec<Line>,
    /// The blocks that are marked to stay.
    pub marked: Vec<Cell>,
    /// The pencil marks.
    pub pencilled: Vec<Pencilled>,
    /// The cells that the level gives away, whether they hold a block or not. They cannot be changed.
    pub given: Vec<Cell>,
    /// All the glass of the answer, in red, green and blue. `View::stock` has what is left.
    pub stock: Option<[u16; 3]>,
    /// Only once the level is won.
    pub figure: Option<Figure>,
}

/// How much of a hint to give.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ShadowDepth")]
pub enum Depth {
    /// Where to look.
    Look,
    /// Also why.
    Reason,
    /// Also what to do.
    Move,
}

/// The next step from the player's own position, or a mistake to mend first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ShadowHint")]
pub struct Hint {
    /// Whether it is about a mistake.
    pub is_mistake: bool,
    /// Where to look.
    pub place: Place,
    /// From [`Depth::Reason`] on.
    pub reason: Option<Reason>,
    /// At [`Depth::Move`].
    pub r#move: Option<Move>,
}
