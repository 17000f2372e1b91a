//! The job maker.

mod draft;
mod edits;
mod levels;
mod proof;

use caper_formats::job::{JobFile, Plan};
use caper_messages::msg;
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::{
    attempt::{Attempt, JobOrigin},
    challenge,
};
use crate::{
    App, Failure, Result,
    app::Registry,
    blueprints::{self, Drafted, Saved},
    files::{self, Kept, PendingDocument},
    online::Editor,
    play, player,
    work::remixes,
};
use draft::{DraftHandover, JobDraft};
use edits::StageAt;

pub(super) fn register(registry: &mut Registry) {
    blueprints::register_editor::<JobDraft>(registry, "maker");
    registry.command("maker.create", create);
    registry.command("maker.copy", copy);
    registry.command("maker.levels", levels::list);
    registry.waiting_command("maker.preview", levels::preview);
    registry.waiting_command("maker.pick", levels::pick);
    registry.command("maker.offers", offers);
    registry.waiting_command("maker.check", proof::check);
    registry.command("maker.try", try_out);
    registry.command("maker.share", share);
    registry.search::<proof::Prove>();
    registry.add(EDITOR);
}

const EDITOR: Editor = Editor {
    copy: |db, document, now| {
        let id = document.downcast::<JobFile>().map(|file| insert_copy(db, &file.plan, now)).transpose()?;
        Ok(id.map(|id| Kept::Blueprint { subject: JobDraft::SUBJECT, id }))
    },
    find_remix: |_, document| document.downcast().map(challenge::identity).transpose(),
};

/// Returns the new draft's id.
fn create(app: &App, name: String) -> Result<String> {
    app.store.write(|db| blueprints::insert::<JobDraft>(db, &name, &JobDraft::blank(), app.now()))
}

/// Makes a draft of an attempt's job, and returns its id.
fn copy(app: &App, attempt: String) -> Result<String> {
    app.store.write(|db| {
        let attempt = Attempt::load(db, &attempt)?;
        if !attempt.can_be_copied() {
            return Err(Failure::invalid(msg!("jobs-unfinished")));
        }
        insert_copy(db, &attempt.plan(db)?, app.now())
    })
}

fn insert_copy(db: &Connection, plan: &Plan, now: i64) -> Result<String> {
    for stage in plan.routes().flat_map(|route| route.stages) {
        play::store_level(db, &stage.level)?;
    }
    blueprints::insert::<JobDraft>(db, &plan.story.title, &JobDraft::of(plan), now)
}

/// The job as it stands, which may break any rule.
fn plan(app: &App, id: &str) -> Result<Plan> {
    let Saved { name, draft } = blueprints::load::<JobDraft>(app, id)?;
    app.store.read(|db| draft.plan(&name, |digest| play::load_level(db, digest)))
}

fn finished(app: &App, id: &str) -> Result<JobFile> {
    Ok(JobFile { plan: plan(app, id)?.checked()?, challenger: None })
}

#[derive(Deserialize, TS)]
struct StageOfDraft {
    id: String,
    at: StageAt,
}

/// The hand-overs that would work from one stage.
fn offers(app: &App, StageOfDraft { id, at }: StageOfDraft) -> Result<Vec<DraftHandover>> {
    let route = plan(app, &id)?.taking(at.route);
    Ok(route.could_give(at.stage).into_iter().map(DraftHandover::from).collect())
}

/// Replies with an attempt that counts for nothing. While the draft is unchanged, one that is under way goes on.
fn try_out(app: &App, id: String) -> Result<String> {
    let file = finished(app, &id)?;
    let job = challenge::identity(&file)?;
    app.store.write(|db| {
        let profile = player::current_id(db)?;
        let key = (profile.as_str(), JobOrigin::Trial, job.as_str());
        let Some(current) = Attempt::current_id(db, key)? else {
            return Attempt::begin(db, key, &file.plan, None, app.now());
        };
        match Attempt::load(db, &current)? {
            done if done.stars().is_some() => done.again(db, &file.plan, app.now()),
            _ => Ok(current),
        }
    })
}

fn share(app: &App, id: String) -> Result<PendingDocument> {
    let file = finished(app, &id)?;
    app.store.write(|db| remixes::pass_on(db, &id, &challenge::identity(&file)?))?;
    Ok(files::hold(app, file))
}
