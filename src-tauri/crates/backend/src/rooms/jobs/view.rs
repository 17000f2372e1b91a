//! An attempt as the page shows it.

use caper_formats::job::PlannedStage;
use caper_rules::{
    game::{Edge, GameId, Stars},
    jobs::{self, JobMargin, Story},
};
use serde::Serialize;
use ts_rs::TS;

use super::{
    attempt::{Attempt, JobOrigin, Rival},
    board::JobOffer,
    results::{StageResult, stage_key},
};
use crate::{App, Result, play::PlaySource};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct AttemptView {
    origin: JobOrigin,
    /// Its ending is held back until the job is finished.
    story: Story,
    stages: Vec<AttemptStage>,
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
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct AttemptUnderWay {
    attempt: String,
    stages_won: usize,
}

#[derive(Serialize, TS)]
struct AttemptStage {
    game: GameId,
    variety: &'static str,
    brief: String,
    /// What it is handed. `None` until the stage before it is won.
    edge: Option<Edge>,
    result: Option<StageResult>,
    /// The digest of the level that was won, as its edge left it.
    level: Option<String>,
}

pub(super) fn get(app: &App, attempt: String) -> Result<AttemptView> {
    let (attempt, mut plan, others, won_levels) = app.store.read(|db| {
        let attempt = Attempt::load(db, &attempt)?;
        let plan = attempt.plan(db)?;
        let others = attempt.others(db)?;
        let mut level_of = db.prepare_cached("SELECT level FROM runs WHERE id = ?")?;
        let levels = attempt.results.iter().map(|result| level_of.query_row([&result.run], |row| row.get(0)));
        let won_levels: Vec<String> = levels.collect::<Result<_, _>>()?;
        Ok((attempt, plan, others, won_levels))
    })?;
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
        }
    };
    let stage = |(index, stage): (usize, &PlannedStage)| AttemptStage {
        game: stage.level.game(),
        variety: stage.level.variety(),
        brief: stage.brief.clone(),
        edge: edges.get(index).copied(),
        result: attempt.results.get(index).cloned(),
        level: won_levels.get(index).cloned(),
    };
    let stars = attempt.stars();
    if stars.is_none() {
        plan.story.ending.clear();
    }
    let next = jobs::campaign().iter().skip_while(|(id, _)| *id != attempt.job).nth(1);
    let next = next.filter(|_| attempt.origin == JobOrigin::Campaign && stars.is_some());
    let (mut finished, unfinished): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|it| it.stars().is_some());
    let under_way = |it: Attempt| AttemptUnderWay { stages_won: it.results.len(), attempt: it.id };
    Ok(AttemptView {
        origin: attempt.origin,
        stages: plan.stages.iter().enumerate().map(stage).collect(),
        play: plan.stages.get(current).map(play),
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
