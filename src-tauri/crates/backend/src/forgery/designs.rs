//! Named designs in the database, and the keeper that saves one while it is edited.

use caper_rules::{
    game::Rules,
    run::Play,
    shadow::{Design, Input, Workshop},
};
use rusqlite::{Connection, OptionalExtension, params};

use super::design_file::DesignFile;
use crate::{
    App, Failure, Result,
    play::Keeper,
    player,
    shelf::Shelf,
    storage::{self, new_id},
};

pub(super) const SHELF: Shelf = Shelf { table: "designs", thing: "That design" };

/// How many edits may pile up before they are folded into a new base.
const MOST_EDITS: usize = 64;

/// The ids of the current player's designs, with the times of their last change, newest first.
pub(super) fn list(db: &Connection) -> Result<Vec<(String, i64)>> {
    let mut select = db.prepare(
        "SELECT id, updated_at FROM designs WHERE profile = ? AND deleted_at IS NULL
         ORDER BY updated_at DESC, rowid DESC",
    )?;
    Ok(select.query_map([player::current_id(db)?], |row| row.try_into())?.collect::<Result<_, _>>()?)
}

pub(super) fn load(db: &Connection, id: &str) -> Result<DesignFile> {
    let mut select = db.prepare_cached(
        "SELECT name, body, edits FROM designs JOIN design_bases ON design_bases.id = base
         WHERE designs.id = ? AND deleted_at IS NULL",
    )?;
    let row = select.query_row([id], |row| <(String, String, String)>::try_from(row)).optional()?;
    let (title, base, edits) = row.ok_or_else(|| Failure::not_found(SHELF.thing))?;
    let (mut design, edits): (Design, Vec<Input>) =
        (serde_json::from_str(&base)?, serde_json::from_str(&edits)?);
    if !edits.is_empty() {
        let mut workshop = Workshop::start(&design)?;
        edits.iter().try_for_each(|edit| workshop.apply(edit, &mut Vec::new()))?;
        design = workshop.design();
    }
    Ok(DesignFile { title, design })
}

/// The current player's design with this name and these very blocks, if there is one.
pub(super) fn find(db: &Connection, file: &DesignFile) -> Result<Option<String>> {
    let mut select =
        db.prepare("SELECT id FROM designs WHERE profile = ? AND name = ? AND deleted_at IS NULL")?;
    for id in select.query_map([&player::current_id(db)?, &file.title], |row| row.get::<_, String>(0))? {
        let id = id?;
        if load(db, &id)?.design == file.design {
            return Ok(Some(id));
        }
    }
    Ok(None)
}

pub(super) fn insert(db: &Connection, file: &DesignFile, now: i64) -> Result<String> {
    let id = new_id();
    db.execute(
        "INSERT INTO designs (id, profile, name, base, edits, updated_at) VALUES (?, ?, ?, '', '[]', ?)",
        params![id, player::current_id(db)?, file.title, now],
    )?;
    rebase(db, &id, &file.design, now)?;
    Ok(id)
}

/// Stores `design` whole, and returns the id of its new base.
fn rebase(db: &Connection, id: &str, design: &Design, now: i64) -> Result<String> {
    let base = new_id();
    let sql = "UPDATE designs SET base = ?, edits = '[]', updated_at = ? WHERE id = ?";
    storage::change(db, SHELF.thing, sql, params![base, now, id])?;
    db.execute("DELETE FROM design_bases WHERE design = ?", [id])?;
    db.execute(
        "INSERT INTO design_bases (id, design, body) VALUES (?, ?, ?)",
        params![base, id, serde_json::to_string(design)?],
    )?;
    Ok(base)
}

/// Saves a design after every edit.
pub(super) struct DesignKeeper {
    id: String,
    /// The base that this sitting last wrote, and how many of its inputs are folded into it.
    base: Option<(String, usize)>,
    has_changed: bool,
}

impl DesignKeeper {
    pub fn new(id: String) -> Self {
        Self { id, base: None, has_changed: false }
    }

    /// Stores only the edits since the base. False if the design must be stored whole instead.
    fn save_edits(&self, db: &Connection, play: &Play<Workshop>, now: i64) -> Result<bool> {
        let Some((base, folded)) = &self.base else { return Ok(false) };
        let edits = Vec::from_iter(play.run().inputs[*folded..].iter().map(|timed| &timed.input));
        if edits.len() > MOST_EDITS || edits.iter().any(|edit| matches!(edit, Input::Load { .. })) {
            return Ok(false);
        }
        let mut update =
            db.prepare_cached("UPDATE designs SET edits = ?, updated_at = ? WHERE id = ? AND base = ?")?;
        Ok(update.execute(params![serde_json::to_string(&edits)?, now, self.id, base])? == 1)
    }
}

impl Keeper<Workshop> for DesignKeeper {
    fn changed(&mut self, _play: &Play<Workshop>, unchanged_inputs: usize) {
        self.base.take_if(|(_, folded)| *folded > unchanged_inputs);
        self.has_changed = true;
    }

    fn save(&mut self, app: &App, play: &Play<Workshop>, _now: bool) -> Result<()> {
        if !self.has_changed {
            return Ok(());
        }
        let new_base = app.store.write(|db| {
            if self.save_edits(db, play, app.now())? {
                return Ok(None);
            }
            rebase(db, &self.id, &play.position().design(), app.now()).map(Some)
        })?;
        if let Some(base) = new_base {
            self.base = Some((base, play.run().inputs.len()));
        }
        self.has_changed = false;
        Ok(())
    }
}
