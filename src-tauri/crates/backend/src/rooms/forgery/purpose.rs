//! What a design is for, when that is more than free building.

use caper_rules::{
    game::Rules,
    run::Play,
    shadow::{Design, Input, Level, Showpiece, Sketch, SketchInput},
};
use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::designs;
use crate::{App, Result, play::Autosave, work::Hold};

/// Stored in a design's row, so that lists, the trash and merges treat all three kinds alike.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(super) enum Purpose {
    /// It keeps the shadows of the level with this digest.
    Showpiece { level: String, floor: bool },
    /// The player draws this level. The design's blocks are the most that it allows.
    Sketch { level: Level },
}

/// Which rules a design opens under.
#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum DesignKind {
    Free,
    Showpiece,
    Sketch,
}

impl DesignKind {
    pub fn of(purpose: Option<&Purpose>) -> Self {
        match purpose {
            None => Self::Free,
            Some(Purpose::Showpiece { .. }) => Self::Showpiece,
            Some(Purpose::Sketch { .. }) => Self::Sketch,
        }
    }
}

/// The value of the column.
pub(super) fn column(purpose: Option<&Purpose>) -> Result<Option<String>> {
    Ok(purpose.map(serde_json::to_string).transpose()?)
}

impl FromSql for Purpose {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map_err(|error| FromSqlError::Other(error.into()))
    }
}

/// The rules of a design that has a purpose.
pub(super) trait Purposeful: Rules {
    /// Brings a stored design up to this position.
    fn write(&self, design: &mut Design, purpose: &mut Purpose);

    /// See [`Autosave::wipes`].
    fn wipes(input: &Self::Input) -> bool;
}

impl Purposeful for Showpiece {
    fn write(&self, design: &mut Design, _: &mut Purpose) {
        *design = self.design();
    }

    fn wipes(input: &Input) -> bool {
        *input == Input::Clear
    }
}

impl Purposeful for Sketch {
    fn write(&self, design: &mut Design, purpose: &mut Purpose) {
        (*design, *purpose) = (self.design(), Purpose::Sketch { level: self.level().clone() });
    }

    fn wipes(input: &SketchInput) -> bool {
        matches!(input, SketchInput::Clear | SketchInput::Trim | SketchInput::Floor { on: false })
    }
}

/// Saves such a design whole after every edit. It is only as large as a level.
pub(super) struct WholeAutosave<R> {
    id: String,
    _hold: Hold,
    design: Design,
    purpose: Purpose,
    has_changed: bool,
    /// Positions that were cleared away, and are not stored yet.
    cleared: Vec<R>,
}

impl<R> WholeAutosave<R> {
    pub fn new(id: String, hold: Hold, design: Design, purpose: Purpose) -> Self {
        Self { id, _hold: hold, design, purpose, has_changed: false, cleared: Vec::new() }
    }
}

impl<R: Purposeful> Autosave<R> for WholeAutosave<R> {
    fn unsaved(&self) -> Option<&str> {
        self.has_changed.then_some(&self.id)
    }

    fn wipes(&self, input: &R::Input) -> bool {
        R::wipes(input)
    }

    fn set_aside(&mut self, play: &Play<R>) {
        self.cleared.push(play.position().clone());
    }

    fn changed(&mut self, _play: &Play<R>, _unchanged_inputs: usize) {
        self.has_changed = true;
    }

    fn save(&mut self, app: &App, play: &Play<R>, _now: bool) -> Result<()> {
        if !self.has_changed {
            return Ok(());
        }
        let Self { id, design, purpose, cleared, .. } = self;
        app.store.write(|db| {
            for position in cleared.iter() {
                position.write(design, purpose);
                designs::set_aside(db, id, design, Some(purpose), app.now())?;
            }
            play.position().write(design, purpose);
            designs::rebase(db, id, design, Some(purpose), app.now())
        })?;
        self.has_changed = false;
        self.cleared.clear();
        Ok(())
    }
}
