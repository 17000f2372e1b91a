//! Making a plain level by drawing its shadows.

use std::array::from_fn;

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Design, Effort, Goals, Level, MIN_SIDE, Material, Patch, Scene, Shade, Size, Spot, Variety, Wall,
    board::unchanged, fewest,
};
use crate::game::{Fault, Pace, Rules, Status, Stop};

/// The longest side of a sketch. A finger can still hit a cell of it on a phone.
pub(crate) const MAX_SKETCH_SIDE: u8 = 12;

/// A plain level being drawn. It need not be winnable yet.
#[derive(Clone)]
pub struct Sketch(Level);

/// One change to a sketch, and so one undo step. One that would change nothing is refused.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SketchInput {
    /// Puts spots in shadow, or lights them again.
    Draw {
        /// Which wall.
        wall: Wall,
        /// Where on it.
        spots: Vec<Spot>,
        /// Whether they become shadow.
        on: bool,
    },
    /// Adds the third shadow, as large as the other two allow, or takes it away.
    Floor {
        /// Whether there is to be one.
        on: bool,
    },
    /// Changes the grid. No shadow is ever lost.
    Resize {
        /// The new size.
        size: Size,
    },
    /// Lights every spot that no block can cover, which leaves a level that can be won.
    Trim,
    /// Lights every spot.
    Clear,
}

impl Sketch {
    /// A level with no shadows yet, in the nearest grid to `size` that a sketch can have.
    pub fn blank(size: Size) -> Level {
        Level::blank(drawable(size), false)
    }

    /// The level as it stands.
    pub fn level(&self) -> &Level {
        &self.0
    }

    /// The largest build that casts no stray shadow.
    pub fn design(&self) -> Design {
        let blocks = self.0.hull().map(|cell| (cell, Material::Marble));
        Design::new(self.0.size(), blocks).expect("the hull is inside the grid")
    }

    fn has_floor(&self) -> bool {
        self.0.walls().contains(&Wall::Floor)
    }

    /// The same shadows on another grid, or on another number of walls.
    fn moved_to(&self, size: Size, floor: bool) -> Result<Level, Fault> {
        let mut level = Level::blank(size, floor);
        let kept = self.0.outlines.spots().filter(|&(wall, _)| floor || wall != Wall::Floor);
        for (wall, at) in kept {
            if !is_on(wall, size, at) {
                return Err(msg!("shadow-sketch-needs-room").into());
            }
            level.outlines.set(wall, at, true);
        }
        Ok(level)
    }

    fn after(&self, input: &SketchInput) -> Result<Level, Fault> {
        let (size, floor) = (self.0.size(), self.has_floor());
        match *input {
            SketchInput::Draw { wall, ref spots, on } => {
                if !self.0.walls().contains(&wall) || spots.iter().any(|&at| !is_on(wall, size, at)) {
                    return Err(msg!("shadow-sketch-off-wall").into());
                }
                let mut level = self.0.clone();
                spots.iter().for_each(|&at| level.outlines.set(wall, at, on));
                Ok(level)
            }
            SketchInput::Floor { on } => {
                let mut level = self.moved_to(size, on)?;
                if on {
                    self.0.hull().for_each(|cell| level.outlines.cast(cell, true));
                }
                Ok(level)
            }
            SketchInput::Resize { size } => self.moved_to(check(size)?, floor),
            SketchInput::Trim => Ok(Level::cast_by(&self.design(), floor)),
            SketchInput::Clear => Ok(Level::blank(size, floor)),
        }
    }

    fn goals(&self, effort: Effort) -> Option<Goals> {
        fewest(&self.0, effort).map(|solution| solution.goals).filter(|goals| goals.most > 0)
    }
}

impl Rules for Sketch {
    const PACE: Pace = Pace::TurnBased;
    const TAKE_BACKS: bool = true;

    type Level = Level;
    type Input = SketchInput;
    /// The shadows as `covered` patches, the largest build, and the verdict: goals if the level can be
    /// won, and otherwise the impossible spots. A sketch with no shadows has neither.
    type Scene = Scene;
    type View = ();
    /// The whole scene again, since one stroke can change any block.
    type Event = Scene;
    /// Asks for the goals that will set the stars, when those of the scene are not proven.
    type Query = ();
    type Answer = Option<Goals>;

    fn start(level: &Level) -> Result<Self, Fault> {
        if level.variety() != Variety::Plain {
            return Err(msg!("shadow-sketch-not-plain").into());
        }
        check(level.size()).map(|_| Self(level.clone()))
    }

    fn apply(&mut self, input: &SketchInput, events: &mut Vec<Scene>) -> Result<(), Fault> {
        let next = self.after(input)?;
        if next == self.0 {
            return Err(unchanged());
        }
        self.0 = next;
        events.push(self.scene());
        Ok(())
    }

    fn status(&self) -> Status {
        Status::Playing
    }

    fn scene(&self) -> Scene {
        let patch = |shade| move |(wall, at)| Patch { wall, at, shade };
        Scene {
            design: self.design(),
            walls: self.0.walls().to_vec(),
            patches: self.0.outlines.spots().map(patch(Shade::Covered)).collect(),
            goals: self.goals(Effort::Glance),
            impossible: self.0.impossible().into_iter().map(patch(Shade::Missing)).collect(),
            sheet: None,
        }
    }

    fn view(&self) {}

    fn ask(&self, (): &(), _stop: Stop) -> Option<Goals> {
        self.goals(Effort::Quick)
    }
}

fn is_on(wall: Wall, size: Size, at: Spot) -> bool {
    at.iter().zip(wall.spot(size.sides())).all(|(&at, side)| at < side)
}

fn drawable(size: Size) -> Size {
    Size::clamped(from_fn(|axis| size.sides()[axis].clamp(MIN_SIDE, MAX_SKETCH_SIDE)))
}

fn check(size: Size) -> Result<Size, Fault> {
    let refused = || msg!("shadow-sketch-size", least = MIN_SIDE, most = MAX_SKETCH_SIDE).into();
    (size == drawable(size)).then_some(size).ok_or_else(refused)
}
