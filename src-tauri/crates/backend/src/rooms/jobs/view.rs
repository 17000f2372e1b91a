//! An attempt as the page shows it.

use caper_formats::job::{Passing, PlannedStage};
use caper_rules::{
    game::{Edge, GameId, Stars},
    jobs::{self, Change, JobMargin, Story},
};
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::{
    attempt::{Attempt, JobOrigin, Rival},
    board::JobOffer,
    daily::{self, DailyAttempt},
    planning::{self, Planning},
    props,
    results::{StageResult, stage_key},
};
use crate::{
    App, Result,
    play::{PlaySource, StageProps},
};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct AttemptView {
    origin: JobOrigin,
    daily: Option<DailyAttempt>,
    /// Its ending is held back until the job is finished.
    story: Story,
    stages: Vec<AttemptStage>,
    handovers: Vec<AttemptHandover>,
    /// The name of the approach that is taken, in a job that has two.
    approach: Option<String>,
    /// What can be chosen, until a stage is won.
    planning: Option<Planning>,
    /// What the player does next. `None` once the job is finished.
    play: Option<PlaySource>,
    stars: Option<Stars>,
    rival: Option<Rival>,
    beats_rival: Option<bool>,
    /// What decided a finished challenge.
    margin: Option<JobMargin>,
    /// The campaign's next job, once this one is finished.
    next: Option<JobOffer>,
    /// The best finished attempt at this job, if that is another one.
    best: Option<String>,
    /// The other unfinished attempts at it that hold some work.
    under_way: Vec<AttemptUnderWay>,
    /// Whether it may be opened as a copy in the maker.
    can_be_copied: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct AttemptUnderWay {
    attempt: String,
    stages_won: usize,
}

#[derive(Serialize, TS)]
struct AttemptHandover {
    #[serde(flatten)]
    passing: Passing,
    /// The getaway that was left, once its bomb is defused. At 0 it is the least that is fair.
    seconds: Option<u16>,
}

#[derive(Serialize, TS)]
struct AttemptStage {
    game: GameId,
    variety: &'static str,
    brief: String,
    /// What it is handed. `None` until the stage before it is won.
    edge: Option<Edge>,
    result: Option<StageResult>,
    /// The digest of the level that was won, as the job left it, unless a tool keeps it off the boards.
    level: Option<String>,
    /// A forgery that is won has the decoy that was made in it.
    #[serde(flatten)]
    props: StageProps,
}

pub(super) fn get(app: &App, attempt: String) -> Result<AttemptView> {
    app.store.read(|db| view(db, Attempt::load(db, &attempt)?))
}

fn view(db: &Connection, attempt: Attempt) -> Result<AttemptView> {
    let plan = attempt.plan(db)?;
    let planning = planning::of(db, &attempt, &plan)?;
    let approach = plan.fork.as_ref().and_then(|fork| fork.approaches.get(attempt.approach()));
    let approach = approach.map(|approach| approach.title.clone());
    let mut plan = plan.taking(attempt.approach());
    let seconds_left = Vec::from_iter(attempt.results.iter().map(|result| result.seconds_left));
    let edges: Vec<_> = [Edge::Even].into_iter().chain(attempt.results.iter().map(|it| it.edge)).collect();
    let current = attempt.results.len();
    let play = |PlannedStage { level, .. }: &PlannedStage| {
        let (stage, edge) = (Some(stage_key(&attempt.id, current)), Some(edges[current]));
        PlaySource::Play {
            game: level.game(),
            level: level.reference(),
            stage,
            edge,
            edition: Some(plan.edition),
            changes: plan.changes(current, &seconds_left, attempt.tools()),
        }
    };
    let stage = |(index, stage): (usize, &PlannedStage)| {
        let mut props = props::of_stage(db, &plan, attempt.tools(), &attempt.results, index)?;
        let result = attempt.results.get(index);
        if let (GameId::Shadow, Some(won)) = (stage.level.game(), result) {
            props.decoy = Some(props::decoy(db, won)?);
        }
        let level_of = |run| db.query_row("SELECT level FROM runs WHERE id = ?", [run], |row| row.get(0));
        Ok(AttemptStage {
            game: stage.level.game(),
            variety: stage.level.variety(),
            brief: stage.brief.clone(),
            edge: edges.get(index).copied(),
            result: result.cloned(),
            level: result.filter(|_| props.tool.is_none()).map(|result| level_of(&result.run)).transpose()?,
            props,
        })
    };
    let handover = |passing: Passing| {
        let change = seconds_left.get(passing.from).and_then(|&left| passing.thing.change(left));
        let seconds = if let Some(Change::Getaway(seconds)) = change { Some(seconds) } else { None };
        AttemptHandover { passing, seconds }
    };
    let stages = plan.stages.iter().enumerate().map(stage).collect::<Result<_>>()?;
    let (handovers, play) = (plan.handovers().map(handover).collect(), plan.stages.get(current).map(play));
    let stars = attempt.stars();
    if stars.is_none() {
        plan.story.ending.clear();
    }
    let next = jobs::campaign().iter().skip_while(|(id, _)| *id != attempt.job).nth(1);
    let next = next.filter(|_| attempt.origin == JobOrigin::Campaign && stars.is_some());
    let (mut finished, unfinished): (Vec<_>, Vec<_>) =
        attempt.others(db)?.into_iter().partition(|it| it.stars().is_some());
    let under_way = |it: Attempt| AttemptUnderWay { stages_won: it.results.len(), attempt: it.id };
    Ok(AttemptView {
        origin: attempt.origin,
        can_be_copied: attempt.can_be_copied(),
        daily: daily::of_attempt(db, &attempt, &plan.story)?,
        stages,
        handovers,
        approach,
        planning,
        play,
        story: plan.story,
        stars,
        beats_rival: attempt.beats_rival(),
        margin: attempt.margin(),
        rival: attempt.rival,
        next: next.map(|(id, _)| JobOffer::Campaign { id: (*id).to_owned() }),
        best: finished.pop().map(|best| best.id),
        under_way: unfinished.into_iter().map(under_way).collect(),
    })
}
