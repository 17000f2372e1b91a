//! A level as it is stored, and its limits. Lengths here are in thousandths of the coat's width.

use std::ops::RangeInclusive;

use caper_messages::{Argument, Message, msg};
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
        within(msg!("pickpocket-range-walk"), self.walk, 5..=300)?;
        within(msg!("pickpocket-range-sway"), self.sway, 0..=60)?;
        within(msg!("pickpocket-range-glance"), self.glance, 0..=60)?;
        within(msg!("pickpocket-range-alertness"), self.alertness, ALERTNESS)?;
        within(msg!("pickpocket-range-pockets"), self.pockets.len(), 1..=5)?;
        (1..).zip(&self.pockets).try_for_each(|(number, pocket)| {
            pocket.validate().map_err(|fault| Fault::new(msg!("pickpocket-in-pocket", number, fault)))
        })
    }
}

impl PocketPlan {
    fn validate(&self) -> Result<(), Fault> {
        within(msg!("pickpocket-range-width"), self.width, 130..=260)?;
        within(msg!("pickpocket-range-points"), self.path.len(), 2..=32)?;
        within(msg!("pickpocket-range-bells"), self.bells.len(), 0..=8)?;
        self.bells.iter().try_for_each(|&bell| within(msg!("pickpocket-range-bell"), bell, 10..=90))?;
        for (index, &Point(x, y)) in self.path.iter().enumerate() {
            within(msg!("pickpocket-range-x"), x, 80..=COAT.0 - 80)?;
            match index {
                0 => within(msg!("pickpocket-range-first-y"), y, 0..=MOUTH - 50)?,
                _ => within(msg!("pickpocket-range-later-y"), y, MOUTH + 100..=COAT.1 - 80)?,
            }
        }
        Ok(())
    }
}

fn within<T: PartialOrd + Copy + Into<Argument>>(
    what: Message,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Fault> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Fault::new(msg!("pickpocket-out-of-range", least = *range.start(), most = *range.end(), what, value)))
}
