//! A shipped job's story and stages by its id, in the file's edition, and a daily's by its date. Its words
//! have no digest, so that a release may reword them.

use caper_messages::Result;
use caper_rules::{
    game::GameId,
    jobs::{Edition, Job, STAGES, Story},
};
use serde_json::Value;

use super::{
    Fields, face,
    level::{self, Source},
    unknown,
};
use crate::job::{PlannedStage, daily_job, days, level_of};

const STORY: &str = "@story";
/// Holds the approach of which this is the stage in the same place, and its level's check.
const STAGE: &str = "@stage";

pub(super) fn shorten(file: &mut Fields) -> Result<()> {
    file.remove(STORY);
    let (Some(story), Some(stages)) = (file.get::<Story>("story"), stages(file)) else { return Ok(()) };
    let name = name_of(edition(file), &story, &stages);
    let job = name.as_ref().and_then(|name| named(edition(file), name));
    let job = job.as_ref();
    if let Some(name) = &name {
        file.remove("story");
        file.set(STORY, name)?;
    }
    let shorten_stage = |index: usize, stage: &mut Fields| {
        stage.remove(STAGE);
        let Some(game) = stage.get("game") else { return Ok(()) };
        if let Some(job) = job {
            if name_stage(stage, job, index, game)? {
                return Ok(());
            }
            stage.omit("brief", &brief(job, index, game));
        }
        let Some(level) = level::held(stage, game) else { return Ok(()) };
        if let Some(source) = Source::shipped(&level) {
            level::shorten(stage, &level, source, &[])?;
        }
        Ok(())
    };
    edit_stages(file, &shorten_stage)?;
    file.edit("fork", |fork| {
        job.and_then(|job| job.fork.as_ref()).inspect(|own| fork.omit("approaches", &own.approaches));
        edit_stages(fork, &shorten_stage)
    })?;
    file.edit("challenger", |sender| sender.edit("alias", face::shorten))
}

pub(super) fn restore(file: &mut Fields) -> Result<()> {
    let job =
        file.get(STORY).map(|name: String| named(edition(file), &name).ok_or_else(unknown)).transpose()?;
    let job = job.as_ref();
    if let Some(job) = job {
        file.set("story", &job.story)?;
    }
    let restore_stage = |index: usize, stage: &mut Fields| {
        if stage.has(STAGE) {
            let named = job.zip(stage.get(STAGE)).and_then(|(job, (approach, check)): (_, (usize, u32))| {
                own_stage(job, approach, index).filter(|own| level::check(&own.level) == check)
            });
            stage.extend(Fields::of(&named.ok_or_else(unknown)?.body(None)?)?);
            return Ok(());
        }
        let Some(game) = stage.get("game") else { return Ok(()) };
        if let Some(job) = job {
            stage.fill("brief", &brief(job, index, game))?;
        }
        level::restore(stage, game, false)
    };
    edit_stages(file, &restore_stage)?;
    file.edit("fork", |fork| {
        if let Some(own) = job.and_then(|job| job.fork.as_ref()) {
            fork.fill("approaches", &own.approaches)?;
        }
        edit_stages(fork, &restore_stage)
    })?;
    file.edit("challenger", |sender| sender.edit("alias", face::restore))
}

/// The id or the date of the job that has this story. Two days may share one, but not their first level.
fn name_of(edition: Edition, story: &Story, stages: &[Fields]) -> Option<String> {
    if let Some((id, _)) = edition.campaign().iter().find(|(_, job)| job.story == *story) {
        return Some((*id).to_owned());
    }
    let games = Vec::from_iter(stages.iter().filter_map(|stage| stage.get("game")));
    let first = stages.first()?.get::<Value>("level")?;
    let is_first = |own: PlannedStage| own.level.json().parse::<Value>().is_ok_and(|level| level == first);
    let starts_alike = |job: Job| own_stage(&job, 0, 0).is_some_and(is_first);
    let day = days::like(story, &games).find(|&day| daily_job(day).is_ok_and(starts_alike));
    day.map(|day| day.to_string())
}

/// The reverse of [`name_of`].
fn named(edition: Edition, name: &str) -> Option<Job> {
    edition.job(name).cloned().or_else(|| daily_job(name.parse().ok()?).ok())
}

fn edition(file: &Fields) -> Edition {
    file.get("edition").unwrap_or(Edition::FIRST)
}

/// `None` if there are too many, which bounds the levels that a code can have generated.
fn stages(holder: &Fields) -> Option<Vec<Fields>> {
    holder.list("stages", *STAGES.end())
}

fn edit_stages(holder: &mut Fields, edit: &impl Fn(usize, &mut Fields) -> Result<()>) -> Result<()> {
    let Some(mut stages) = stages(holder) else { return Ok(()) };
    stages.iter_mut().enumerate().try_for_each(|(index, stage)| edit(index, stage))?;
    holder.set("stages", &stages)
}

/// Names `stage` if it is the job's own in every field. Returns whether it did.
fn name_stage(stage: &mut Fields, job: &Job, index: usize, game: GameId) -> Result<bool> {
    for (approach, stages) in job.routes().enumerate() {
        let is_alike = stages.get(index).is_some_and(|own| own.game == game);
        let Some(own) = is_alike.then(|| own_stage(job, approach, index)).flatten() else { continue };
        if stage.omit_all(&Fields::of(&own.body(None)?)?) {
            stage.set(STAGE, &(approach, level::check(&own.level)))?;
            return Ok(true);
        }
    }
    Ok(false)
}

fn own_stage(job: &Job, approach: usize, index: usize) -> Option<PlannedStage> {
    let stage = job.routes().nth(approach)?.get(index)?;
    Some(PlannedStage::of(stage, level_of(stage, &job.story.title).ok()?))
}

/// Empty where the job has no such stage.
fn brief(job: &Job, index: usize, game: GameId) -> String {
    let stage = job.stages.get(index).filter(|stage| stage.game == game);
    stage.map(|stage| stage.brief.clone()).unwrap_or_default()
}
