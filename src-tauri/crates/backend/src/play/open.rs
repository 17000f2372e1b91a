//! Opening a level to play, or a run to watch.

use std::time::Duration;

use caper_rules::game::{Edge, GameId, Stars};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LevelRef, Puzzle, Solution, Started, drafts::Seat, has_lasted, levels, load_run, resolve};
use crate::{App, Failure, Result, player};

const SOLVER_TIME: Duration = Duration::from_secs(10);

/// What a session is opened on.
#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "to", rename_all = "kebab-case")]
pub(crate) enum PlaySource {
    /// Plays a level, from where it was left.
    Play {
        game: GameId,
        level: LevelRef,
        /// Names a stage of a job, whose work in progress is kept apart from free play.
        #[ts(optional)]
        stage: Option<String>,
        /// What the stage before hands to this one.
        #[ts(optional)]
        edge: Option<Edge>,
    },
    /// Plays on from the end of a stored run.
    Reopen { run: String },
    /// Replays a stored run.
    Watch { run: String },
    /// Replays the solver's run.
    Demo { game: GameId, level: LevelRef },
}

/// How a session begins. Runs are JSON.
pub(crate) struct Opening {
    /// Who plays. Nobody does in a replay.
    pub(super) seat: Option<Seat>,
    pub(super) run: Option<String>,
}

#[derive(Serialize, TS)]
pub(super) struct Opened {
    started: Started,
    about: LevelInfo,
}

#[derive(Serialize, TS)]
struct LevelInfo {
    level: LevelRef,
    /// Names the level's records.
    digest: String,
    title: String,
    tip: Option<&'static str>,
    /// Its place in the campaign, from 1.
    number: Option<u32>,
    /// The level that follows in the campaign.
    next: Option<LevelRef>,
    /// What the current player has won here so far.
    stars: Stars,
}

pub(super) fn open(app: &App, source: PlaySource) -> Result<Opened> {
    let profile = app.store.read(player::current_id)?;
    let seat = |level: &LevelRef, stage| {
        let campaign_id = if let LevelRef::Campaign { id } = level { Some(id.clone()) } else { None };
        Some(Seat { profile: profile.clone(), campaign_id, stage })
    };
    let (puzzle, opening, level) = match source {
        PlaySource::Play { game, level, stage, edge } => {
            let plain = resolve(app, game, &level)?;
            let puzzle = plain.with_edge(edge.unwrap_or(Edge::Even))?;
            // Stars won on an altered level do not count in its room.
            let credited = if puzzle.digest == plain.digest {
                level.clone()
            } else {
                LevelRef::Stored { digest: puzzle.digest.clone() }
            };
            (puzzle, Opening { seat: seat(&credited, stage), run: None }, level)
        }
        PlaySource::Reopen { run } => {
            let (puzzle, level, run) = stored_run(app, &run)?;
            (puzzle, Opening { seat: seat(&level, None), run: Some(run) }, level)
        }
        PlaySource::Watch { run } => {
            let (puzzle, level, run) = stored_run(app, &run)?;
            (puzzle, Opening { seat: None, run: Some(run) }, level)
        }
        PlaySource::Demo { game, level } => {
            let puzzle = resolve(app, game, &level)?;
            let run = Some(solver_run(&puzzle)?);
            (puzzle, Opening { seat: None, run }, level)
        }
    };
    let stars = app.store.read(|db| levels::stars_on(db, &profile, &puzzle.digest))?;
    let started = puzzle.rules().start(app, &puzzle, opening)?;
    Ok(Opened { started, about: describe(puzzle, level, stars) })
}

fn stored_run(app: &App, id: &str) -> Result<(Puzzle, LevelRef, String)> {
    let file = app.store.read(|db| load_run(db, id))?;
    let level = file.puzzle.reference()?;
    Ok((file.puzzle, level, file.run))
}

fn solver_run(puzzle: &Puzzle) -> Result<String> {
    match puzzle.rules().solve(puzzle, &has_lasted(SOLVER_TIME))? {
        Solution::Found { run, .. } => Ok(run),
        Solution::Impossible => Err(Failure::invalid("This level cannot be won.")),
        Solution::GaveUp => Err(Failure::invalid("The solver gave up on this level.")),
    }
}

fn describe(puzzle: Puzzle, level: LevelRef, stars: Stars) -> LevelInfo {
    let shipped = puzzle.rules().shipped();
    let reference = |index: usize| shipped.get(index).map(|it| LevelRef::Campaign { id: it.id.to_owned() });
    let place = (0..shipped.len()).find(|&index| reference(index).as_ref() == Some(&level));
    LevelInfo {
        tip: place.and_then(|index| shipped[index].tip),
        number: place.map(|index| index as u32 + 1),
        next: place.and_then(|index| reference(index + 1)),
        level,
        digest: puzzle.digest,
        title: puzzle.title,
        stars,
    }
}
