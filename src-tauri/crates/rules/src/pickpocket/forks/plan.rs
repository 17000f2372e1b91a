//! A pocket's ways and streets as a level stores them.

use std::ops::RangeInclusive;

use caper_messages::msg;
use serde::{Deserialize, Serialize};

use super::protocol::{PickpocketFold, PickpocketForks, PickpocketWay};
use crate::{
    game::Fault,
    pickpocket::{
        geometry::{self, Point},
        level::{PLACE, PocketPlan, inside_coat, within},
        pocket::{FINE, ITEM_RADIUS, is_on, snapped},
    },
};

pub(in crate::pickpocket) const WAYS: RangeInclusive<usize> = 1..=6;
/// In seconds.
pub(in crate::pickpocket) const STREET: RangeInclusive<i32> = 1..=30;
/// A short cut is this much narrower than its pocket, down to the narrowest that a pocket may be.
const NARROWING: i32 = 16 * FINE;
const NARROWEST: i32 = 130 * FINE;

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::pickpocket) struct ForksPlan {
    pub ways: Vec<WayPlan>,
    /// The seconds of each, with a corner between one and the next.
    pub streets: Vec<i32>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::pickpocket) struct WayPlan {
    /// Corners. The first and last are on the pocket's path.
    pub path: Vec<Point>,
    pub folds: Vec<FoldPlan>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::pickpocket) struct FoldPlan {
    /// How it starts.
    pub open: bool,
    /// In percent of the way along.
    pub place: i32,
}

impl FoldPlan {
    pub fn half_way(open: bool) -> Self {
        Self { open, place: 50 }
    }
}

impl WayPlan {
    pub fn validate(&self) -> Result<(), Fault> {
        within(msg!("pickpocket-range-way-points"), self.path.len(), 2..=6)?;
        within(msg!("pickpocket-range-folds"), self.folds.len(), 0..=3)?;
        self.folds.iter().try_for_each(|fold| within(msg!("pickpocket-range-fold"), fold.place, PLACE))?;
        inside_coat(&self.path)
    }

    pub fn spine(&self, pocket: &[Point]) -> Vec<Point> {
        let corners = self.path.iter().enumerate().map(|(index, &corner)| {
            let is_end = index == 0 || index == self.path.len() - 1;
            if is_end { snapped(pocket, corner) } else { corner.scaled(FINE, 1) }
        });
        geometry::smoothed(&Vec::from_iter(corners))
    }
}

impl ForksPlan {
    pub fn validate(&self, pocket: &PocketPlan) -> Result<(), Fault> {
        within(msg!("pickpocket-range-ways"), self.ways.len(), WAYS)?;
        within(msg!("pickpocket-range-streets"), self.streets.len(), 1..=8)?;
        self.streets.iter().try_for_each(|&it| within(msg!("pickpocket-range-street"), it, STREET))?;
        let spine = pocket.spine();
        (1..).zip(&self.ways).try_for_each(|(number, way)| {
            way.validate()?;
            let (from, to) = (way.path[0], way.path[way.path.len() - 1]);
            let are_apart = (snapped(&spine, from) - snapped(&spine, to)).length() >= 2 * ITEM_RADIUS;
            let is_joined = is_on(&spine, from) && is_on(&spine, to) && are_apart;
            if is_joined { Ok(()) } else { Err(Fault::new(msg!("pickpocket-way-adrift", number))) }
        })
    }

    pub fn sewn(&self, spine: &[Point], width: i32) -> PickpocketForks {
        let width = (width - NARROWING).max(NARROWEST);
        let ways =
            Vec::from_iter(self.ways.iter().map(|way| PickpocketWay { width, spine: way.spine(spine) }));
        let folds = self.ways.iter().zip(&ways).enumerate().flat_map(|(way, (plan, sewn))| {
            plan.folds.iter().filter_map(move |fold| {
                let distance = geometry::length_of(&sewn.spine) * fold.place / 100;
                let (middle, heading) = geometry::along(&sewn.spine, distance)?;
                let across = heading.turned().with_length(width / 2);
                Some(PickpocketFold { way, ends: [middle - across, middle + across], starts_open: fold.open })
            })
        });
        let mut corners = Vec::from_iter(self.streets.iter().scan(0, |millis, seconds| {
            *millis += seconds.unsigned_abs() * 1000;
            Some(*millis)
        }));
        let millis = corners.pop().unwrap_or_default();
        PickpocketForks { folds: folds.collect(), ways, corners, millis }
    }
}
