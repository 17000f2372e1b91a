//! A limit on the time between taking the prize and getting out.
//!
//! Its clock races, and loses a second with each tick. A bomb leaves half a minute or more and a walk out
//! takes a few seconds, so at the true rate it would never run out.
//!
//! Unlike an alarm's countdown it is no part of security, so it adds no positions to a search. The solver
//! checks its plan against it afterwards.

use caper_messages::msg;

use super::{Effort, Getaway, Heist, Level, Plan, museum::Museum, thief::Thief};
use crate::game::{Fault, Rules, Stop};

/// Gives `level` a getaway of `seconds`, or of the least that is fair, or leaves it a longer one.
pub(super) fn grant(level: &Level, seconds: u16, stop: Stop) -> Result<Level, Fault> {
    let least = level.getaway.map_or_else(|| least_fair(level, stop), Ok)?;
    Ok(Level { getaway: Some(least.max(seconds.into())), ..level.clone() })
}

/// The solver's own getaway, with a quarter more and four ticks to spare.
fn least_fair(level: &Level, stop: Stop) -> Result<u32, Fault> {
    let plan = level.solve(Effort::FULL, stop)?.plan();
    let end = plan.map(|plan| Heist::start(level).map(|heist| heist.after(&plan))).transpose()?;
    let ticks = end.and_then(|end| end.fled).ok_or_else(|| Fault::new(msg!("jobs-no-getaway")))?;
    Ok(ticks * 5 / 4 + 4)
}

impl Museum {
    /// The ticks since the first prize was taken, one tick after they were `fled`.
    pub(super) fn fled_after(&self, fled: Option<u32>, thief: Thief) -> Option<u32> {
        fled.map(|ticks| ticks + 1).or((thief.bag & self.masks.prizes != 0).then_some(0))
    }

    pub(super) fn is_late(&self, fled: Option<u32>) -> bool {
        fled.zip(self.getaway).is_some_and(|(fled, limit)| fled > limit)
    }
}

impl Heist {
    /// Counts a tick of the getaway, and says whether its time is up.
    pub(super) fn flee(&mut self) -> bool {
        self.fled = self.museum.fled_after(self.fled, self.crew.thief);
        self.museum.is_late(self.fled)
    }

    pub(super) fn getaway(&self) -> Option<Getaway> {
        let ticks_left = self.museum.getaway?.saturating_sub(self.fled.unwrap_or(0));
        Some(Getaway { ticks_left, is_running: self.fled.is_some() })
    }

    pub(super) fn is_in_time(&self, plan: &Plan) -> bool {
        self.museum.getaway.is_none() || !self.museum.is_late(self.clone().after(plan).fled)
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
