//! The editor's drafts in the database, and the keeper that saves one while it is edited.

use caper_rules::{
    heist::{Blueprint, Level},
    run::Play,
};
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, params};

use crate::{App, Failure, Result, play::Keeper, player, shelf::Shelf, storage::new_id};

pub(super) const SHELF: Shelf = Shelf { table: "blueprints", thing: "That draft" };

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

pub(super) fn load(app: &App, id: &str) -> Result<Draft> {
    let sql = "SELECT name, body, updated_at FROM blueprints WHERE id = ? AND deleted_at IS NULL";
    let row = app.store.read(|db| Ok(db.query_row(sql, [id], |row| row.try_into()).optional()?))?;
    let (name, body, updated_at): (_, String, _) = row.ok_or_else(|| Failure::not_found(SHELF.thing))?;
    Ok(Draft { name, level: serde_json::from_str(&body)?, updated_at })
}

pub(super) fn insert(db: &Connection, name: &str, level: &Level, now: i64) -> Result<String> {
    let id = new_id();
    db.execute(
        "INSERT INTO blueprints (id, profile, name, body, updated_at) VALUES (?, ?, ?, ?, ?)",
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
pub(super) struct DraftKeeper {
    pub id: String,
    pub has_changed: bool,
}

impl Keeper<Blueprint> for DraftKeeper {
    fn changed(&mut self, _play: &Play<Blueprint>, _unchanged_inputs: usize) {
        self.has_changed = true;
    }

    fn save(&mut self, app: &App, play: &Play<Blueprint>, now: bool) -> Result<()> {
        if self.has_changed {
            let body = serde_json::to_string(&play.position().level())?;
            SHELF.set(app, "body = ?, updated_at = ?", params![body, app.now(), self.id])?;
            self.has_changed = false;
        }
        if now {
            *app.state::<LastDraft>().0.lock() = Some((self.id.clone(), play.clone()));
        }
        Ok(())
    }
}
