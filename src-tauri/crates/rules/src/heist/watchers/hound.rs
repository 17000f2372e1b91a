//! What a dog remembers from tick to tick, which is only its cell and its mood, and the scent that it follows.

use std::sync::{Arc, Mutex, PoisonError};

use rustc_hash::FxHashMap;

use super::Dog;
use crate::heist::{
    Cell, Tile,
    museum::Museum,
    security::Security,
    space::{Distances, distances},
};

/// A dog loses a thief who is more steps away than this.
const TRAIL: u32 = 16;
/// Keeps [`Scents`] within about 10 MB.
const MOST_SCENTS: usize = 1024;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::heist) struct Hound {
    pub at: Cell,
    /// The steps since its last rest, while it is awake.
    steps: Option<u8>,
}

impl Hound {
    pub fn new(dog: &Dog) -> Self {
        Self { at: dog.at, steps: None }
    }

    pub fn is_awake(self) -> bool {
        self.steps.is_some()
    }

    pub(super) fn is_resting(self, dog: &Dog) -> bool {
        self.steps == Some(dog.stride)
    }

    /// One tick later, once the thieves have moved. Of two as near, it follows the first.
    pub fn next(self, museum: &Museum, now: &Security, dog: &Dog, thieves: [Option<Cell>; 2]) -> Self {
        let scents = thieves.into_iter().flatten().map(|thief| museum.scents.of(museum, now, thief));
        let nearest = scents.filter_map(|scent| Some((*scent.get(&self.at)?, scent))).min_by_key(|it| it.0);
        let Some((distance, scent)) = nearest else { return Self { steps: None, ..self } };
        match self.steps {
            None => Self { steps: (distance <= dog.smell.into()).then_some(0), ..self },
            Some(_) if self.is_resting(dog) => Self { steps: Some(0), ..self },
            Some(steps) => {
                let is_nearer = |cell: &Cell| scent.get(cell).is_some_and(|&left| left < distance);
                let at = self.at.neighbours().into_iter().find(is_nearer).unwrap_or(self.at);
                Self { at, steps: Some(steps + 1) }
            }
        }
    }

    /// The cells on which a thief would wake it.
    pub(super) fn smells(self, museum: &Museum, now: &Security, dog: &Dog) -> Vec<Cell> {
        if self.is_awake() {
            return Vec::new();
        }
        let scent = museum.scents.of(museum, now, self.at);
        let is_near = |cell: &Cell| scent.get(cell).is_some_and(|&steps| steps <= dog.smell.into());
        self.at.around(dog.smell).filter(is_near).collect()
    }
}

/// The steps from a cell to those around it, as a dog walks, for each set of shut shutters.
#[derive(Debug, Default)]
pub(in crate::heist) struct Scents(Mutex<FxHashMap<(u64, Cell), Arc<Distances>>>);

impl Scents {
    /// Empty for a cell that no dog can enter, such as a hiding place.
    fn of(&self, museum: &Museum, now: &Security, source: Cell) -> Arc<Distances> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if known.len() > MOST_SCENTS {
            known.clear();
        }
        let is_open = |cell| museum.tiles.holds(cell, Tile::is_open) && !now.is_shut(museum, cell);
        let scent = known.entry((now.mains.shut, source));
        Arc::clone(scent.or_insert_with(|| Arc::new(distances(source, TRAIL, is_open))))
    }
}
