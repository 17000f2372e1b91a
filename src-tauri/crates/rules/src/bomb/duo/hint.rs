//! Hints for two. They say what to talk about and never what the note says, so the reader keeps a part.

use super::{Pair, proof::next_cuts};
use crate::bomb::BombReason;

impl Pair {
    /// The fewest lines of the lid and the note that settle the cut after those that are `done`.
    pub fn talking_points(&self, done: &[usize]) -> Vec<BombReason> {
        let (count, place) = (self.wires.len(), done.len() + 1);
        let note = self
            .lines(self.casing, done.len())
            .map(|(sign, fact)| (BombReason::Consult { sign, place }, fact));
        let lid =
            self.lid.iter().enumerate().map(|(line, &fact)| (BombReason::ReadOut { line, place }, fact));
        let mut needed = Vec::from_iter(note.chain(lid));
        for index in (0..needed.len()).rev() {
            let spare = needed.remove(index);
            if next_cuts(count, needed.iter().map(|&(_, fact)| fact).collect(), done).nth(1).is_some() {
                needed.insert(index, spare);
            }
        }
        if needed.is_empty() {
            return next_cuts(count, Vec::new(), done).map(|wire| BombReason::Cut { wire, place }).collect();
        }
        let mut points = Vec::from_iter(needed.into_iter().map(|(point, _)| point));
        points.dedup();
        points
    }
}
