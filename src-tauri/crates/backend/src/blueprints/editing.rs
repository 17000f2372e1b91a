//! Opening a draft, and saving it while it is edited.

use caper_rules::run::Play;
use parking_lot::Mutex;
use rusqlite::params;

use super::{BLUEPRINTS, Drafted, Row};
use crate::{
    App, Failure, Result,
    play::{self, Autosave, OpenedWork},
    work::Hold,
};

pub(crate) struct Saved<Draft> {
    pub name: String,
    pub draft: Draft,
}

/// A draft as the player last saw it, even if the disk has refused the last edits.
pub(crate) fn load<R: Drafted>(app: &App, id: &str) -> Result<Saved<R::Level>> {
    let Row { subject, name, body, .. } = super::latest(app, id)?;
    if subject != R::SUBJECT {
        return Err(Failure::gone((BLUEPRINTS.gone)()));
    }
    Ok(Saved { name, draft: serde_json::from_str(&body)? })
}

pub(super) fn unsaved_body<R: Drafted>(app: &App, id: &str) -> Option<Result<String>> {
    play::unsaved::<R>(app, id).map(|editor| Ok(serde_json::to_string(&editor.draft())?))
}

pub(super) fn open<R: Drafted>(app: &App, id: String) -> Result<OpenedWork> {
    let hold = Hold::new(app, &id);
    let Saved { name, draft } = load::<R>(app, &id)?;
    if let Some(started) = play::take_over(app, &id)? {
        return Ok(OpenedWork { started, name });
    }
    let play = take_up::<R>(app, &id, &draft)?;
    let autosave = DraftAutosave { id, _hold: hold, has_changed: false };
    Ok(OpenedWork { started: play::start(app, play, autosave)?, name })
}

/// The draft that an editor last put away, so that trying it out does not cost its undo steps.
struct LastDraft<R: Drafted>(Mutex<Option<(String, Play<R>)>>);

impl<R: Drafted> Default for LastDraft<R> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

/// A draft to edit, with its history if it was the last one and nothing else has changed it.
fn take_up<R: Drafted>(app: &App, id: &str, draft: &R::Level) -> Result<Play<R>> {
    match app.state::<LastDraft<R>>().0.lock().take() {
        Some((last, play)) if last == id && play.position().draft() == *draft => Ok(play),
        _ => Ok(Play::new(draft)?),
    }
}

/// Saves a draft after every edit.
struct DraftAutosave {
    id: String,
    _hold: Hold,
    has_changed: bool,
}

impl<R: Drafted> Autosave<R> for DraftAutosave {
    fn unsaved(&self) -> Option<&str> {
        self.has_changed.then_some(&self.id)
    }

    fn changed(&mut self, _play: &Play<R>, _unchanged_inputs: usize) {
        self.has_changed = true;
    }

    fn save(&mut self, app: &App, play: &Play<R>, now: bool) -> Result<()> {
        if self.has_changed {
            let body = serde_json::to_string(&play.position().draft())?;
            app.store.write(|db| {
                BLUEPRINTS.edit(db, "body = ?, updated_at = ?", params![body, app.now(), self.id])
            })?;
            self.has_changed = false;
        }
        if now {
            *app.state::<LastDraft<R>>().0.lock() = Some((self.id.clone(), play.clone()));
        }
        Ok(())
    }
}
