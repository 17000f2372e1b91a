//! What a job's stages give each other, and so which levels a player can meet in it.

use caper_messages::Result;
use caper_rules::{
    game::{Edge, GameId},
    jobs::{Change, Edition, GETAWAYS, Handover, Job, Stage, StageLevel, Staging, Thing, Tool},
};
use serde::Serialize;
use ts_rs::TS;

use super::{Plan, level_of};
use crate::{AnyLevel, games};

/// A thing that passes between two stages, each counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "JobHandover")]
#[non_exhaustive]
pub struct Passing {
    /// What it is.
    pub thing: Thing,
    /// The stage that gives it.
    pub from: usize,
    /// The stage that uses it.
    pub to: usize,
}

fn passings(stagings: impl Iterator<Item = Staging>) -> impl Iterator<Item = Passing> {
    stagings
        .enumerate()
        .filter_map(|(from, staging)| staging.gives.map(|Handover { thing, to }| Passing { thing, from, to }))
}

/// `seconds_left` gives what a stage's clock showed when it was won.
fn changes(
    passings: impl Iterator<Item = Passing>,
    stage: usize,
    seconds_left: impl Fn(usize) -> Option<u32>,
) -> Vec<Change> {
    passings.filter(|it| it.to == stage).filter_map(|it| it.thing.change(seconds_left(it.from))).collect()
}

impl Plan {
    /// In the order of the stages that give them.
    pub fn handovers(&self) -> impl Iterator<Item = Passing> {
        passings(self.stages.iter().map(|stage| stage.staging))
    }

    /// What the hand-overs and `tools` do to a stage. `seconds_left` has the clock of each stage before it.
    pub fn changes(&self, stage: usize, seconds_left: &[Option<u32>], tools: &[Tool]) -> Vec<Change> {
        let mut changes = changes(self.handovers(), stage, |from| seconds_left.get(from).copied().flatten());
        let game = self.stages[stage].level.game();
        changes.extend(tools.iter().filter(|tool| tool.game() == game).map(|&tool| Change::Tool(tool)));
        changes
    }

    /// The least helpful that a stage's hand-overs can be.
    pub(super) fn worst_changes(&self, stage: usize) -> Vec<Change> {
        changes(self.handovers(), stage, |_| Some(0))
    }

    /// Whether these are changes that a stage can meet with no tools.
    pub fn can_hand(&self, stage: usize, wanted: &[Change]) -> bool {
        GETAWAYS.iter().any(|&seconds| changes(self.handovers(), stage, |_| Some(seconds.into())) == wanted)
    }

    /// A stage's own level, and every level that it can become with no tools. This is costly work.
    pub fn levels_met(&self, stage: usize) -> Result<Vec<AnyLevel>> {
        variants(&self.stages[stage].level, self.edition, stage, &self.worst_changes(stage))
    }
}

fn variants(base: &AnyLevel, edition: Edition, stage: usize, worst: &[Change]) -> Result<Vec<AnyLevel>> {
    let edges: &[_] = if stage == 0 { &[Edge::Even] } else { &[Edge::Even, Edge::Behind, Edge::Ahead] };
    let is_timed = worst.contains(&Change::Getaway(0));
    let (before_edge, after_edge): (Vec<_>, Vec<_>) = worst.iter().partition(|it| it.precedes_edge());
    let fitted = base.met(edition, Edge::Even, &before_edge)?;
    let mut levels = vec![base.clone()];
    for &edge in edges {
        let least = fitted.met(edition, edge, &after_edge)?;
        // A longer getaway is granted on top of the shortest, which spares a search for each.
        for &seconds in GETAWAYS.iter().filter(|&&seconds| is_timed && seconds > 0) {
            levels.push(least.met(edition, Edge::Even, &[Change::Getaway(seconds)])?);
        }
        levels.push(least);
    }
    levels.sort_by(|one, other| one.digest.cmp(&other.digest));
    levels.dedup_by(|one, other| one.digest == other.digest);
    Ok(levels)
}

/// The level with this digest that a stage of any edition's campaign can become with no tools. Only its
/// `title` hints at which, so this is costly work if a stage has that title.
pub fn shipped_stage(game: GameId, title: &str, digest: &str) -> Result<Option<AnyLevel>> {
    let mut tried = Vec::new();
    for (edition, job, stages, index) in namesakes(game, title) {
        let base = level_of(&stages[index], &job.story.title)?;
        let worst = changes(passings(stages.iter().map(|stage| stage.staging)), index, |_| Some(0));
        let key = (base.digest.clone(), index > 0, worst.clone());
        if tried.contains(&key) {
            continue;
        }
        tried.push(key);
        if let Some(level) =
            variants(&base, edition, index, &worst)?.into_iter().find(|it| it.digest == digest)
        {
            return Ok(Some(level));
        }
    }
    Ok(None)
}

/// Whether the level of a stage of any edition's campaign has this title.
pub fn is_stage_title(game: GameId, title: &str) -> bool {
    namesakes(game, title).next().is_some()
}

/// Each stage whose level has this title, as its edition, its job, its approach's stages and its index.
fn namesakes(
    game: GameId,
    title: &str,
) -> impl Iterator<Item = (Edition, &'static Job, &'static [Stage], usize)> {
    let shipped = games::find(game).shipped();
    let jobs = Edition::all()
        .rev()
        .flat_map(|edition| edition.campaign().iter().map(move |(_, job)| (edition, job)));
    let routes = jobs.flat_map(|(edition, job)| job.routes().map(move |stages| (edition, job, stages)));
    let stages =
        routes.flat_map(|(edition, job, stages)| (0..stages.len()).map(move |at| (edition, job, stages, at)));
    stages.filter(move |&(_, job, stages, index)| {
        stages[index].game == game
            && match &stages[index].level {
                StageLevel::Shipped(id) => shipped.iter().any(|level| level.id == id && level.title == title),
                _ => job.story.title == title,
            }
    })
}
