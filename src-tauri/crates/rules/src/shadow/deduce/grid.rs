//! What is known of each cell, and sets of cells.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use crate::shadow::{Cell, Size, Spot, Wall};

/// The longest side of a `counted` or `glass` level.
pub const MAX_CLUED_SIDE: u8 = 10;
const SIDE: usize = MAX_CLUED_SIDE as usize;
const VOLUME: usize = SIDE.pow(3);

/// A block of a counted level. Glass has the bits of [`super::wire::Tint`] instead.
pub(super) const BLOCK: u8 = 0b1;
/// Glass of any colour.
pub(super) const COLOURS: u8 = 0b111;
pub(super) const EMPTY: u8 = 0b1000;

fn slot(cell: Cell) -> usize {
    let [x, y, z] = cell.map(usize::from);
    (y * SIDE + z) * SIDE + x
}

fn cell_at(slot: usize) -> Cell {
    [slot % SIDE, slot / (SIDE * SIDE), slot / SIDE % SIDE].map(|at| at as u8)
}

/// For each cell, a bit for each thing that it may still hold. An answer has one bit in every cell.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::shadow) struct Known([u8; VOLUME]);

impl Known {
    pub fn filled(size: Size, options: u8) -> Self {
        let mut known = Self([EMPTY; VOLUME]);
        size.cells().for_each(|cell| known[cell] = options);
        known
    }

    /// The cells that may still hold more than one thing.
    pub fn open(&self) -> impl Iterator<Item = Cell> {
        self.cells_where(|options| options.count_ones() > 1)
    }

    /// How many cells have just these options.
    pub fn count(&self, options: u8) -> u16 {
        self.0.iter().map(|&own| u16::from(own == options)).sum()
    }

    /// The `length` cells on the ray of a spot, from its wall on.
    pub fn along(&self, wall: Wall, [column, row]: Spot, length: u8) -> impl Iterator<Item = u8> {
        let (first, stride) = match wall {
            Wall::Right => ([column, row, 0], SIDE),
            Wall::Left => ([0, row, column], 1),
            Wall::Floor => ([column, 0, row], SIDE * SIDE),
        };
        (0..usize::from(length)).map(move |depth| self.0[slot(first) + depth * stride])
    }

    pub fn cells_where(&self, is_wanted: impl Fn(u8) -> bool) -> impl Iterator<Item = Cell> {
        (0..VOLUME).filter(move |&slot| is_wanted(self.0[slot])).map(cell_at)
    }
}

impl Index<Cell> for Known {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        &self.0[slot(cell)]
    }
}

impl IndexMut<Cell> for Known {
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        &mut self.0[slot(cell)]
    }
}

/// Some cells of a `counted` or `glass` level. It is sent as a list.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CellSet([u64; VOLUME.div_ceil(64)]);

impl CellSet {
    pub(super) fn of(cells: impl IntoIterator<Item = Cell>) -> Self {
        let mut set = Self::default();
        cells.into_iter().map(slot).for_each(|slot| set.0[slot / 64] |= 1 << (slot % 64));
        set
    }

    pub(super) fn has(&self, cell: Cell) -> bool {
        self.0[slot(cell) / 64] >> (slot(cell) % 64) & 1 == 1
    }

    /// How many cells there are.
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The cells, from the floor up.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.0.into_iter().enumerate().flat_map(|(word, mut bits)| {
            std::iter::from_fn(move || {
                let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
                bits &= bits - 1;
                Some(cell_at(word * 64 + lowest))
            })
        })
    }
}

/// Some spots of the three walls.
#[derive(Clone, Copy, Default)]
pub(super) struct SpotSet([[u16; SIDE]; 3]);

impl SpotSet {
    pub const ALL: Self = Self([[!0; SIDE]; 3]);

    pub fn has(&self, wall: Wall, [column, row]: Spot) -> bool {
        self.0[wall as usize][usize::from(row)] >> column & 1 == 1
    }

    /// Adds the spots that `cell` shades.
    pub fn cast(&mut self, cell: Cell) {
        for wall in Wall::ALL {
            let [column, row] = wall.spot(cell);
            self.0[wall as usize][usize::from(row)] |= 1 << column;
        }
    }
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.cells())
    }
}
