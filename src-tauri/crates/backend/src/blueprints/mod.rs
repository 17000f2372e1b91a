//! The drafts of every editor but Forgery's. An editor is a set of rules, so the play layer gives it undo.

mod checks;
mod editing;
mod levels;
mod table;

use caper_rules::game::Rules;
use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Failure, Result,
    app::{Json, Registry},
    files::{Kept, Subject},
    play::{OpenedWork, own_levels},
    talk::{Talk, TalkSource},
    work::{
        WorkKind,
        named::{self, NameWork},
        remixes,
        trash::{TrashPicture, TrashSource},
    },
};
pub(crate) use checks::{check, follow_up};
pub(crate) use editing::{Saved, load};
pub(crate) use levels::{list_level, share_level, try_level};
pub(crate) use table::insert;
use table::{BLUEPRINTS, Row};

/// The rules of an editor. Their level is the draft, which need not be fit to play.
pub(crate) trait Drafted: Rules {
    const SUBJECT: Subject;

    /// What is stored after each edit.
    fn draft(&self) -> Self::Level;

    /// What the page draws on a draft's card.
    fn preview(draft: &Self::Level) -> Result<Json>;
}

/// A [`Drafted`], for the commands that all editors share.
struct AnyEditor {
    subject: Subject,
    open: fn(&App, String) -> Result<OpenedWork>,
    /// The body that the database would hold if the disk had refused no edit.
    unsaved: fn(&App, &str) -> Option<Result<String>>,
    preview: fn(&str) -> Result<Json>,
}

/// The page knows the editor's types by `name`.
pub(crate) fn register_editor<R: Drafted>(registry: &mut Registry, name: &'static str) {
    registry.rules::<R, ()>(name);
    registry.add(AnyEditor {
        subject: R::SUBJECT,
        open: editing::open::<R>,
        unsaved: editing::unsaved_body::<R>,
        preview: |body| R::preview(&serde_json::from_str(body)?),
    });
}

pub(crate) fn register(registry: &mut Registry) {
    registry.command("blueprints.list", list);
    registry.command("blueprints.open", open);
    registry.command("blueprints.rename", rename);
    registry.command("blueprints.duplicate", duplicate);
    registry.command("blueprints.delete", |app, id: String| BLUEPRINTS.delete(app, &id));
    registry.command("blueprints.restore", |app, id: String| BLUEPRINTS.restore(app, &id));
    registry.command("blueprints.cancel", checks::cancel);
    registry.add(BLUEPRINTS);
    registry.add(TRASH);
    registry.add(TalkSource(|app, _| app.store.read(talk)));
}

fn editor(app: &App, subject: Subject) -> Result<&AnyEditor> {
    let found = app.registry.all::<AnyEditor>().find(|editor| editor.subject == subject);
    found.ok_or_else(|| Failure::gone((BLUEPRINTS.gone)()))
}

/// A draft as the player last saw it.
fn latest(app: &App, id: &str) -> Result<Row> {
    let row = app.store.read(|db| Row::in_use(db, id))?;
    let unsaved = (editor(app, row.subject)?.unsaved)(app, id).transpose()?;
    Ok(Row { body: unsaved.unwrap_or(row.body), ..row })
}

/// A draft in its editor's list.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BlueprintCard {
    id: String,
    name: String,
    updated_at: i64,
    preview: Json,
}

/// The current player's, newest first.
pub(crate) fn list(app: &App, subject: Subject) -> Result<Vec<BlueprintCard>> {
    let card = |id: String| {
        let Row { name, body, updated_at, .. } = latest(app, &id)?;
        Ok(BlueprintCard { id, name, updated_at, preview: (editor(app, subject)?.preview)(&body)? })
    };
    app.store.read(|db| table::ids(db, Some(subject)))?.into_iter().map(card).collect()
}

fn open(app: &App, id: String) -> Result<OpenedWork> {
    let subject = app.store.read(|db| Row::in_use(db, &id))?.subject;
    (editor(app, subject)?.open)(app, id)
}

fn rename(app: &App, naming: NameWork) -> Result<String> {
    let id = naming.id.clone();
    let name = named::rename(app, &BLUEPRINTS, naming)?;
    app.store.write(|db| own_levels::rename_made(db, &id, &name, app.now()))?;
    Ok(name)
}

/// Returns the copy's id.
fn duplicate(app: &App, NameWork { id, name }: NameWork) -> Result<String> {
    let row = Row { name, updated_at: app.now(), ..latest(app, &id)? };
    app.store.write(|db| {
        let copy = row.insert(db)?;
        remixes::pass_on(db, &id, &copy).map(|()| copy)
    })
}

fn talk(db: &Connection) -> Result<Vec<Talk>> {
    let Some(id) = table::ids(db, None)?.into_iter().next() else { return Ok(Vec::new()) };
    let Row { subject, name, .. } = Row::load(db, &id)?;
    Ok(vec![Talk::of_draft(BLUEPRINTS.name, subject, id, name)])
}

const TRASH: TrashSource = TrashSource {
    kind: WorkKind::Blueprint,
    select: "SELECT id, deleted_at FROM blueprints WHERE profile = ?1 AND deleted_at NOT NULL",
    describe: |app, db, id| {
        let Row { subject, name, body, .. } = Row::load(db, id)?;
        Ok((name, TrashPicture::Blueprint { subject, preview: (editor(app, subject)?.preview)(&body)? }))
    },
    restore: |db, id, _| {
        BLUEPRINTS.set_deleted(db, id, None)?;
        Ok(Some(Kept::Blueprint { subject: Row::load(db, id)?.subject, id: id.to_owned() }))
    },
};
