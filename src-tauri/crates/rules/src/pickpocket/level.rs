//! A level as it is stored, and its limits. Lengths here are in thousandths of the coat's width.

use std::ops::RangeInclusive;

use caper_messages::{Argument, Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{FORKS, SWAP, forks::plan::ForksPlan, geometry::Point, swap::plan::SwapPlan};
use crate::game::{Fault, PLAIN};

pub(super) const COAT: Point = Point(1000, 1120);
/// An item whose centre rises above this line is out.
pub(super) const MOUTH: i32 = 130;
pub(super) const ACROSS: RangeInclusive<i32> = 80..=COAT.0 - 80;
/// For every point but a path's first.
pub(super) const DOWN: RangeInclusive<i32> = MOUTH + 100..=COAT.1 - 80;
pub(super) const WALK: RangeInclusive<i32> = 5..=300;
pub(super) const SWAY: RangeInclusive<i32> = 0..=60;
pub(super) const GLANCE: RangeInclusive<i32> = 0..=60;
pub(super) const POCKETS: RangeInclusive<usize> = 1..=5;
pub(super) const WIDTH: RangeInclusive<i32> = 130..=260;
pub(super) const CORNERS: RangeInclusive<usize> = 2..=32;
pub(super) const BELLS: RangeInclusive<usize> = 0..=8;
/// Of a bell or a fold, in percent of the way along.
pub(super) const PLACE: RangeInclusive<i32> = 10..=90;
pub(super) const ALERTNESS: RangeInclusive<i32> = 25..=300;
pub(super) const TAP: RangeInclusive<i32> = 5..=90;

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
    /// Glances like clockwork.
    Pawnbroker,
    /// Takes quick steps, and darts many short glances.
    Waiter,
    /// Is slow to turn, and slow to turn back.
    Notary,
    /// Looks three times, in waltz time, and then not for a long while.
    Maestro,
    /// Bounces up and down.
    Mate,
    /// Often starts to turn and thinks better of it.
    Baron,
}

impl PickpocketMark {
    /// The marks of the first rules.
    pub(super) const FIRST: [Self; 4] = [Self::Banker, Self::Duchess, Self::Captain, Self::Inspector];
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
    /// The suspicion that the first tap on the shoulder leaves, in percent, if not the usual.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) tap: Option<i32>,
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forks: Option<ForksPlan>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub swap: Option<SwapPlan>,
}

impl PickpocketLevel {
    pub(super) fn variety(&self) -> &'static str {
        self.pockets.first().map_or(PLAIN, PocketPlan::variety)
    }

    pub(super) fn validate(&self) -> Result<(), Fault> {
        self.validate_mark()?;
        self.validate_coat()?;
        (0..self.pockets.len()).try_for_each(|index| self.validate_pocket(index))
    }

    pub(super) fn validate_mark(&self) -> Result<(), Fault> {
        within(msg!("pickpocket-range-walk"), self.walk, WALK)?;
        within(msg!("pickpocket-range-sway"), self.sway, SWAY)?;
        within(msg!("pickpocket-range-glance"), self.glance, GLANCE)?;
        within(msg!("pickpocket-range-alertness"), self.alertness, ALERTNESS)
    }

    pub(super) fn validate_coat(&self) -> Result<(), Fault> {
        within(msg!("pickpocket-range-pockets"), self.pockets.len(), POCKETS)?;
        match self.tap {
            Some(_) if self.variety() != FORKS => Err(Fault::new(msg!("pickpocket-no-tap"))),
            Some(price) => within(msg!("pickpocket-range-tap"), price, TAP),
            None => Ok(()),
        }
    }

    pub(super) fn validate_pocket(&self, index: usize) -> Result<(), Fault> {
        let pocket = &self.pockets[index];
        let is_mixed = pocket.variety() != self.variety() || pocket.forks.is_some() && pocket.swap.is_some();
        let checked =
            if is_mixed { Err(Fault::new(msg!("pickpocket-mixed-varieties"))) } else { pocket.validate() };
        checked.map_err(|fault| Fault::new(msg!("pickpocket-in-pocket", number = index + 1, fault)))
    }
}

impl PocketPlan {
    pub fn new(item: PickpocketItem, width: i32, path: Vec<Point>) -> Self {
        Self { item, width, path, bells: Vec::new(), forks: None, swap: None }
    }

    fn variety(&self) -> &'static str {
        match (&self.forks, &self.swap) {
            (Some(_), _) => FORKS,
            (None, Some(_)) => SWAP,
            (None, None) => PLAIN,
        }
    }

    fn validate(&self) -> Result<(), Fault> {
        within(msg!("pickpocket-range-width"), self.width, WIDTH)?;
        within(msg!("pickpocket-range-points"), self.path.len(), CORNERS)?;
        within(msg!("pickpocket-range-bells"), self.bells.len(), BELLS)?;
        self.bells.iter().try_for_each(|&bell| within(msg!("pickpocket-range-bell"), bell, PLACE))?;
        within(msg!("pickpocket-range-x"), self.path[0].0, ACROSS)?;
        within(msg!("pickpocket-range-first-y"), self.path[0].1, 0..=MOUTH - 50)?;
        inside_coat(&self.path[1..])?;
        self.forks.iter().try_for_each(|forks| forks.validate(self))?;
        self.swap.iter().try_for_each(|swap| swap.validate(self))
    }
}

pub(super) fn inside_coat(points: &[Point]) -> Result<(), Fault> {
    points.iter().try_for_each(|&Point(x, y)| {
        within(msg!("pickpocket-range-x"), x, ACROSS)?;
        within(msg!("pickpocket-range-later-y"), y, DOWN)
    })
}

pub(super) fn within<T: PartialOrd + Copy + Into<Argument>>(
    what: Message,
    value: T,
    range: RangeInclusive<T>,
) -> Result<(), Fault> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(Fault::new(msg!("pickpocket-out-of-range", least = *range.start(), most = *range.end(), what, value)))
}
