//! Bounds the work of judging a stranger's run, with no clock.

use std::sync::atomic::{AtomicU64, Ordering};

use caper_messages::{Failure, Result, msg};
use caper_rules::{
    game::{Pace, Stop},
    heist::POLL_EVERY,
    run::Run,
};

use super::Playable;

/// How many steps a run may take to play. A tick is one, and an input is [`Playable::input_steps`].
/// The searches that fit a stage of a challenge may take as many again, at one for each position.
///
/// The default is no limit beyond the rules' own.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct WorkBudget(Option<u64>);

impl WorkBudget {
    /// At most this many steps.
    pub const fn steps(most: u64) -> Self {
        Self(Some(most))
    }

    /// Does work whose cost cannot be told beforehand, and stops and refuses it once that is too high.
    pub(crate) fn meter<T>(self, work: impl FnOnce(Stop) -> Result<T>) -> Result<T> {
        let Self(Some(most)) = self else { return work(&|| false) };
        let steps = AtomicU64::new(0);
        let is_spent = || steps.load(Ordering::Relaxed) > most;
        let outcome = work(&|| {
            steps.fetch_add(POLL_EVERY as u64, Ordering::Relaxed);
            is_spent()
        });
        if is_spent() { Err(exceeded(most)) } else { outcome }
    }

    /// Refuses a run before any of it is played.
    pub(super) fn check<G: Playable>(self, level: &G::Level, run: &Run<G::Input>) -> Result<()> {
        let Self(Some(most)) = self else { return Ok(()) };
        let last_tick = run.inputs.iter().map(|timed| timed.tick).fold(run.ticks, u32::max);
        let ticks = if G::PACE == Pace::TurnBased { 0 } else { u64::from(last_tick) };
        let steps = run.inputs.iter().map(|timed| G::input_steps(level, &timed.input));
        if steps.fold(ticks, u64::saturating_add) > most {
            return Err(exceeded(most));
        }
        Ok(())
    }
}

fn exceeded(most: u64) -> Failure {
    Failure::too_large(msg!("files-run-over-budget", most))
}
