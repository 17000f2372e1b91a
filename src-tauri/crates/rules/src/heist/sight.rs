//! Who can see what. Drawing and detection both ask [`Eye::spots`], so they cannot disagree.

use super::{Cell, Facing, Tile, museum::Museum, security::Security, space::Grid};

pub(super) const USUAL_SIGHT: u8 = 4;

/// A guard's or a camera's view.
#[derive(Debug, Clone, Copy)]
pub(super) struct Eye {
    pub at: Cell,
    pub facing: Facing,
    pub sight: u8,
}

impl Eye {
    /// Whether `cell` is in the cone, which widens by a cell each side for every two ahead.
    pub fn sees(self, tiles: &Grid<Tile>, cell: Cell) -> bool {
        let ((right, down), (x, y)) = (self.at.offset_to(cell), self.facing.offset());
        let (ahead, aside) = (right * x + down * y, (right * y - down * x).abs());
        let reach_squared = i32::from(self.sight).pow(2) * (x * x + y * y);
        2 * aside <= ahead
            && ahead * ahead <= reach_squared
            && tiles.get(cell).is_some_and(|tile| tile.can_be_watched())
            && is_clear(tiles, self.at, cell)
    }

    /// Like [`Eye::sees`], but a dark cell shows only from next to it.
    pub fn spots(self, museum: &Museum, now: &Security, cell: Cell) -> bool {
        let (right, down) = self.at.offset_to(cell);
        self.sees(&museum.tiles, cell)
            && (right.abs().max(down.abs()) <= 1 || !museum.fittings.is_dark(&now.mains, cell))
    }

    pub fn watched(self, museum: &Museum, now: &Security) -> Vec<Cell> {
        self.at.around(self.sight).filter(|&cell| self.spots(museum, now, cell)).collect()
    }
}

/// The direction with the most floor ahead.
pub(super) fn best_view(tiles: &Grid<Tile>, from: Cell) -> Facing {
    let depth = |&facing: &Facing| {
        let ahead = std::iter::successors(Some(from.step(facing)), |cell| Some(cell.step(facing)));
        ahead.take_while(|&cell| tiles.holds(cell, Tile::is_open)).count()
    };
    Facing::STRAIGHT.into_iter().max_by_key(depth).unwrap_or(Facing::S)
}

/// The same looks, a quarter turn on.
pub(super) fn turned(looks: &[Facing]) -> Vec<Facing> {
    looks.iter().map(|facing| facing.turned(2)).collect()
}

/// Whether the line between two cells' centres crosses no wall or door on its way.
///
/// It may graze one corner, but not slip between two that touch. As it is exact, it is symmetric.
pub(super) fn is_clear(tiles: &Grid<Tile>, from: Cell, to: Cell) -> bool {
    let (right, down) = from.offset_to(to);
    let (sideways, upright) = ((right.signum(), 0), (0, down.signum()));
    let is_opaque = |cell: Cell| tiles[cell].is_opaque();
    let mut at = from;
    while at != to {
        let (x, y) = from.offset_to(at);
        let until_next_column = (2 * x.abs() + 1) * down.abs();
        let until_next_row = (2 * y.abs() + 1) * right.abs();
        at = match until_next_column - until_next_row {
            ..0 => at.shifted(sideways),
            1.. => at.shifted(upright),
            0 if is_opaque(at.shifted(sideways)) && is_opaque(at.shifted(upright)) => return false,
            0 => at.shifted(sideways).shifted(upright),
        };
        if at != to && is_opaque(at) {
            return false;
        }
    }
    true
}
