//! A level as a set cover: choose blocks of the hull until every missing spot is shaded.

use rustc_hash::FxHashMap;

use crate::{
    rng::Rng,
    shadow::{Cell, Level, level::Outlines},
};

/// Blocks and spots, both numbered from zero.
pub(in crate::shadow) struct Cover {
    /// Each block's place.
    pub(super) cells: Vec<Cell>,
    /// Each block's missing spot on each wall, if it has one there.
    pub(super) shades: Vec<[Option<u32>; 3]>,
    /// For each spot, the blocks that shade it.
    pub(super) shaded_by: Vec<Vec<usize>>,
}

impl Cover {
    pub fn new(level: &Level, missing: &Outlines) -> Self {
        let numbers: FxHashMap<_, u32> = missing.spots().zip(0..).collect();
        let cells = Vec::from_iter(level.hull().filter(|&cell| missing.hits(cell) > 0));
        let mut shades = vec![[None; 3]; cells.len()];
        let mut shaded_by = vec![Vec::new(); numbers.len()];
        for (block, &cell) in cells.iter().enumerate() {
            for &wall in level.walls() {
                if let Some(&spot) = numbers.get(&(wall, wall.spot(cell))) {
                    shades[block][wall as usize] = Some(spot);
                    shaded_by[spot as usize].push(block);
                }
            }
        }
        Self { cells, shades, shaded_by }
    }

    /// Greedy play: always a block that shades the most missing spots, ties broken at random.
    pub fn greedy(&self, rng: &mut Rng) -> Vec<usize> {
        let mut blocks = Vec::from_iter(0..self.cells.len());
        rng.shuffle(&mut blocks);
        let (mut lit, mut chosen) = (vec![true; self.spots()], Vec::new());
        for gain in [3, 2, 1] {
            for &block in &blocks {
                if self.spots_of(block).filter(|&spot| lit[spot]).count() == gain {
                    self.spots_of(block).for_each(|spot| lit[spot] = false);
                    chosen.push(block);
                }
            }
        }
        chosen
    }

    pub(super) fn spots(&self) -> usize {
        self.shaded_by.len()
    }

    pub(super) fn spots_of(&self, block: usize) -> impl Iterator<Item = usize> {
        self.shades[block].iter().flatten().map(|&spot| spot as usize)
    }

    pub(super) fn cells_of(&self, blocks: &[usize]) -> Vec<Cell> {
        blocks.iter().map(|&block| self.cells[block]).collect()
    }

    pub(super) fn is_met_by(&self, blocks: &[usize]) -> bool {
        let mut lit = vec![true; self.spots()];
        blocks.iter().flat_map(|&block| self.spots_of(block)).for_each(|spot| lit[spot] = false);
        !lit.contains(&true)
    }
}
