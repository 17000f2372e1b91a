//! Lower bounds on distance, from the triangle inequality with a few far-flung cells.

use crate::heist::{
    Cell,
    space::{Grid, flood},
};

/// A cell's distances fill half a cache line, and are compared all at once.
const COUNT: usize = 16;
const CLOSED: u32 = 0;

#[derive(Debug)]
pub(super) struct Landmarks {
    /// Cells have the same number if a path joins them.
    regions: Grid<u32>,
    /// From each landmark of the cell's own region. A capped distance still gives a lower bound.
    distances: Grid<[i16; COUNT]>,
}

impl Landmarks {
    pub fn new(open: &Grid<bool>) -> Self {
        let mut landmarks = Self { regions: open.like(|_| CLOSED), distances: open.like(|_| [0; COUNT]) };
        let mut flooded_by = open.like(|_| 0);
        let mut floods = 0;
        let mut flood_from = |source| {
            floods += 1;
            flood(source, |cell, _| {
                open.get(cell) == Some(&true) && std::mem::replace(&mut flooded_by[cell], floods) != floods
            })
        };
        for (region, first) in (1..).zip(open.cells()) {
            if open[first] && landmarks.regions[first] == CLOSED {
                let cells = flood_from(first);
                cells.iter().for_each(|&(cell, _)| landmarks.regions[cell] = region);
                landmarks.spread(cells[cells.len() - 1].0, &mut flood_from);
            }
        }
        landmarks
    }

    /// Puts each landmark as far as it can be from those before it.
    fn spread(&mut self, first: Cell, flood_from: &mut impl FnMut(Cell) -> Vec<(Cell, u32)>) {
        let mut landmark = first;
        for slot in 0..COUNT {
            let mut widest_gap = 0;
            for (cell, distance) in flood_from(landmark) {
                let distances = &mut self.distances[cell];
                distances[slot] = distance.try_into().unwrap_or(i16::MAX);
                let gap = distances[..=slot].iter().fold(i16::MAX, |gap, &distance| gap.min(distance));
                if gap > widest_gap {
                    (widest_gap, landmark) = (gap, cell);
                }
            }
        }
    }

    pub fn are_joined(&self, from: Cell, to: Cell) -> bool {
        self.regions.get(from).is_some_and(|region| *region != CLOSED && self.regions.get(to) == Some(region))
    }

    /// No path between two joined cells is shorter than this.
    #[inline]
    pub fn at_least(&self, from: Cell, to: Cell) -> u32 {
        let pairs = self.distances[from].iter().zip(&self.distances[to]);
        let bound = pairs.fold(0, |bound, (a, b)| bound.max(a.wrapping_sub(*b).max(b.wrapping_sub(*a))));
        from.manhattan(to).max(bound as u32)
    }
}
