//! Forgery: build blocks that cast the given shadows.

mod board;
mod deduce;
mod design;
mod game;
mod generate;
mod hint;
mod level;
mod material;
mod plain;
mod showpiece;
mod sketch;
mod solver;
mod space;
pub mod text;
mod wire;
mod workshop;

pub use deduce::{
    grid::{CellSet, MAX_CLUED_SIDE},
    make::{Progress, make_level},
    solver::Study,
    step::{Deed, Move, Place, Reason, Step},
    wire::{Clue, Depth, Figure, Hint, Line, LineState, Pencilled, Sheet, Tint, Variety},
};
pub use design::{Blocks, Design};
pub use game::Shadow;
pub use generate::greedy_gap;
pub use level::Level;
pub use material::Material;
pub use showpiece::Showpiece;
pub(crate) use sketch::MAX_SKETCH_SIDE;
pub use sketch::{Sketch, SketchInput};
pub use solver::{Effort, Solution, fewest};
pub use space::{Axis, Cell, MAX_SIDE, Size, Spot, Wall};
pub use wire::{Aim, Answer, Area, Event, Goals, Input, Patch, Query, Scene, Shade, View};
pub(crate) use workshop::MIN_SIDE;
pub use workshop::Workshop;
