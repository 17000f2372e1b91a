//! What a game adds to its rules in order to be listed, shared and inspected.

use caper_messages::{Message, Result, msg};
use caper_rules::{
    game::{Game, Shown, Stop},
    run::{Play, Run},
    shadow::Design,
};
use serde_json::Value;

use super::{AnyLevel, RunFile};
use crate::{Document, Format, Imported, Incoming, digest};

/// A game as the app and the command line present it.
pub trait Playable: Game {
    /// What the level picker draws on a level's card. It reaches the page, so it holds no secret.
    type Preview: Shown;

    /// The formats that [`Playable::write_level`] knows, beside our JSON.
    const LEVEL_FORMATS: &'static [Format] = &[];

    /// Whether time that passes before the first input is play, and so is saved. Elsewhere it is only looking.
    const LOOKING_IS_PLAY: bool = false;

    /// Reads the game's text form. `None` means that the file is not in it.
    fn read_text(file: &Incoming) -> Option<Result<Imported>>;

    /// See [`Playable::Preview`].
    fn preview(level: &Self::Level) -> Self::Preview;

    /// The card of a level that the player has won, if that shows more.
    fn preview_once_won(_level: &Self::Level) -> Option<Self::Preview> {
        None
    }

    /// The level without what it reveals to a winner, if it reveals anything. It plays the same.
    fn veiled(_level: &Self::Level) -> Option<Self::Level> {
        None
    }

    /// The fields that `caper-cli inspect` prints for a level, as an object.
    fn facts(level: &Self::Level, stop: Stop) -> Result<Value>;

    /// What to know about a level before passing it on.
    fn warning(_level: Self::Level) -> Option<Message> {
        None
    }

    /// Only called with one of [`Playable::LEVEL_FORMATS`].
    fn write_level(_title: &str, _level: &Self::Level, format: Format) -> Result<Vec<u8>> {
        Err(format.refused(Self::ID.name(), &[]))
    }

    /// What `caper-cli solve` writes for a winning run.
    fn solution(level: &AnyLevel, run: &Run<Self::Input>) -> Result<Box<dyn Document>> {
        Ok(Box::new(RunFile::new::<Self>(level.clone(), &msg!("stored-solver").to_string(), run)?))
    }

    /// The run that a document other than a run file stands for, if it can be a solution.
    fn run_from(_level: &Self::Level, _solution: &dyn Document) -> Option<Run<Self::Input>> {
        None
    }

    /// What tells a game in progress from others on its level, where there is something to show.
    fn thumbnail(&self) -> Option<Design> {
        None
    }

    /// The most that an input costs on this level, in steps of a [`super::WorkBudget`].
    fn input_steps(_level: &Self::Level, _input: &Self::Input) -> u64 {
        1
    }

    /// What a won game has achieved. Unless a game says otherwise, that is the run itself.
    fn digests(play: &Play<Self>) -> Result<WinDigests> {
        WinDigests::of_run(play)
    }
}

/// Digests that tell one win from another.
pub struct WinDigests {
    /// Of all that the player would want kept. A second win with the same is stored only if it is faster.
    pub whole: String,
    /// Of the part that earns the stars, which nobody makes their own by reopening another's run.
    pub solution: String,
}

impl WinDigests {
    pub(crate) fn of_run<G: Game>(play: &Play<G>) -> Result<Self> {
        let run = digest(&[&serde_json::to_string(play.run())?]);
        Ok(Self { whole: run.clone(), solution: run })
    }
}
