//! A level as it is stored, and its limits. Lengths here are in thousandths of the coat's width.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::geometry::Point;
use crate::game::Fault;

pub(super) const COAT: Point = Point(1000, 1120);
/// An item whose centre rises above this line is out.
pub(super) const MOUTH: i32 = 130;
pub(super) const ALERTNESS: RangeInclusive<i32> = 25..=300;

/// Whose pocket it is. Each has a habit of their own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PickpocketMark {
    /// Glances briefly.
    Banker,
    /// Stares.
    Duchess,
    /// Walks with a slow, wide roll.
    Captain,
    /// Often looks twice.
    Inspector,
}

/// What lies in a pocket.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum PickpocketItem {
    /// A leather wallet.
    Wallet,
    /// A vault key.
    Key,
    /// A pocket watch.
    Watch,
    /// A string of pearls.
    Pearls,
    /// A diamond ring.
    Ring,
}

impl PickpocketItem {
    pub(super) fn value(self) -> u32 {
        match self {
            Self::Wallet => 100,
            Self::Key => 150,
            Self::Watch => 300,
            Self::Pearls => 450,
            Self::Ring => 600,
        }
    }
}

/// A mark and their pockets.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PickpocketLevel {
    pub(super) mark: PickpocketMark,
    /// Decides when the glances come.
    pub(super) seed: u32,
    /// Seconds until the mark reaches the tram.
    pub(super) walk: i32,
    /// How far the hem swings to each side.
    pub(super) sway: i32,
    /// Seconds between glances on average, or 0 for none.
    pub(super) glance: i32,
    /// The price of mistakes, in percent.
    pub(super) alertness: i32,
    /// Shallowest first.
    pub(super) pockets: Vec<PocketPlan>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct PocketPlan {
    pub item: PickpocketItem,
    pub width: i32,
    /// Corners, from above the mouth down to the item.
    pub path: Vec<Point>,
    /// Where bells are sewn, on alternate sides, in percent of the way down.
    #[serde(default)]
    pub bells: Vec<i32>,
}

impl PickpocketLevel {
    pub(super) fn validate(&self) -> Result<(), Fault> {
        within("The walk", self.walk, 5..=300)?;
        within("The sway", self.sway, 0..=60)?;
        within("The time between glances", self.glance, 0..=60)?;
        within("The alertness", self.alertness, ALERTNESS)?;
        within("The number of pockets", self.pockets.len(), 1..=5)?;
        (1..).zip(&self.pockets).try_for_each(|(number, pocket)| {
            pocket.validate().map_err(|fault| Fault(format!("Pocket {number}: {fault}")))
        })
    }
}

impl PocketPlan {
    fn validate(&self) -> Result<(), Fault> {
        within("The width", self.width, 130..=260)?;
        within("The number of points in the path", self.path.len(), 2..=32)?;
        within("The number of bells", self.bells.len(), 0..=8)?;
        self.bells.iter().try_for_each(|&bell| within("A bell's place", bell, 10..=90))?;
        for (index, &Point(x, y)) in self.path.iter().enumerate() {
            within("A point's x", x, 80..=COAT.0 - 80)?;
            match index {
                0 => within("The first point's y", y, 0..=MOUTH - 50)?,
                _ => within("A later point's y", y, MOUTH + 100..=COAT.1 - 80)?,
            }
        }
        Ok(())
    }
}

fn within<T: PartialOrd + std::fmt::Display>(
    what: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Fault> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Fault(format!("{what} must be from {} to {}, not {value}.", range.start(), range.end())))
}
