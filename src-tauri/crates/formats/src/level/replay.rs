//! Plays stored inputs, which earlier rules or a damaged row may have left unplayable in part.

use caper_rules::{
    game::{Rules, Score, Status},
    run::{Conduct, Play, Run, Timed},
};
use serde_json::Value;

/// `fresh` after the longest start of `run` that the rules accept.
pub fn longest_start<R: Rules>(fresh: &Play<R>, run: &Run<R::Input>) -> Play<R> {
    let (mut play, mut events) = (fresh.clone(), Vec::new());
    play.inherit(run.conduct);
    for (played, Timed { tick, input }) in run.inputs.iter().enumerate() {
        let is_in_order = *tick >= play.run().ticks;
        play.advance(*tick, &mut events);
        if !is_in_order || play.apply(input.clone(), &mut events).is_err() {
            return longest_start(fresh, &start_of(run, played));
        }
        events.clear();
    }
    play.advance(run.ticks, &mut events);
    play
}

/// As [`longest_start`], but it stops short of the game's end, so that the player can go on.
pub fn playable_start<R: Rules>(fresh: &Play<R>, run: &Run<R::Input>) -> Play<R> {
    let mut play = longest_start(fresh, run);
    let inputs = play.run().inputs.len();
    // The end came either while time passed after the last input, or with that input.
    for kept in [inputs, inputs.saturating_sub(1)] {
        if play.is_over() {
            play = longest_start(fresh, &start_of(run, kept));
        }
    }
    play
}

/// The score of a stored run, if all of it plays and it wins.
pub(super) fn score<R: Rules>(fresh: &Play<R>, json: &str) -> Option<Score> {
    let run: Run<R::Input> = serde_json::from_str(json).ok()?;
    let play = longest_start(fresh, &run);
    match play.status() {
        Status::Won(score) if play.run().inputs.len() == run.inputs.len() => Some(score),
        _ => None,
    }
}

/// A stored run, up to the first input that the rules no longer know.
pub fn read<R: Rules>(json: &str) -> Run<R::Input> {
    let Run::<Value> { inputs, ticks, conduct } = serde_json::from_str(json).unwrap_or_default();
    let known = |Timed { tick, input }| Some(Timed { tick, input: serde_json::from_value(input).ok()? });
    Run { conduct, ..known_start(inputs.into_iter().map(known), ticks) }
}

/// The conduct that a stored run states.
pub fn conduct(json: &str) -> Conduct {
    serde_json::from_str(json).unwrap_or_default()
}

/// The inputs before the first `None`, as a run of `ticks`. One that is cut short ends with its last input.
pub fn known_start<I: Clone>(inputs: impl ExactSizeIterator<Item = Option<Timed<I>>>, ticks: u32) -> Run<I> {
    let count = inputs.len();
    let run = Run::new(inputs.map_while(|input| input).collect(), ticks);
    if run.inputs.len() == count { run } else { start_of(&run, run.inputs.len()) }
}

fn start_of<I: Clone>(run: &Run<I>, count: usize) -> Run<I> {
    let inputs = run.inputs[..count].to_vec();
    Run { ticks: inputs.last().map_or(0, |last| last.tick), inputs, conduct: run.conduct }
}
