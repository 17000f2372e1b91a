//! The editor's commands.

use caper_formats::{AnyLevel, LevelRef, Playable};
use caper_rules::{
    game::{GameId, Rules},
    heist::{Blueprint, Heist, Level, Look, Setting},
};
use rusqlite::Connection;
use serde::Deserialize;
use ts_rs::TS;

use super::proof;
use crate::{
    App, Result,
    app::Json,
    blueprints::{self, Drafted, Saved},
    files::{Kept, PendingDocument, Subject},
    online::Editor,
    play,
    work::remixes,
};

impl Drafted for Blueprint {
    const SUBJECT: Subject = Subject::Game(GameId::Heist);

    fn draft(&self) -> Level {
        self.level()
    }

    fn preview(draft: &Level) -> Result<Json> {
        Json::of(&Heist::preview(draft))
    }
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
        let id = level.map(|level| insert_copy(db, &level.title, level, now)).transpose()?;
        Ok(id.map(|id| Kept::Blueprint { subject: Blueprint::SUBJECT, id }))
    },
    find_remix: |_, _| Ok(None),
};

fn insert_copy(db: &Connection, name: &str, level: &AnyLevel, now: i64) -> Result<String> {
    insert(db, name, Blueprint::start(&level.typed::<Heist>()?)?.level(), now)
}

fn insert(db: &Connection, name: &str, level: Level, now: i64) -> Result<String> {
    // A look that is not stated follows from the map, and would change as that is edited.
    let Look { setting, prize } = level.look();
    let level = Level { setting: Some(setting), prize: Some(prize), ..level };
    blueprints::insert::<Blueprint>(db, name, &level, now)
}

pub(super) async fn try_out(app: &App, id: String) -> Result<LevelRef> {
    blueprints::try_level(app, &id, finished(app, &id).await?)
}

pub(super) async fn publish(app: &App, id: String) -> Result<LevelRef> {
    blueprints::list_level(app, &id, finished(app, &id).await?)
}

pub(super) async fn share(app: &App, id: String) -> Result<PendingDocument> {
    blueprints::share_level(app, &id, finished(app, &id).await?)
}

async fn finished(app: &App, id: &str) -> Result<AnyLevel> {
    let Saved { name, draft } = blueprints::load::<Blueprint>(app, id)?;
    AnyLevel::new::<Heist>(&name, &without_usual_look(proof::with_par(app, draft).await?))
}

/// Leaves out a look that the level has anyway, so that an untouched copy is its original.
fn without_usual_look(level: Level) -> Level {
    let unstated = Level { setting: None, prize: None, ..level.clone() };
    if unstated.look() == level.look() { unstated } else { level }
}
