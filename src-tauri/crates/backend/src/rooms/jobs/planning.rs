//! The planning board: the choice of an approach, and of the tools to bring.

use caper_formats::job::{Dressing, Passing, Plan, packed};
use caper_messages::msg;
use caper_rules::{
    game::GameId,
    jobs::{Approach, Edition},
};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    attempt::{Attempt, JobChoice, JobOrigin},
    takings::ToolRack,
};
use crate::{App, Failure, Result};

#[derive(Serialize, TS)]
pub(super) struct Planning {
    /// One for each approach, or the only way.
    routes: Vec<PlannedRoute>,
    /// `None` if no tools may be brought.
    rack: Option<ToolRack>,
    /// `None` until the player has chosen.
    chosen: Option<JobChoice>,
}

#[derive(Serialize, TS)]
struct PlannedRoute {
    approach: Option<Approach>,
    stages: Vec<StagePhoto>,
    handovers: Vec<Passing>,
}

#[derive(Serialize, TS)]
struct StagePhoto {
    game: GameId,
    variety: &'static str,
    #[serde(flatten)]
    dressing: Dressing,
}

/// `None` if there is nothing to choose, or no longer.
pub(super) fn of(db: &Connection, attempt: &Attempt, plan: &Plan) -> Result<Option<Planning>> {
    if is_fixed(attempt) {
        return Ok(None);
    }
    let route = |(index, route): (usize, Plan)| PlannedRoute {
        approach: plan.fork.as_ref().map(|fork| fork.approaches[index].clone()),
        stages: Vec::from_iter(route.stages.iter().enumerate().map(|(at, stage)| StagePhoto {
            game: stage.level.game(),
            variety: stage.level.variety(),
            dressing: route.dressing(at),
        })),
        handovers: route.handovers().collect(),
    };
    let routes = Vec::from_iter(plan.routes().enumerate().map(route));
    let rack = allows_tools(attempt).then(|| ToolRack::of(db, &attempt.profile)).transpose()?;
    let games = Vec::from_iter(routes[0].stages.iter().map(|stage| stage.game));
    let has_choice = plan.fork.is_some() || rack.as_ref().is_some_and(|rack| rack.has_any_for(&games));
    Ok(has_choice.then(|| Planning { routes, rack, chosen: attempt.choice.clone() }))
}

/// A challenge is played as its sender played it.
fn is_fixed(attempt: &Attempt) -> bool {
    !attempt.results.is_empty() || attempt.rival.is_some()
}

/// A daily is the same for everybody, and a trial has to show that its job can be won with none.
fn allows_tools(attempt: &Attempt) -> bool {
    !matches!(attempt.origin, JobOrigin::Daily | JobOrigin::Trial) && attempt.edition != Edition::FIRST
}

#[derive(Deserialize, TS)]
pub(super) struct ChoosePlan {
    attempt: String,
    #[serde(flatten)]
    choice: JobChoice,
}

/// Replies with the attempt to go on with, which is another one if the choice is new.
pub(super) fn choose(app: &App, ChoosePlan { attempt, choice }: ChoosePlan) -> Result<String> {
    let choice = JobChoice { tools: packed(&choice.tools)?, ..choice };
    app.store.write(|db| {
        let attempt = Attempt::load(db, &attempt)?;
        let plan = attempt.plan(db)?;
        let rack = ToolRack::of(db, &attempt.profile)?;
        let refusal = if choice.approach >= plan.routes().count() {
            msg!("jobs-no-such-approach")
        } else if is_fixed(&attempt) {
            msg!("jobs-plan-fixed")
        } else if !choice.tools.is_empty() && !allows_tools(&attempt) {
            msg!("jobs-no-tools-here")
        } else if !choice.tools.iter().all(|&tool| rack.owns(tool)) {
            msg!("jobs-tool-not-owned")
        } else {
            return attempt.with_choice(db, &choice, plan, app.now());
        };
        Err(Failure::invalid(refusal))
    })
}
