//! Opening a level to play, or a run to watch.

use std::time::Duration;

use caper_rules::{
    game::{Edge, GameId, Stars},
    jobs::Edition,
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    LevelRef, Puzzle, Solution, Started,
    drafts::{self, Draft},
    has_lasted, levels, load_run, records, resolve,
    seat::Seat,
};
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
        /// The job's edition, which says what the edge does. Without one, it is the first.
        #[ts(optional)]
        edition: Option<Edition>,
    },
    /// Plays on from the end of a stored run.
    Reopen { run: String },
    /// Replays a stored run.
    Watch { run: String },
    /// Replays the solver's run.
    Demo { game: GameId, level: LevelRef },
}

/// How a session begins. Runs are JSON.
pub(crate) enum Opening {
    /// From the seat's draft.
    Resume(Seat),
    /// From the end of a stored run, with that run's id if someone else made it.
    Reopen { seat: Seat, run: String, lent_by: Option<String> },
    /// As a replay, in which nobody plays.
    Watch(String),
}

#[derive(Serialize, TS)]
pub(super) struct Opened {
    started: Started,
    about: LevelInfo,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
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
    /// Whether a move in this reopened run will set an unfinished game aside.
    displaces_draft: bool,
    /// Who made this reopened run, if the current player did not.
    borrowed_from: Option<String>,
}

pub(super) fn open(app: &App, source: PlaySource) -> Result<Opened> {
    let profile = app.store.read(player::current_id)?;
    let (mut displaces_draft, mut borrowed_from, mut base_level) = (false, None, None);
    let (puzzle, opening, level) = match source {
        PlaySource::Play { game, level, stage, edge, edition } => {
            let edge = edge.unwrap_or(Edge::Even);
            let base = resolve(app, game, &level)?;
            let puzzle = base.with_edge(edition.unwrap_or(Edition::FIRST), edge)?;
            base_level = (base.digest != puzzle.digest).then_some(base.digest);
            let is_endless = matches!(level, LevelRef::Endless { .. }) && edge == Edge::Even;
            let endless = is_endless.then(|| level.clone());
            let seat = Seat { stage, edge, base_level: base_level.clone(), endless, ..Seat::free(&profile) };
            (puzzle, Opening::Resume(seat), level)
        }
        PlaySource::Reopen { run: id } => app.store.read(|db| {
            let file = load_run(db, &id)?;
            base_level = records::base_level(db, &id)?;
            let seat = Seat { base_level: base_level.clone(), ..Seat::free(&profile) };
            let draft = Draft::load(db, &seat.draft_id(&file.puzzle.digest))?;
            displaces_draft = draft.as_ref().is_some_and(Draft::is_unfinished);
            let level = drafts::reference(&file.puzzle, draft.and_then(|draft| draft.seat.endless));
            let lent_by = (!records::is_own(db, &id, &profile)?).then_some(id);
            borrowed_from = lent_by.is_some().then_some(file.author);
            Ok((file.puzzle, Opening::Reopen { seat, run: file.run, lent_by }, level))
        })?,
        PlaySource::Watch { run } => {
            let file = app.store.read(|db| load_run(db, &run))?;
            let level = file.puzzle.reference();
            (file.puzzle, Opening::Watch(file.run), level)
        }
        PlaySource::Demo { game, level } => {
            let puzzle = resolve(app, game, &level)?;
            let opening = Opening::Watch(solver_run(&puzzle)?);
            (puzzle, opening, level)
        }
    };
    let counts_for = base_level.as_ref().unwrap_or(&puzzle.digest);
    let stars = app.store.read(|db| levels::stars_on(db, &profile, counts_for))?;
    let started = puzzle.rules().start(app, &puzzle, opening)?;
    Ok(Opened {
        started,
        about: LevelInfo { displaces_draft, borrowed_from, ..describe(puzzle, level, stars) },
    })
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
        displaces_draft: false,
        borrowed_from: None,
    }
}
