//! What a lift is worth.
//!
//! A plain level pays for time, and gives its later stars, only when every pocket is empty. Where there is
//! a fence, time always pays, and better while unnoticed. So a last pocket may cost more than it holds.

use super::{
    PickpocketPocket, PickpocketScene, PickpocketStake, TICKS_PER_SECOND, geometry, suspicion::Suspicion,
};
use crate::game::{Score, Stars};

const PAY_PER_SECOND: i32 = 10;
const UNNOTICED_PAY_PER_SECOND: i32 = 25;
/// How far a person's hand moves in a tick.
pub(super) const USUAL_SPEED: i32 = 40;

/// How a lift stands when it is banked.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outcome {
    pub taken: usize,
    pub ticks_left: i32,
    pub unnoticed: bool,
}

/// The fence asks for all but the last of several items.
pub(super) fn fence(pockets: &[PickpocketPocket]) -> u32 {
    pockets.iter().take(pockets.len().max(2) - 1).map(|pocket| pocket.value).sum()
}

impl PickpocketScene {
    pub(super) fn haul(&self, taken: usize) -> u32 {
        self.pockets[..taken].iter().map(|pocket| pocket.value).sum()
    }

    pub(super) fn items_for_second_star(&self) -> usize {
        let all = self.pockets.len();
        (1..all).find(|&taken| self.fence.is_some_and(|price| self.haul(taken) >= price)).unwrap_or(all)
    }

    pub(super) fn score(&self, Outcome { taken, ticks_left, unnoticed }: Outcome) -> Score {
        let enough = taken >= self.items_for_second_star();
        let (third_star, pay) = match self.fence {
            Some(_) if unnoticed => (true, UNNOTICED_PAY_PER_SECOND),
            Some(_) => (false, PAY_PER_SECOND),
            None if enough => (unnoticed, PAY_PER_SECOND),
            None => (false, 0),
        };
        let bonus = ticks_left * pay / TICKS_PER_SECOND;
        Score { stars: Stars([true, enough, third_star]), measure: self.haul(taken) + bonus.unsigned_abs() }
    }

    /// The choice that a thief has at `now`, with a pocket still to go.
    pub(super) fn stake(&self, now: Outcome, suspicion: &Suspicion) -> PickpocketStake {
        let millis_needed = self.pockets[now.taken].usual_millis();
        let ticks_left = (now.ticks_left - millis_needed as i32 * TICKS_PER_SECOND / 1000).max(0);
        let taken = now.taken + 1;
        // Every item but the last adds unease, which after a tap can reach the notch with no slip at all.
        let unnoticed = now.unnoticed && (taken == self.pockets.len() || suspicion.has_room_for_unease());
        let (banked, after) = (self.score(now), self.score(Outcome { taken, ticks_left, unnoticed }));
        PickpocketStake {
            takings: banked.measure,
            stars: banked.stars,
            takings_after: after.measure,
            stars_after: after.stars,
            millis_needed,
            unease: suspicion.unease(),
        }
    }
}

impl PickpocketPocket {
    /// About how long a person takes to empty it.
    pub(super) fn usual_millis(&self) -> u32 {
        let lengths = match (&self.forks, &self.swap) {
            // A thief is out before the streets end, but the mark's halts make up for that.
            (Some(forks), _) => return forks.millis,
            // The decoy travels too, and the hand goes to and fro.
            (_, Some(_)) => 3,
            // Glances and rests take about as long again as the moving.
            _ => 2,
        };
        (lengths * geometry::length_of(&self.spine) / USUAL_SPEED * 1000 / TICKS_PER_SECOND).unsigned_abs()
    }
}
