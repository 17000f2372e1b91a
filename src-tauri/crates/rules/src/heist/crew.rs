//! The thief and his partner. One moves while the other waits, and they share one bag.

use super::{Cell, Tile, museum::Museum, security::Security, thief::Thief};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Crew {
    /// Whichever of the two has the turn.
    pub thief: Thief,
    /// Where the other waits, while both are inside.
    pub waiting: Option<Cell>,
}

impl Crew {
    pub fn new(museum: &Museum) -> Self {
        Self { thief: Thief::new(museum), waiting: museum.partner }
    }

    /// After a tick that ends on `cell`, if the thief can get there `now`.
    pub fn moved(self, museum: &Museum, now: &Security, cell: Cell) -> Option<Self> {
        let thief = self.thief.moved(museum, cell).filter(|_| !now.is_shut(museum, cell))?;
        Some(Self { thief, ..self })
    }

    /// With the turn passed to the other, if the thief is on a post.
    pub fn swapped(self, museum: &Museum) -> Option<Self> {
        let at = self.waiting.filter(|_| museum.is_post(self.thief.at))?;
        Some(Self { thief: Thief { at, ..self.thief }, waiting: Some(self.thief.at) })
    }

    /// The other alone, if the thief has just got out.
    pub fn relieved(self, museum: &Museum) -> Option<Self> {
        let at = self.waiting.filter(|_| self.thief.is_out(museum))?;
        Some(Self { thief: Thief { at, ..self.thief }, waiting: None })
    }

    pub fn is_out(self, museum: &Museum) -> bool {
        self.waiting.is_none() && self.thief.is_out(museum)
    }
}

impl Museum {
    /// Whether the turn can pass here. It cannot just anywhere, or a search would drown.
    pub(super) fn is_post(&self, cell: Cell) -> bool {
        matches!(self.tiles[cell], Tile::Start | Tile::Partner | Tile::Post | Tile::Hide)
            || self.fittings.has_plate(cell)
    }

    /// None without a partner.
    pub(super) fn posts(&self) -> Vec<Cell> {
        self.tiles.cells().filter(|&cell| self.partner.is_some() && self.is_post(cell)).collect()
    }
}
