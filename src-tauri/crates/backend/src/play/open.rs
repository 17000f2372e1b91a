//! Opening a level to play, or a run to watch.

use caper_formats::{AnyLevel, LevelRef, RunFile};
use caper_rules::{
    game::{Edge, GameId, Stars},
    jobs::{Change, Edition},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Started,
    drafts::{self, Draft},
    games::GameEntry,
    levels, load_run, records, resolve,
    save_slot::SaveSlot,
    searches::{Meet, Solve},
    stage::{self, StageProps, StageRef},
};
use crate::{App, Result, files::Ticket, player};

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
        /// What the job's hand-overs and tools do to the level.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<Vec<Change>>", optional)]
        changes: Vec<Change>,
    },
    /// Plays on from the end of a stored run.
    Reopen { run: String },
    /// Replays a stored run.
    Watch { run: String },
    /// Replays a run that is held, and not stored.
    WatchHeld { ticket: Ticket },
    /// Replays the solver's run.
    Demo { game: GameId, level: LevelRef },
}

/// How a session begins. Runs are JSON.
pub(crate) enum Opening {
    /// From the slot's draft.
    Resume(SaveSlot),
    /// From the end of a stored run, with that run's id if someone else made it.
    Reopen { slot: SaveSlot, run: String, borrowed_from: Option<String> },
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
    /// Whether it teaches its variety, and so may show moves at no cost.
    is_lesson: bool,
    /// Its place on the campaign's path, or in the side collection, from 1.
    number: Option<u32>,
    /// The level that follows it there.
    next: Option<LevelRef>,
    /// What the current player has won here so far.
    stars: Stars,
    /// Whether a move in this reopened run will set an unfinished game aside.
    displaces_draft: bool,
    /// Who made this reopened run, if the current player did not.
    borrowed_from: Option<String>,
    /// How to dress it, if it is a stage of a job.
    stage: Option<StageProps>,
}

pub(super) async fn open(app: &App, source: PlaySource) -> Result<Opened> {
    let profile = app.store.read(player::current_id)?;
    let (mut displaces_draft, mut borrowed_from, mut base_level) = (false, None, None);
    let stage = match &source {
        PlaySource::Play { stage, .. } => stage.clone().map(StageRef::Key),
        PlaySource::Watch { run } | PlaySource::Reopen { run } => Some(StageRef::Run(run.clone())),
        PlaySource::WatchHeld { .. } | PlaySource::Demo { .. } => None,
    };
    let (level, opening, reference) = match source {
        PlaySource::Play { game, level: reference, stage, edge, edition, changes } => {
            let edge = edge.unwrap_or(Edge::Even);
            let base = resolve(app, game, &reference).await?;
            let is_as_it_is = edge == Edge::Even && changes.is_empty();
            let level: AnyLevel = if is_as_it_is {
                base.clone()
            } else {
                let edition = edition.unwrap_or(Edition::FIRST);
                app.search(Meet((&base).into(), edition, edge, changes.clone())).await?.into()
            };
            base_level = (base.digest != level.digest).then_some(base.digest);
            let endless =
                (is_as_it_is && matches!(reference, LevelRef::Endless { .. })).then(|| reference.clone());
            let base_level = base_level.clone();
            let slot = SaveSlot { stage, edge, changes, base_level, endless, ..SaveSlot::free(&profile) };
            (level, Opening::Resume(slot), reference)
        }
        PlaySource::Reopen { run: id } => app.store.read(|db| {
            let file = load_run(db, &id)?;
            base_level = records::base_level(db, &id)?;
            let slot = SaveSlot { base_level: base_level.clone(), ..SaveSlot::free(&profile) };
            let draft = Draft::load(db, &slot.draft_id(&file.level.digest))?;
            displaces_draft = draft.as_ref().is_some_and(Draft::is_unfinished);
            let reference = drafts::reference(&file.level, draft.and_then(|draft| draft.slot.endless));
            let theirs = (!records::is_own(db, &id, &profile)?).then_some(id);
            borrowed_from = theirs.is_some().then_some(file.author);
            Ok((file.level, Opening::Reopen { slot, run: file.run, borrowed_from: theirs }, reference))
        })?,
        PlaySource::Watch { run } => watch(app.store.read(|db| load_run(db, &run))?),
        PlaySource::WatchHeld { ticket } => watch(records::held_run(app, ticket)?),
        PlaySource::Demo { game, level: reference } => {
            let level = resolve(app, game, &reference).await?;
            let opening = Opening::Watch(app.search(Solve((&level).into())).await?);
            (level, opening, reference)
        }
    };
    let counts_for = base_level.as_ref().unwrap_or(&level.digest);
    let stars = app.store.read(|db| levels::stars_on(db, &profile, counts_for))?;
    let veiled = match &opening {
        Opening::Resume(_) => None,
        _ => app.store.read(|db| levels::veiled(db, &level))?,
    };
    let opening = match opening {
        // Play that went on from here would be stored under the stand-in.
        Opening::Reopen { run, .. } if veiled.is_some() => Opening::Watch(run),
        opening => opening,
    };
    let stage = stage::props(app, stage)?;
    let started = (GameEntry::of(app, &level)?.start)(app, veiled.as_ref().unwrap_or(&level), opening)?;
    Ok(Opened {
        started,
        about: LevelInfo { displaces_draft, borrowed_from, stage, ..describe(level, reference, stars) },
    })
}

fn watch(file: RunFile) -> (AnyLevel, Opening, LevelRef) {
    let reference = file.level.reference();
    (file.level, Opening::Watch(file.run), reference)
}

fn describe(level: AnyLevel, reference: LevelRef, stars: Stars) -> LevelInfo {
    let mut shipped = level.rules().shipped();
    // The path and the side collection are numbered apart, and neither leads into the other.
    let is_side =
        shipped.iter().any(|it| it.is_side && matches!(&reference, LevelRef::Campaign { id } if id == it.id));
    shipped.retain(|it| it.is_side == is_side);
    let at = |index: usize| shipped.get(index).map(|it| LevelRef::Campaign { id: it.id.to_owned() });
    let place = (0..shipped.len()).find(|&index| at(index).as_ref() == Some(&reference));
    LevelInfo {
        tip: place.and_then(|index| shipped[index].tip),
        is_lesson: place.is_some_and(|index| shipped[index].is_lesson),
        number: place.map(|index| index as u32 + 1),
        next: place.and_then(|index| at(index + 1)),
        level: reference,
        digest: level.digest,
        title: level.title,
        stars,
        displaces_draft: false,
        borrowed_from: None,
        stage: None,
    }
}
