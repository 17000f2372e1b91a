//! The editor's commands.

use caper_formats::{AnyLevel, LevelRef, Playable, clean_title, games::heist::HeistPreview};
use caper_rules::{
    game::{GameId, Rules},
    heist::{Blueprint, Heist, Level, Look, Setting},
};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    blueprints::{self, BLUEPRINTS, Draft, DraftAutosave},
    proof,
};
use crate::{
    App, Result,
    files::{self, ItemKind, PendingDocument},
    online::Editor,
    play::{self, OpenedWork, own_levels},
    work::{
        Hold,
        named::{self, NameWork},
        remixes,
    },
};

/// A draft in the editor's list.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct HeistDraftCard {
    id: String,
    name: String,
    updated_at: i64,
    preview: HeistPreview,
}

pub(super) fn list(app: &App, (): ()) -> Result<Vec<HeistDraftCard>> {
    let card = |id: String| {
        let Draft { name, level, updated_at } = blueprints::load(app, &id)?;
        Ok(HeistDraftCard { id, name, updated_at, preview: Heist::preview(&level) })
    };
    app.store.read(blueprints::ids)?.into_iter().map(card).collect()
}

#[derive(Deserialize, TS)]
pub(super) struct NewHeistDraft {
    name: String,
    /// The level to copy, in place of an empty room.
    #[ts(optional)]
    from: Option<LevelRef>,
}

/// Returns the new draft's id.
pub(super) async fn create(app: &App, NewHeistDraft { name, from }: NewHeistDraft) -> Result<String> {
    let Some(from) = from else {
        let blank = Level { setting: Some(Setting::Museum), ..Blueprint::blank() };
        return app.store.write(|db| insert(db, &name, blank, app.now()));
    };
    let from = play::resolve(app, GameId::Heist, &from).await?;
    app.store.write(|db| {
        let id = insert_copy(db, &name, &from, app.now())?;
        remixes::pass_on(db, &from.digest, &id).map(|()| id)
    })
}

pub(super) const EDITOR: Editor = Editor {
    copy: |db, document, now| {
        let level = document.downcast::<AnyLevel>().filter(|level| level.game() == GameId::Heist);
        level.map(|level| Ok((ItemKind::Blueprint, insert_copy(db, &level.title, level, now)?))).transpose()
    },
    find_remix: |_, _| Ok(None),
};

fn insert_copy(db: &Connection, name: &str, level: &AnyLevel, now: i64) -> Result<String> {
    insert(db, name, Blueprint::start(&level.typed::<Heist>()?)?.level(), now)
}

fn insert(db: &Connection, name: &str, level: Level, now: i64) -> Result<String> {
    // A look that is not stated follows from the map, and would change as that is edited.
    let Look { setting, prize } = level.look();
    blueprints::insert(
        db,
        &clean_title(name),
        &Level { setting: Some(setting), prize: Some(prize), ..level },
        now,
    )
}

pub(super) fn open(app: &App, id: String) -> Result<OpenedWork> {
    let hold = Hold::new(app, &id);
    let Draft { name, level, .. } = blueprints::load(app, &id)?;
    if let Some(started) = play::take_over(app, &id)? {
        return Ok(OpenedWork { started, name });
    }
    let play = blueprints::take_up(app, &id, &level)?;
    let autosave = DraftAutosave { id, _hold: hold, has_changed: false };
    Ok(OpenedWork { started: play::start(app, play, autosave)?, name })
}

pub(super) fn rename(app: &App, naming: NameWork) -> Result<String> {
    let id = naming.id.clone();
    let name = named::rename(app, &BLUEPRINTS, naming)?;
    app.store.write(|db| own_levels::rename_made(db, &id, &name, app.now()))?;
    Ok(name)
}

/// Stores the draft as a level to play, without listing it.
pub(super) async fn try_out(app: &App, id: String) -> Result<LevelRef> {
    let level = finished(app, &id).await?;
    app.store.write(|db| {
        play::store_retitled(db, &level)?;
        remixes::pass_on(db, &id, &level.digest)
    })?;
    Ok(LevelRef::Stored { digest: level.digest, title: Some(level.title) })
}

/// Lists the draft among the player's own levels, in place of its earlier version.
pub(super) async fn publish(app: &App, id: String) -> Result<LevelRef> {
    let level = finished(app, &id).await?;
    app.store.write(|db| {
        own_levels::replace_made(db, &level, &id, app.now())?;
        own_levels::add_made(db, &level, &id, app.now())
    })
}

pub(super) async fn share(app: &App, id: String) -> Result<PendingDocument> {
    let level = finished(app, &id).await?;
    app.store.write(|db| remixes::pass_on(db, &id, &level.digest))?;
    Ok(files::hold(app, level))
}

async fn finished(app: &App, id: &str) -> Result<AnyLevel> {
    let Draft { name, level, .. } = blueprints::load(app, id)?;
    AnyLevel::new::<Heist>(&name, &without_usual_look(proof::with_par(app, level).await?))
}

/// Leaves out a look that the level has anyway, so that an untouched copy is its original.
fn without_usual_look(level: Level) -> Level {
    let unstated = Level { setting: None, prize: None, ..level.clone() };
    if unstated.look() == level.look() { unstated } else { level }
}
