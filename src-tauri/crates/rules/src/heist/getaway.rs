//! A limit on the time between taking the prize and getting out.
//!
//! Unlike an alarm's countdown it is no part of security, so it adds no positions to a search. The solver
//! checks its plan against it afterwards.

use caper_messages::msg;

use super::{Effort, Getaway, Heist, Level, Plan};
use crate::game::{Fault, Rules};

const TICKS_PER_SECOND: u32 = Heist::PACE.ticks_per_second();

/// Gives `level` a getaway of `seconds`, or of the least that is fair, or leaves it a longer one.
pub(super) fn grant(level: &Level, seconds: u16) -> Result<Level, Fault> {
    let least = level.getaway.map_or_else(|| least_fair(level), Ok)?;
    Ok(Level { getaway: Some(least.max(u32::from(seconds) * TICKS_PER_SECOND)), ..level.clone() })
}

/// The solver's own getaway, with half as much again and two seconds to spare, in whole seconds.
fn least_fair(level: &Level) -> Result<u32, Fault> {
    let plan = level.solve(Effort::FULL, &|| false)?.plan();
    let end = plan.map(|plan| Heist::start(level).map(|heist| heist.after(&plan))).transpose()?;
    let ticks = end.and_then(|end| end.fled).ok_or_else(|| Fault::new(msg!("jobs-no-getaway")))?;
    Ok((ticks * 3 / 2 + 2 * TICKS_PER_SECOND).next_multiple_of(TICKS_PER_SECOND))
}

impl Heist {
    /// Counts a tick of the getaway, and says whether its time is up.
    pub(super) fn flee(&mut self) -> bool {
        let has_prize = self.crew.thief.bag & self.museum.masks.prizes != 0;
        self.fled = self.fled.map(|ticks| ticks + 1).or(has_prize.then_some(0));
        self.is_late()
    }

    fn is_late(&self) -> bool {
        self.fled.zip(self.museum.getaway).is_some_and(|(fled, limit)| fled > limit)
    }

    pub(super) fn getaway(&self) -> Option<Getaway> {
        let ticks_left = self.museum.getaway?.saturating_sub(self.fled.unwrap_or(0));
        Some(Getaway { ticks_left, is_running: self.fled.is_some() })
    }

    pub(super) fn is_in_time(&self, plan: &Plan) -> bool {
        self.museum.getaway.is_none() || !self.clone().after(plan).is_late()
    }

    fn after(mut self, plan: &Plan) -> Self {
        for act in &plan.acts {
            if self.apply(&act.input(), &mut Vec::new()).is_ok() && act.takes_a_tick() {
                self.tick(&mut Vec::new());
            }
        }
        self
    }
}
