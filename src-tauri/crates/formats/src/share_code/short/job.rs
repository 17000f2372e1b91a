//! A shipped job's story and briefs by its id. They have no digest, so that a release may reword them.

use caper_messages::Result;
use caper_rules::{
    game::GameId,
    jobs::{self, Job, STAGES, Story},
};

use super::{
    Fields, face,
    level::{self, Source},
    unknown,
};

const STORY: &str = "@story";

pub(super) fn shorten(file: &mut Fields) -> Result<()> {
    file.remove(STORY);
    let (Some(story), Some((games, mut stages))) = (file.get::<Story>("story"), stages(file)) else {
        return Ok(());
    };
    let shipped = jobs::campaign().iter().find(|(_, job)| job.story == story);
    if let Some((id, _)) = shipped {
        file.remove("story");
        file.set(STORY, id)?;
    }
    let days = crate::job::days::like(&story, &games);
    for (index, (&game, stage)) in games.iter().zip(&mut stages).enumerate() {
        if let Some((_, job)) = shipped {
            stage.omit("brief", &brief(job, index, game));
        }
        let Some(level) = level::held(stage, game) else { continue };
        for source in Source::shipped(&level).into_iter().chain(days.iter().copied().map(Source::daily)) {
            if level::shorten(stage, &level, source, &[])? {
                break;
            }
        }
    }
    file.set("stages", &stages)?;
    file.edit("challenger", |sender| sender.edit("alias", face::shorten))
}

pub(super) fn restore(file: &mut Fields) -> Result<()> {
    let named = |id: String| jobs::campaign().iter().find(|(other, _)| *other == id).ok_or_else(unknown);
    let shipped = file.get(STORY).map(named).transpose()?;
    if let Some((_, job)) = shipped {
        file.set("story", &job.story)?;
    }
    let Some((games, mut stages)) = stages(file) else { return Ok(()) };
    for (index, (&game, stage)) in games.iter().zip(&mut stages).enumerate() {
        if let Some((_, job)) = shipped {
            stage.fill("brief", &brief(job, index, game))?;
        }
        level::restore(stage, game, false)?;
    }
    file.set("stages", &stages)?;
    file.edit("challenger", |sender| sender.edit("alias", face::restore))
}

/// `None` if there are too many, which bounds the levels that a code can have generated.
fn stages(file: &Fields) -> Option<(Vec<GameId>, Vec<Fields>)> {
    let stages = file.list("stages", *STAGES.end())?;
    Some((stages.iter().map(|stage| stage.get("game")).collect::<Option<_>>()?, stages))
}

/// Empty where the job has no such stage, as after a release has rearranged it.
fn brief(job: &Job, index: usize, game: GameId) -> String {
    let stage = job.stages.get(index).filter(|stage| stage.game == game);
    stage.map(|stage| stage.brief.clone()).unwrap_or_default()
}
