//! Every state of security that a search has met, numbered, so that each is worked out only once.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::heist::{
    museum::Museum,
    security::{Security, Stir},
};

/// The number of a state of security.
pub(super) type Moment = u32;

pub(super) struct Futures<'a> {
    museum: &'a Museum,
    /// Each state, and the one that follows it if nothing stirs.
    states: Vec<(Rc<Security>, Option<Moment>)>,
    numbers: FxHashMap<Rc<Security>, Moment>,
    /// What follows each other stir, but for throws, which are many and seldom made twice.
    stirred: FxHashMap<(Moment, Stir), Moment>,
}

impl<'a> Futures<'a> {
    pub fn new(museum: &'a Museum) -> Self {
        Self { museum, states: Vec::new(), numbers: FxHashMap::default(), stirred: FxHashMap::default() }
    }

    pub fn number(&mut self, security: Security) -> Moment {
        *self.numbers.entry(Rc::new(security)).or_insert_with_key(|security| {
            self.states.push((Rc::clone(security), None));
            self.states.len() as Moment - 1
        })
    }

    pub fn get(&self, moment: Moment) -> &Security {
        &self.states[moment as usize].0
    }

    pub fn next(&mut self, moment: Moment, stir: Stir) -> Moment {
        let is_quiet = stir == Stir::default();
        let known = if is_quiet {
            self.states[moment as usize].1
        } else {
            self.stirred.get(&(moment, stir)).copied()
        };
        known.unwrap_or_else(|| {
            let next = self.number(self.get(moment).next(self.museum, &stir));
            if is_quiet {
                self.states[moment as usize].1 = Some(next);
            } else if stir.noise.is_none() {
                self.stirred.insert((moment, stir), next);
            }
            next
        })
    }

    /// The memory in use, counted in positions of the search.
    pub fn weight(&self) -> usize {
        let each = 2 + self.museum.walkers.len() / 4 + self.museum.dogs.len().div_ceil(8);
        self.states.len() * each + self.stirred.len() / 2
    }
}
