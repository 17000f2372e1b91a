//! Jobs on their way in, and challenges on their way in and out.

use caper_formats::{
    Document, RunFile, WorkBudget, clean_title, digest,
    job::{Challenger, JobFile, Sender},
};
use caper_messages::msg;
use caper_rules::{game::Score, jobs::Edition};
use rusqlite::Connection;

use super::{
    attempt::{Attempt, JobChoice, JobOrigin, Rival},
    results::StageResult,
};
use crate::{
    App, Failure, Result,
    files::{self, ItemKind, Kept, PendingDocument},
    play,
    player::{self, Player},
};

/// Makes a challenge of a finished attempt.
pub(super) fn make(app: &App, attempt: String) -> Result<PendingDocument> {
    let Player { id, name, .. } = player::current(app, ())?;
    let (plan, tools, runs, alias) = app.store.read(|db| {
        let attempt = Attempt::load(db, &attempt)?;
        attempt.stars().ok_or_else(|| Failure::invalid(msg!("jobs-unfinished")))?;
        let runs = attempt.results.iter().map(|result| play::load_run(db, &result.run));
        Ok((
            attempt.route(db)?,
            attempt.tools().to_vec(),
            runs.collect::<Result<_>>()?,
            player::alias(db, &id)?,
        ))
    })?;
    let sender =
        Sender { signature: Some(signature(&id, &name)), name, alias: alias.map(|it| it.alias), tools };
    let challenger = Challenger::verify(&plan, sender, runs, WorkBudget::default())?;
    Ok(files::hold(app, JobFile { plan, challenger: Some(challenger) }))
}

/// Names a job by all that is in its file.
pub(super) fn identity(file: &JobFile) -> Result<String> {
    Ok(digest(&[&serde_json::to_string(&file.body()?)?]))
}

pub(super) fn keep(app: &App, file: &JobFile) -> Result<Kept> {
    let job = identity(file)?;
    let id = app.store.write(|db| {
        let profile = player::current_id(db)?;
        let key = (profile.as_str(), JobOrigin::Shared, job.as_str());
        if let Some(attempt) = Attempt::current_id(db, key)? {
            return Ok(attempt);
        }
        let rival =
            file.challenger.as_ref().map(|it| store_rival(db, it, file.plan.edition, &profile, app.now()));
        let lent = file.challenger.as_ref().map(|it| JobChoice { approach: 0, tools: it.tools.clone() });
        Attempt::begin(db, key, &file.plan, rival.transpose()?.zip(lent), app.now())
    })?;
    Ok(Kept::Item { kind: ItemKind::Job, id })
}

fn store_rival(
    db: &Connection,
    sender: &Challenger,
    edition: Edition,
    profile: &str,
    now: i64,
) -> Result<Rival> {
    let store = |(file, score, millis): &(RunFile, Score, u64)| {
        let run = play::store_imported(db, file, *score, *millis, now)?;
        let edge = edition.edge_after_variety(file.level.game(), file.level.variety(), score.stars);
        Ok(StageResult {
            run,
            stars: score.stars,
            millis: *millis,
            edge,
            assisted: file.is_assisted(),
            seconds_left: None,
        })
    };
    Ok(Rival {
        name: sender.name.clone(),
        portrait: sender.alias.as_ref().map(|finished| finished.portrait.clone()),
        is_self: is_sender(db, sender, profile)?,
        results: sender.wins.iter().map(store).collect::<Result<_>>()?,
    })
}

/// Whether `profile` made a challenge: it has their signature, or nothing but their runs.
fn is_sender(db: &Connection, sender: &Challenger, profile: &str) -> Result<bool> {
    let made = sender.wins.iter().map(|(file, ..)| play::has_made(db, profile, file));
    Ok(sender.signature == Some(signature(profile, &sender.name))
        || !made.collect::<Result<Vec<_>>>()?.contains(&false))
}

/// Lets an alias know its own challenge after a change of name or of device, and tells others nothing.
fn signature(profile: &str, name: &str) -> String {
    digest(&["challenge", profile, &clean_title(name)])
}
