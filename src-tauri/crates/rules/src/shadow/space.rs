//! The grid's coordinates: y is up, x runs along the right wall and z along the left wall.

use std::fmt;

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::Fault;

/// The longest side of a grid. A row of a wall therefore fits in a `u64`.
pub const MAX_SIDE: u8 = 64;

/// A place for a block: x, y, z.
pub type Cell = [u8; 3];

/// A place on a wall. See [`Wall`] for its two axes.
pub type Spot = [u8; 2];

/// A grid's extent along x, y and z, each from 1 to [`MAX_SIDE`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(try_from = "[u64; 3]")]
#[ts(rename = "ShadowSize")]
pub struct Size([u8; 3]);

impl TryFrom<[u64; 3]> for Size {
    type Error = Fault;

    fn try_from(sides: [u64; 3]) -> Result<Self, Fault> {
        if sides.iter().all(|side| (1..=MAX_SIDE.into()).contains(side)) {
            return Ok(Self(sides.map(|side| side as u8)));
        }
        let [x, y, z] = sides;
        Err(Fault::new(msg!("shadow-grid-too-big", x, y, z, most = MAX_SIDE)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.name().fmt(out)
    }
}

impl Size {
    /// The size nearest to `sides` that is within the limit.
    pub fn clamped(sides: [u8; 3]) -> Self {
        Self(sides.map(|side| side.clamp(1, MAX_SIDE)))
    }

    /// The extent along x, y and z.
    pub fn sides(self) -> [u8; 3] {
        self.0
    }

    /// As in "8 by 5 by 8".
    pub fn name(self) -> Message {
        let [x, y, z] = self.0;
        msg!("shadow-size", x, y, z)
    }

    /// Whether `cell` is inside.
    pub fn holds(self, cell: Cell) -> bool {
        cell.iter().zip(self.0).all(|(&at, side)| at < side)
    }

    pub(super) fn check(self, cell: Cell) -> Result<(), Fault> {
        if self.holds(cell) {
            return Ok(());
        }
        let [x, y, z] = cell;
        Err(Fault::new(msg!("shadow-block-outside", x, y, z, size = self.name())))
    }

    pub(super) fn volume(self) -> usize {
        self.0.iter().map(|&side| usize::from(side)).product()
    }

    /// The position of `cell` in the order of [`Size::cells`].
    pub(super) fn index(self, cell: Cell) -> usize {
        let ([x, y, z], [width, _, depth]) = (cell.map(usize::from), self.0.map(usize::from));
        (y * depth + z) * width + x
    }

    pub(super) fn cells(self) -> impl Iterator<Item = Cell> {
        between([0; 3], self.0.map(|side| side - 1))
    }

    pub(super) fn mirror(self, mut cell: Cell, axis: Axis) -> Cell {
        cell[axis as usize] = self.0[axis as usize] - 1 - cell[axis as usize];
        cell
    }
}

/// The cells of the box with these opposite corners, from the floor up.
pub(super) fn between(a: Cell, b: Cell) -> impl Iterator<Item = Cell> {
    let span = move |axis: usize| a[axis].min(b[axis])..=a[axis].max(b[axis]);
    span(1).flat_map(move |y| span(2).flat_map(move |z| span(0).map(move |x| [x, y, z])))
}

/// A direction in the grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ShadowAxis")]
pub enum Axis {
    /// Along the right wall.
    X,
    /// Up.
    Y,
    /// Along the left wall.
    Z,
}

/// A surface that catches a shadow.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ShadowWall")]
pub enum Wall {
    /// The plane z = 0. Its spots are [x, y].
    Right,
    /// The plane x = 0. Its spots are [z, y].
    Left,
    /// The plane y = 0, lit from above. Its spots are [x, z].
    Floor,
}

impl Wall {
    pub(super) const ALL: [Self; 3] = [Self::Right, Self::Left, Self::Floor];

    /// Where the shadow of `cell` falls.
    pub fn spot(self, [x, y, z]: Cell) -> Spot {
        match self {
            Self::Right => [x, y],
            Self::Left => [z, y],
            Self::Floor => [x, z],
        }
    }

    pub(super) fn name(self) -> Message {
        match self {
            Self::Right => msg!("shadow-right-wall"),
            Self::Left => msg!("shadow-left-wall"),
            Self::Floor => msg!("shadow-floor"),
        }
    }

    /// Every spot of this wall in a grid of `size`.
    pub(super) fn spots(self, size: Size) -> impl Iterator<Item = Spot> {
        let [columns, rows] = self.spot(size.sides());
        (0..rows).flat_map(move |row| (0..columns).map(move |column| [column, row]))
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.name().fmt(out)
    }
}
