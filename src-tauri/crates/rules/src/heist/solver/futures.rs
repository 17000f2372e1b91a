//! Every state of security that a search has met, numbered, so that each is worked out only once.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::heist::{Cell, museum::Museum, security::Security};

/// The number of a state of security.
pub(super) type Moment = u32;

pub(super) struct Futures<'a> {
    museum: &'a Museum,
    /// Each state, and the one that follows it if no coin lands.
    states: Vec<(Rc<Security>, Option<Moment>)>,
    numbers: FxHashMap<Rc<Security>, Moment>,
}

impl<'a> Futures<'a> {
    pub fn new(museum: &'a Museum) -> Self {
        Self { museum, states: Vec::new(), numbers: FxHashMap::default() }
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

    pub fn next(&mut self, moment: Moment) -> Moment {
        let known = self.states[moment as usize].1;
        let next = known.unwrap_or_else(|| self.number(self.get(moment).next(self.museum, None)));
        self.states[moment as usize].1 = Some(next);
        next
    }

    /// What follows a noise, if anyone hears it. If nobody does, the throw is only a wait.
    pub fn after_noise(&mut self, moment: Moment, noise: Cell) -> Option<Moment> {
        self.get(moment).hearer(self.museum, noise)?;
        Some(self.number(self.get(moment).next(self.museum, Some(noise))))
    }

    /// The memory in use, counted in positions of the search.
    pub fn weight(&self) -> usize {
        self.states.len() * (2 + self.museum.walkers.len() / 4)
    }
}
