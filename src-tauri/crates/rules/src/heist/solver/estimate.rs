//! The fewest ticks that a crew could still need.

use super::unguarded::{Unguarded, bits};
use crate::heist::{crew::Crew, museum::Museum, thief::Thief};

/// Each piece of loot that two thieves may share out doubles the work of an estimate.
const MOST_SHARED: usize = 4;

pub(super) struct Estimate<'a> {
    unguarded: Unguarded<'a>,
    /// The loot that counts while both are inside.
    shared: u64,
}

impl<'a> Estimate<'a> {
    pub fn new(museum: &'a Museum, wanted: u64) -> Self {
        let prizes = museum.masks.prizes;
        let shared = bits(prizes).chain(bits(wanted & !prizes)).take(MOST_SHARED).sum();
        Self { unguarded: Unguarded::new(museum, wanted), shared }
    }

    /// `None` if even an empty museum could not be left from here.
    pub fn ticks_left(&mut self, Crew { thief, waiting }: Crew) -> Option<u32> {
        let Some(other) = waiting else { return self.unguarded.ticks_left(thief) };
        // They move in turn, so their walks add up. Either may bring the other's key, so no door counts.
        let left = self.shared & !thief.bag;
        let shares = std::iter::successors(Some(left), |&share| Some(share.checked_sub(1)? & left));
        let mut walk = |at, share: u64| self.unguarded.ticks_left(Thief { at, bag: !share });
        shares.filter_map(|share| Some(walk(thief.at, share)? + walk(other, left & !share)?)).min()
    }
}
