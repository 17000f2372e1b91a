//! The editor's drafts in the database, and saving one while it is edited.

use caper_formats::{Playable, digest};
use caper_messages::msg;
use caper_rules::{
    game::GameId,
    heist::{Blueprint, Heist, Level},
    run::Play,
};
use parking_lot::Mutex;
use rusqlite::{Connection, params};

use crate::{
    App, Result,
    app::Json,
    files::{ItemKind, Kept},
    play::{self, Autosave},
    player,
    storage::new_id,
    work::{
        Content, Diverged, Hold, WorkKind, WorkTable,
        named::copy_name,
        trash::{TrashPicture, TrashSource},
    },
};

pub(super) const BLUEPRINTS: WorkTable = WorkTable {
    kind: WorkKind::Blueprint,
    name: "blueprints",
    key: "id",
    gone: || msg!("gone-draft"),
    parts: &[],
    in_use: "deleted_at IS NULL",
    content: |db, id| {
        let (title, body) = name_and_body(db, id)?;
        Ok(Content { size: body.len(), digest: Some(digest(&[&title, &body])), title })
    },
    keep_twice,
};

pub(super) const TRASH: TrashSource = TrashSource {
    kind: WorkKind::Blueprint,
    select: "SELECT id, deleted_at FROM blueprints WHERE profile = ?1 AND deleted_at NOT NULL",
    describe: |_, db, id| {
        let (name, body) = name_and_body(db, id)?;
        let preview = Json::of(&Heist::preview(&serde_json::from_str(&body)?))?;
        Ok((name, TrashPicture::Level { game: GameId::Heist, preview }))
    },
    restore: |db, id, _| {
        BLUEPRINTS.set_deleted(db, id, None)?;
        Ok(Some(Kept::Item { kind: ItemKind::Blueprint, id: id.to_owned() }))
    },
};

pub(super) struct Draft {
    pub name: String,
    pub level: Level,
    pub updated_at: i64,
}

/// The current player's drafts, newest first.
pub(super) fn ids(db: &Connection) -> Result<Vec<String>> {
    let mut select = db.prepare(
        "SELECT id FROM blueprints WHERE profile = ? AND deleted_at IS NULL ORDER BY updated_at DESC, rowid DESC",
    )?;
    Ok(select.query_map([player::current_id(db)?], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// A draft as the player last saw it, even if the disk has refused the last edits.
pub(super) fn load(app: &App, id: &str) -> Result<Draft> {
    let unsaved = play::unsaved::<Blueprint>(app, id);
    let sql = "SELECT name, body, updated_at FROM blueprints WHERE id = ? AND deleted_at IS NULL";
    let (name, body, updated_at): (_, String, _) = app.store.read(|db| BLUEPRINTS.row(db, sql, id))?;
    let level = unsaved.map_or_else(|| serde_json::from_str(&body), |blueprint| Ok(blueprint.level()))?;
    Ok(Draft { name, level, updated_at })
}

fn name_and_body(db: &Connection, id: &str) -> Result<(String, String)> {
    BLUEPRINTS.row(db, "SELECT name, body FROM blueprints WHERE id = ?", id)
}

fn keep_twice(diverged: &Diverged) -> Result<()> {
    let sql = "SELECT profile, name, body, updated_at, deleted_at FROM blueprints WHERE id = ?";
    let (profile, name, body, updated_at, deleted_at): (String, String, String, i64, Option<i64>) =
        BLUEPRINTS.row(diverged.from, sql, diverged.id)?;
    diverged.into.execute(
        "INSERT INTO blueprints (id, profile, name, body, updated_at, deleted_at, version)
         VALUES (?, ?, ?, ?, ?, ?, ?)",
        params![
            diverged.copy_id,
            profile,
            copy_name(&name),
            body,
            updated_at,
            deleted_at,
            diverged.copy_version()
        ],
    )?;
    Ok(())
}

pub(super) fn insert(db: &Connection, name: &str, level: &Level, now: i64) -> Result<String> {
    let id = new_id();
    db.execute(
        "INSERT INTO blueprints (id, profile, name, body, updated_at, version) VALUES (?, ?, ?, ?, ?, edited(NULL))",
        params![id, player::current_id(db)?, name, serde_json::to_string(level)?, now],
    )?;
    Ok(id)
}

/// The draft that was last put away, so that trying it out does not cost its undo steps.
#[derive(Default)]
struct LastDraft(Mutex<Option<(String, Play<Blueprint>)>>);

/// A draft to edit, with its history if it was the last one and nothing else has changed it.
pub(super) fn take_up(app: &App, id: &str, level: &Level) -> Result<Play<Blueprint>> {
    match app.state::<LastDraft>().0.lock().take() {
        Some((last, play)) if last == id && play.position().level() == *level => Ok(play),
        _ => Ok(Play::new(level)?),
    }
}

/// Saves a draft after every edit.
pub(super) struct DraftAutosave {
    pub id: String,
    pub _hold: Hold,
    pub has_changed: bool,
}

impl Autosave<Blueprint> for DraftAutosave {
    fn unsaved(&self) -> Option<&str> {
        self.has_changed.then_some(&self.id)
    }

    fn changed(&mut self, _play: &Play<Blueprint>, _unchanged_inputs: usize) {
        self.has_changed = true;
    }

    fn save(&mut self, app: &App, play: &Play<Blueprint>, now: bool) -> Result<()> {
        if self.has_changed {
            let body = serde_json::to_string(&play.position().level())?;
            app.store.write(|db| {
                BLUEPRINTS.edit(db, "body = ?, updated_at = ?", params![body, app.now(), self.id])
            })?;
            self.has_changed = false;
        }
        if now {
            *app.state::<LastDraft>().0.lock() = Some((self.id.clone(), play.clone()));
        }
        Ok(())
    }
}
