//! The workshop's commands.

use caper_formats::{
    AnyLevel, LevelRef,
    design::{DesignFile, THUMBNAIL_SIDE},
};
use caper_messages::msg;
use caper_rules::{
    run::Play,
    shadow::{Design, Level, Shadow, Size, Workshop},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{autosave::DesignAutosave, designs};
use crate::{
    App, Failure, Result,
    files::{self, PendingDocument},
    play::{self, OpenedWork, own_levels},
    work::named::NameWork,
};

/// A design in the workshop's list.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct DesignCard {
    id: String,
    name: String,
    size: Size,
    blocks: u32,
    updated_at: i64,
    /// The design, shrunk if it is large.
    thumbnail: Design,
}

pub(super) fn list(app: &App, (): ()) -> Result<Vec<DesignCard>> {
    let card = |(id, updated_at): (String, i64)| {
        let DesignFile { title: name, design } = designs::latest(app, &id)?;
        let (size, blocks) = (design.size(), design.count() as u32);
        Ok(DesignCard { id, name, size, blocks, updated_at, thumbnail: design.fitted(THUMBNAIL_SIDE) })
    };
    app.store.read(designs::list)?.into_iter().map(card).collect()
}

#[derive(Deserialize, TS)]
pub(super) struct NewDesign {
    name: String,
    size: Size,
}

/// Makes an empty design, and returns its id.
pub(super) fn create(app: &App, NewDesign { name, size }: NewDesign) -> Result<String> {
    app.store.write(|db| designs::insert(db, &DesignFile::new(&name, Design::empty(size)), app.now()))
}

pub(super) fn open(app: &App, id: String) -> Result<OpenedWork> {
    let DesignFile { title: name, design } = designs::latest(app, &id)?;
    let started = match play::take_over(app, &id)? {
        Some(started) => started,
        None => play::start(app, Play::<Workshop>::new(&design)?, DesignAutosave::new(id))?,
    };
    Ok(OpenedWork { started, name })
}

/// Copies a design under another name, and returns the copy's id.
pub(super) fn duplicate(app: &App, NameWork { id, name }: NameWork) -> Result<String> {
    let copy = DesignFile::new(&name, designs::latest(app, &id)?.design);
    app.store.write(|db| designs::insert(db, &copy, app.now()))
}

pub(super) fn share(app: &App, id: String) -> Result<PendingDocument> {
    Ok(files::hold(app, designs::latest(app, &id)?))
}

#[derive(Deserialize, TS)]
pub(super) struct MakeLevel {
    id: String,
    /// Whether the level has the third shadow, from above.
    floor: bool,
}

/// Adds the level that a design wins to the player's own levels, under the design's name.
pub(super) fn make_level(app: &App, MakeLevel { id, floor }: MakeLevel) -> Result<LevelRef> {
    let DesignFile { title, design } = designs::latest(app, &id)?;
    if design.count() == 0 {
        return Err(Failure::invalid(msg!("forgery-empty-design")));
    }
    let level = AnyLevel::new::<Shadow>(&title, &Level::cast_by(&design, floor))?;
    app.store.write(|db| own_levels::add_made(db, &level, &id, app.now()))
}
