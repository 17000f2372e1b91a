//! Local search for a small cover.
//!
//! It holds one block fewer than the best cover so far, and swaps one block a step. Spots that stay
//! lit grow heavier, which pushes the search out of dead ends. All of it is integers and a seeded
//! generator, so a number of steps gives the same cover everywhere.

use std::cmp::Reverse;

use super::Cover;
use crate::{game::Stop, rng::Rng};

/// How many standing blocks a step weighs up before it removes one.
const SAMPLE: usize = 40;
const STEPS_BETWEEN_POLLS: usize = 4096;

pub(super) struct Search<'a> {
    cover: &'a Cover,
    rng: Rng,
    step: usize,
    chosen: Vec<usize>,
    best: Vec<usize>,
    /// For each spot, how many chosen blocks shade it.
    depth: Vec<u8>,
    weight: Vec<u64>,
    lit: Vec<usize>,
    /// For each block, the step when it last came or went. Ties go to the one that waited longest.
    moved: Vec<usize>,
}

impl<'a> Search<'a> {
    pub fn new(cover: &'a Cover) -> Self {
        let mut rng = Rng::new(0);
        let best = cover.greedy(&mut rng);
        let mut depth = vec![0; cover.spots()];
        best.iter().flat_map(|&block| cover.spots_of(block)).for_each(|spot| depth[spot] += 1);
        Self {
            cover,
            rng,
            step: 1,
            chosen: best.clone(),
            best,
            depth,
            weight: vec![1; cover.spots()],
            lit: Vec::new(),
            moved: vec![0; cover.cells.len()],
        }
    }

    pub fn best(&self) -> &[usize] {
        &self.best
    }

    /// Searches on for `steps`, or until a cover has only `enough` blocks.
    pub fn run(&mut self, steps: usize, enough: usize, stop: Stop) {
        for step in 0..steps {
            if self.best.len() <= enough || (step % STEPS_BETWEEN_POLLS == 0 && stop()) {
                return;
            }
            self.step += 1;
            let swapping = !self.lit.is_empty();
            self.remove();
            if swapping {
                self.add();
            }
            self.lit.iter().for_each(|&spot| self.weight[spot] += 1);
            if self.lit.is_empty() {
                self.best.clone_from(&self.chosen);
            }
        }
    }

    /// The weight of those of the block's spots that `depth` blocks shade.
    fn worth(&self, block: usize, depth: u8) -> u64 {
        let mut worth = 0;
        for spot in self.cover.spots_of(block) {
            worth += self.weight[spot] * u64::from(self.depth[spot] == depth);
        }
        worth
    }

    fn remove(&mut self) {
        let count = self.chosen.len();
        let first = self.rng.below(count);
        let cheapest = (first..first + count.min(SAMPLE)).map(|place| place % count).min_by_key(|&place| {
            let block = self.chosen[place];
            (self.moved[block] + 1 == self.step, self.worth(block, 1), self.moved[block])
        });
        let Some(place) = cheapest else { return };
        let block = self.chosen.swap_remove(place);
        self.moved[block] = self.step;
        for spot in self.cover.spots_of(block) {
            self.depth[spot] -= 1;
            if self.depth[spot] == 0 {
                self.lit.push(spot);
            }
        }
    }

    fn add(&mut self) {
        let Some(&spot) = self.rng.pick(&self.lit) else { return };
        let richest = self.cover.shaded_by[spot].iter().max_by_key(|&&block| {
            (self.moved[block] != self.step, self.worth(block, 0), Reverse(self.moved[block]))
        });
        let Some(&block) = richest else { return };
        self.moved[block] = self.step;
        self.chosen.push(block);
        self.cover.spots_of(block).for_each(|spot| self.depth[spot] += 1);
        self.lit.retain(|&spot| self.depth[spot] == 0);
    }
}
