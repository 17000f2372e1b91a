//! Dresses a stage for its job, whether it is played, resumed or replayed.

use caper_formats::{design::THUMBNAIL_SIDE, job::Plan};
use caper_rules::{
    jobs::{Thing, Tool},
    shadow::Design,
};
use rusqlite::{Connection, OptionalExtension};

use super::{
    attempt::Attempt,
    results::{self, StageResult},
};
use crate::{
    Result,
    play::{self, StageProps, StageRef},
};

pub(super) fn find(db: &Connection, stage: &StageRef) -> Result<Option<StageProps>> {
    let run = match stage {
        StageRef::Key(key) => return of_player(db, key),
        StageRef::Run(run) => run,
    };
    let key: Option<String> = db.query_row("SELECT stage FROM runs WHERE id = ?", [run], |row| row.get(0))?;
    key.map_or_else(|| of_rival(db, run), |key| of_player(db, &key))
}

fn of_player(db: &Connection, key: &str) -> Result<Option<StageProps>> {
    let Some((id, stage)) = results::split_key(key) else { return Ok(None) };
    let Some(attempt) = Attempt::find(db, id)? else { return Ok(None) };
    of_attempt(db, &attempt, &attempt.results, stage)
}

fn of_rival(db: &Connection, run: &str) -> Result<Option<StageProps>> {
    let sql = "SELECT id FROM job_attempts WHERE instr(rival, json_quote(?))";
    let id: Option<String> = db.query_row(sql, [run], |row| row.get(0)).optional()?;
    let Some(attempt) = id.map(|id| Attempt::find(db, &id)).transpose()?.flatten() else { return Ok(None) };
    let results = attempt.rival.as_ref().map_or(&[][..], |rival| &rival.results);
    let stage = results.iter().position(|result| result.run == run);
    stage.map_or(Ok(None), |stage| of_attempt(db, &attempt, results, stage))
}

fn of_attempt(
    db: &Connection,
    attempt: &Attempt,
    results: &[StageResult],
    stage: usize,
) -> Result<Option<StageProps>> {
    let route = attempt.route(db)?;
    (stage < route.stages.len()).then(|| of_stage(db, &route, attempt.tools(), results, stage)).transpose()
}

/// `results` are those of whoever plays it.
pub(super) fn of_stage(
    db: &Connection,
    route: &Plan,
    tools: &[Tool],
    results: &[StageResult],
    stage: usize,
) -> Result<StageProps> {
    let forged = route.handovers().find(|it| (it.thing, it.to) == (Thing::Decoy, stage));
    let won = forged.and_then(|it| results.get(it.from));
    Ok(StageProps {
        dressing: route.dressing(stage),
        tool: tools.iter().copied().find(|tool| tool.game() == route.stages[stage].level.game()),
        decoy: won.map(|won| decoy(db, won)).transpose()?,
    })
}

/// What was built to win a forgery.
pub(super) fn decoy(db: &Connection, won: &StageResult) -> Result<Design> {
    Ok(play::build_of(&play::load_run(db, &won.run)?)?.fitted(THUMBNAIL_SIDE))
}
