//! Bounds the work of judging a stranger's run, with no clock.

use caper_messages::{Failure, Result, msg};
use caper_rules::{game::Pace, run::Run};

use super::Playable;

/// How many steps a run may take to play. A tick is one, and an input is [`Playable::input_steps`].
///
/// The default is no limit beyond the rules' own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct WorkBudget(Option<u64>);

impl WorkBudget {
    /// At most this many steps.
    pub const fn steps(most: u64) -> Self {
        Self(Some(most))
    }

    /// Refuses a run before any of it is played.
    pub(super) fn check<G: Playable>(self, level: &G::Level, run: &Run<G::Input>) -> Result<()> {
        let Self(Some(most)) = self else { return Ok(()) };
        let last_tick = run.inputs.iter().map(|timed| timed.tick).fold(run.ticks, u32::max);
        let ticks = if G::PACE == Pace::TurnBased { 0 } else { u64::from(last_tick) };
        let steps = run.inputs.iter().map(|timed| G::input_steps(level, &timed.input));
        if steps.fold(ticks, u64::saturating_add) > most {
            return Err(Failure::too_large(msg!("files-run-over-budget", most)));
        }
        Ok(())
    }
}
