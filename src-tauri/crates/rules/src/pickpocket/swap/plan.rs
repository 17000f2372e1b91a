//! A pocket's decoys and bays as a level stores them.

use std::ops::RangeInclusive;

use caper_messages::msg;
use serde::{Deserialize, Serialize};

use super::{
    depth,
    protocol::{PickpocketDecoy, PickpocketDecoyKind as Kind, PickpocketSwap},
};
use crate::{
    game::Fault,
    pickpocket::{
        geometry::{self, Point},
        level::{PocketPlan, inside_coat, within},
        pocket::{FINE, MOUTH, is_on, snapped},
    },
};

/// In a wider pocket, two things could pass anywhere.
pub(in crate::pickpocket) const WIDEST: i32 = 180;
pub(in crate::pickpocket) const BAYS: RangeInclusive<usize> = 1..=4;
pub(in crate::pickpocket) const GIVE: RangeInclusive<i32> = 80..=300;
const BAY_WIDTH: i32 = 240 * FINE;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::pickpocket) struct SwapPlan {
    pub decoys: Vec<Kind>,
    /// Points on the pocket's path.
    pub bays: Vec<Point>,
    /// See [`PickpocketSwap::give`].
    pub give: i32,
}

impl Default for SwapPlan {
    fn default() -> Self {
        Self { decoys: vec![Kind::Spoon], bays: Vec::new(), give: 160 }
    }
}

impl Kind {
    pub(super) fn in_pocket(self, spine: &[Point]) -> PickpocketDecoy {
        let weight = match self {
            Self::Spoon => 1,
            Self::Soap => 2,
            Self::Shot => 3,
        };
        let full_depth = spine.last().copied().map_or(0, depth);
        PickpocketDecoy { kind: self, weight, meets_at: MOUTH + full_depth / (1 + weight) }
    }
}

impl SwapPlan {
    pub fn validate(&self, pocket: &PocketPlan) -> Result<(), Fault> {
        within(msg!("pickpocket-range-width"), pocket.width, 130..=WIDEST)?;
        within(msg!("pickpocket-range-decoys"), self.decoys.len(), 1..=3)?;
        within(msg!("pickpocket-range-bays"), self.bays.len(), BAYS)?;
        within(msg!("pickpocket-range-give"), self.give, GIVE)?;
        inside_coat(&self.bays)?;
        let spine = pocket.spine();
        match self.bays.iter().position(|&bay| !is_on(&spine, bay)) {
            Some(index) => Err(Fault::new(msg!("pickpocket-bay-adrift", number = index + 1))),
            None => Ok(()),
        }
    }

    pub fn sewn(&self, spine: &[Point]) -> PickpocketSwap {
        PickpocketSwap {
            decoys: self.decoys.iter().map(|kind| kind.in_pocket(spine)).collect(),
            start: geometry::along(spine, MOUTH - spine[0].1).map_or(spine[0], |(point, _)| point),
            bays: self.bays.iter().map(|&bay| snapped(spine, bay)).collect(),
            bay_width: BAY_WIDTH,
            give: self.give * FINE,
        }
    }
}
