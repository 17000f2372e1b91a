//! `forks`: short cuts join one part of a pocket to another, and folds lie across them.
//!
//! Every fold swaps between open and shut at each corner that the mark turns, and at a tap on the
//! shoulder. At the end of a pocket's last street, the mark reaches into it.

pub(super) mod generate;
mod map;
pub(super) mod plan;
pub(super) mod protocol;
pub(super) mod route;

use self::protocol::{PickpocketForks, PickpocketStreet};
use super::{
    Pickpocket, PickpocketLevel,
    pocket::{ITEM_RADIUS, Obstacle},
};
use crate::game::Rules;

const USUAL_TAP_PRICE: i32 = 25;

impl PickpocketLevel {
    pub(super) fn tap_price(&self) -> i32 {
        self.tap.unwrap_or(USUAL_TAP_PRICE)
    }
}

/// Nobody falls for it as readily a second time.
fn next_tap_price(price: i32) -> i32 {
    (2 * price).min(100)
}

/// How far the mark has come along a pocket's streets.
#[derive(Debug, Clone, Copy)]
pub(super) struct Street {
    ticks: u32,
    swapped: bool,
    tap_price: i32,
}

impl Street {
    pub fn new(level: &PickpocketLevel) -> Self {
        Self { ticks: 0, swapped: false, tap_price: level.tap_price() }
    }

    pub fn for_next_pocket(self) -> Self {
        Self { ticks: 0, swapped: false, ..self }
    }

    /// Walks for a tick, and says whether that turned a corner.
    pub fn walk(&mut self, forks: &PickpocketForks) -> bool {
        self.ticks += 1;
        let is_corner = forks.corners.contains(&self.millis());
        self.swapped ^= is_corner;
        is_corner
    }

    /// Swaps the folds over, and returns the price.
    pub fn tap(&mut self) -> i32 {
        let price = self.tap_price;
        self.swapped = !self.swapped;
        self.tap_price = next_tap_price(price);
        price
    }

    pub fn has_ended(self, forks: &PickpocketForks) -> bool {
        self.millis() >= forks.millis
    }

    pub fn shut_folds(self, forks: &PickpocketForks) -> impl Iterator<Item = Obstacle> {
        let shut = forks.folds.iter().filter(move |fold| fold.starts_open == self.swapped);
        shut.map(|fold| Obstacle { ends: fold.ends, reach: ITEM_RADIUS })
    }

    pub fn view(self, forks: &PickpocketForks) -> PickpocketStreet {
        let millis = self.millis();
        PickpocketStreet {
            millis,
            millis_to_corner: forks.corners.iter().find(|&&at| at > millis).map(|at| at - millis),
            swapped: self.swapped,
            tap_price: self.tap_price,
        }
    }

    fn millis(self) -> u32 {
        Pickpocket::PACE.millis(self.ticks) as u32
    }
}
