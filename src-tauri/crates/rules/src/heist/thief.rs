//! The thief: where he can step, and what he carries.

use super::{Cell, Tile, museum::Museum};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Thief {
    pub at: Cell,
    /// A bit for each thing that he has taken or unlocked.
    pub bag: u64,
}

impl Thief {
    pub fn new(museum: &Museum) -> Self {
        Self { at: museum.start, bag: 0 }
    }

    pub fn keys(self, museum: &Museum) -> u32 {
        let count = |mask: u64| (self.bag & mask).count_ones();
        count(museum.masks.keys).saturating_sub(count(museum.masks.doors))
    }

    pub fn has(self, mask: u64) -> bool {
        self.bag & mask == mask
    }

    pub fn can_enter(self, museum: &Museum, cell: Cell) -> bool {
        match museum.tiles.get(cell) {
            Some(Tile::Door) if museum.bit(cell) == museum.masks.pass => true,
            Some(Tile::Door) => self.has(museum.bit(cell)) || self.keys(museum) > 0,
            tile => tile.is_some_and(|tile| !tile.is_solid()),
        }
    }

    /// After a tick that ends on `cell`, if he can get there.
    pub fn moved(self, museum: &Museum, cell: Cell) -> Option<Self> {
        (self.at.manhattan(cell) <= 1 && self.can_enter(museum, cell))
            .then(|| Self { at: cell, bag: self.bag | museum.bit(cell) })
    }

    /// Whether he stands in an exit with every prize.
    pub fn is_out(self, museum: &Museum) -> bool {
        museum.tiles[self.at] == Tile::Exit && self.has(museum.masks.prizes)
    }
}
