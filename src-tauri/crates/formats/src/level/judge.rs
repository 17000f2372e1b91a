//! Judges many runs of one level, as a server does. Starting a level may take a search, so it is done once.

use std::sync::{Mutex, PoisonError};

use caper_messages::Result;
use caper_rules::{
    game::{GameId, Score, Status},
    run::{Play, Run},
    shadow::Design,
};
use serde::Deserialize;
use serde_json::value::RawValue;

use super::{AnyLevel, Playable, WorkBudget, run_file};
use crate::clean_title;

/// What a run's file says. Its level may be invalid, so only one that is known by this digest is played.
pub struct Claim<'a> {
    /// Its level's game.
    pub game: GameId,
    /// Its level's digest.
    pub digest: String,
    /// Its level's title.
    pub title: String,
    author: String,
    run: &'a RawValue,
}

/// A run that wins.
#[non_exhaustive]
pub struct Verified {
    /// What it is worth.
    pub score: Score,
    /// How long it lasted.
    pub millis: u64,
    /// Whether it says that it took a move from a hint.
    pub is_assisted: bool,
    /// The run as the rules record it, however the file spelt it.
    pub run: String,
    /// What it built, small enough for a list, in a game that builds.
    pub thumbnail: Option<Design>,
}

/// A level that is ready for its runs.
pub trait Judge: Send + Sync {
    /// Plays the run of `claim`, unless that would take more than `budget`. One that does not win is refused.
    fn verify(&self, claim: &Claim, budget: WorkBudget) -> Result<Verified>;
}

#[derive(Deserialize)]
struct ClaimFields<'a, L> {
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    level: L,
    #[serde(borrow)]
    run: &'a RawValue,
}

pub(super) fn read_claim<G: Playable>(json: &str) -> Result<Claim<'_>> {
    run_file::rules_version::<G>(json)?;
    let ClaimFields { title, author, level, run } = serde_json::from_str(json)?;
    let AnyLevel { title, digest, .. } = AnyLevel::trusted::<G>(&title, &level)?;
    Ok(Claim { game: G::ID, digest, title, author: clean_title(&author), run })
}

struct Prepared<G: Playable> {
    level: G::Level,
    /// A position need not be `Sync`. It is locked only to be copied.
    fresh: Mutex<Play<G>>,
}

pub(super) fn prepare<G: Playable>(level: &AnyLevel) -> Result<Box<dyn Judge>> {
    let level = level.typed::<G>()?;
    let fresh = Play::<G>::new(&level)?;
    // A scene needs what a game leaves until it is asked for, such as its par. Copies share that.
    fresh.position().scene();
    Ok(Box::new(Prepared { level, fresh: Mutex::new(fresh) }))
}

impl<G: Playable> Judge for Prepared<G> {
    fn verify(&self, claim: &Claim, budget: WorkBudget) -> Result<Verified> {
        let run: Run<G::Input> = serde_json::from_str(claim.run.get())?;
        budget.check::<G>(&self.level, &run)?;
        let fresh = self.fresh.lock().unwrap_or_else(PoisonError::into_inner).clone();
        let play = fresh.after(&run)?;
        let Status::Won(score) = play.status() else { return Err(run_file::loses(&claim.author)) };
        Ok(Verified {
            score,
            millis: G::PACE.millis(play.run().ticks),
            is_assisted: play.run().conduct.assisted,
            run: serde_json::to_string(play.run())?,
            thumbnail: play.position().thumbnail(),
        })
    }
}
