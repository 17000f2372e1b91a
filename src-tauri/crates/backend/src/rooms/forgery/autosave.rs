//! Saves a design while it is edited.

use caper_rules::{
    run::Play,
    shadow::{Design, Input, Workshop},
};
use rusqlite::{Connection, params};

use super::designs;
use crate::{App, Result, play::Autosave, work::Hold};

/// How many edits may pile up before they are folded into a new base.
const MOST_EDITS: usize = 64;

pub(super) struct DesignAutosave {
    id: String,
    _hold: Hold,
    /// The base that this sitting last wrote, and how many of its inputs are folded into it.
    base: Option<(String, usize)>,
    has_changed: bool,
    /// Builds that were cleared away, and are not stored yet.
    cleared: Vec<Design>,
}

impl DesignAutosave {
    pub fn new(id: String, hold: Hold) -> Self {
        Self { id, _hold: hold, base: None, has_changed: false, cleared: Vec::new() }
    }

    /// Stores only the edits since the base. False if the design must be stored whole instead.
    fn save_edits(&self, db: &Connection, play: &Play<Workshop>, now: i64) -> Result<bool> {
        let Some((base, folded)) = &self.base else { return Ok(false) };
        let edits = Vec::from_iter(play.run().inputs[*folded..].iter().map(|timed| &timed.input));
        if edits.len() > MOST_EDITS || edits.iter().any(|edit| matches!(edit, Input::Load { .. })) {
            return Ok(false);
        }
        let mut update =
            db.prepare_cached("UPDATE designs SET edits = ?, updated_at = ?, version = edited(version) WHERE id = ? AND base = ?")?;
        Ok(update.execute(params![serde_json::to_string(&edits)?, now, self.id, base])? == 1)
    }
}

impl Autosave<Workshop> for DesignAutosave {
    fn unsaved(&self) -> Option<&str> {
        self.has_changed.then_some(&self.id)
    }

    /// Undo steps end with the sitting, so a cleared build needs a place that lasts.
    fn wipes(&self, input: &Input) -> bool {
        matches!(input, Input::Clear | Input::Load { .. })
    }

    fn set_aside(&mut self, play: &Play<Workshop>) {
        self.cleared.extend(Some(play.position().design()).filter(|design| design.count() > 0));
    }

    fn changed(&mut self, _play: &Play<Workshop>, unchanged_inputs: usize) {
        self.base.take_if(|(_, folded)| *folded > unchanged_inputs);
        self.has_changed = true;
    }

    fn save(&mut self, app: &App, play: &Play<Workshop>, _now: bool) -> Result<()> {
        if !self.has_changed {
            return Ok(());
        }
        let new_base = app.store.write(|db| {
            self.cleared
                .iter()
                .try_for_each(|design| designs::set_aside(db, &self.id, design, None, app.now()))?;
            if self.save_edits(db, play, app.now())? {
                return Ok(None);
            }
            designs::rebase(db, &self.id, &play.position().design(), None, app.now()).map(Some)
        })?;
        if let Some(base) = new_base {
            self.base = Some((base, play.run().inputs.len()));
        }
        self.has_changed = false;
        self.cleared.clear();
        Ok(())
    }
}
