//! A game that began from someone else's run. Their wins are not the player's.

use caper_formats::{Playable, replay};
use caper_rules::{
    game::{Score, Status},
    run::{Play, Run},
};
use serde::{Deserialize, Serialize};

use super::load_run;
use crate::{App, Result};

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct BorrowedStart {
    /// The id of their run.
    pub run: String,
    /// How many of the game's first inputs are theirs, counting those that Redo would bring back.
    pub inputs: usize,
}

impl BorrowedStart {
    /// What is left of it once the player's own move has followed the first `kept` inputs.
    pub fn cut_to(self, kept: usize) -> Option<Self> {
        Some(Self { inputs: self.inputs.min(kept), ..self }).filter(|borrowed| borrowed.inputs > 0)
    }

    /// Whether the win of `play` is one that their run reached too. It is the player's own all the
    /// same if they went back to the level's first position, and got there from nothing.
    pub fn covers<G: Playable>(&self, app: &App, play: &Play<G>, score: Score) -> Result<bool> {
        let mut fresh = play.clone();
        fresh.restart();
        let solution = |play: &Play<G>| G::digests(play).map(|digests| digests.solution).ok();
        let (won, blank) = (solution(play), solution(&fresh));
        let theirs = replay::read::<G>(&app.store.read(|db| load_run(db, &self.run))?.run);
        Ok(reaches(&fresh, &theirs, 0, |it| it.status() == Status::Won(score) && solution(it) == won)
            && !reaches(&fresh, play.run(), self.inputs, |it| solution(it) == blank))
    }
}

/// Whether `run` passes through such a position after its first `skipped` inputs.
fn reaches<G: Playable>(
    fresh: &Play<G>,
    run: &Run<G::Input>,
    skipped: usize,
    is_it: impl Fn(&Play<G>) -> bool,
) -> bool {
    let mut play = fresh.clone();
    for (index, timed) in run.inputs.iter().enumerate() {
        play.advance(timed.tick, &mut Vec::new());
        if play.apply(timed.input.clone(), &mut Vec::new()).is_ok() && index >= skipped && is_it(&play) {
            return true;
        }
    }
    play.advance(run.ticks, &mut Vec::new());
    is_it(&play)
}
