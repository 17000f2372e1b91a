//! The state of all the watchers. Only a noise changes what they do, and the solver relies on that.

use super::{Capture, Cell, Watch, Watcher, museum::Museum, watchers::walker::Walker};

/// All that watches the museum, at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Security {
    /// Ticks into the museum's cycle.
    pub clock: u32,
    /// One for each of [`Museum::walkers`].
    pub walkers: Box<[Walker]>,
}

impl Security {
    pub fn new(museum: &Museum) -> Self {
        Self {
            clock: 0,
            walkers: museum.watchers.iter().filter_map(|(_, watcher)| watcher.walker()).collect(),
        }
    }

    /// Each tick from the start, if no coin is ever thrown.
    pub fn undisturbed(museum: &Museum) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(Self::new(museum)), |now| Some(now.next(museum, None)))
    }

    /// The nearest walker who would hear a noise, and where he is. Of two as near, it is the first.
    pub fn hearer(&self, museum: &Museum, noise: Cell) -> Option<(usize, Cell)> {
        let earshot = museum.earshot(noise);
        let places = self.walkers.iter().map(|walker| walker.pose.at).enumerate();
        places.filter_map(|(slot, at)| Some((earshot.get(&at)?, (slot, at)))).min().map(|(_, hearer)| hearer)
    }

    /// One tick later, with a coin landing on `noise` in that tick.
    pub fn next(&self, museum: &Museum, noise: Option<Cell>) -> Self {
        let hearer = noise.and_then(|noise| self.hearer(museum, noise)).map(|(slot, _)| slot);
        let step = |(slot, &walker): (usize, &Walker)| {
            let (_, watcher) = &museum.watchers[museum.walkers[slot]];
            watcher.step(museum, walker, noise.filter(|_| hearer == Some(slot)))
        };
        Self {
            clock: (self.clock + 1) % museum.cycle,
            walkers: self.walkers.iter().enumerate().map(step).collect(),
        }
    }

    /// Who catches a thief who went from one cell to another as `before` became this.
    pub fn capture(&self, museum: &Museum, before: &Self, from: Cell, to: Cell) -> Option<Capture> {
        let bumps = |(now, before): (&Walker, &Walker)| {
            now.pose.at == to || (now.pose.at == from && before.pose.at == to)
        };
        match self.walkers.iter().zip(&before.walkers).position(bumps) {
            Some(slot) => Some(Capture { by: museum.watchers[museum.walkers[slot]].0, bumped: true }),
            None => self.watcher_of(museum, to).map(|by| Capture { by, bumped: false }),
        }
    }

    pub fn watcher_of(&self, museum: &Museum, cell: Cell) -> Option<Watcher> {
        museum.watchers.iter().find(|(_, watcher)| watcher.sees(museum, self, cell)).map(|&(id, _)| id)
    }

    pub fn view(&self, museum: &Museum) -> Watch {
        let mut watch = Watch::default();
        museum.watchers.iter().for_each(|(_, watcher)| watcher.show(museum, self, &mut watch));
        watch
    }
}
