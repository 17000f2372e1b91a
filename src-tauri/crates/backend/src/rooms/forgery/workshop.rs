//! The workshop's commands.

use caper_formats::{
    AnyLevel, LevelRef,
    design::{DesignFile, THUMBNAIL_SIDE},
};
use caper_messages::msg;
use caper_rules::{
    run::Play,
    shadow::{Design, Level, Shadow, Showpiece, Size, Sketch, Variety, Workshop},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    autosave::DesignAutosave,
    designs::{self, Work},
    proof,
    purpose::{DesignKind, Purpose, WholeAutosave},
};
use crate::{
    App, Failure, Result,
    files::{self, PendingDocument},
    play::{self, OpenedWork, own_levels},
    work::{Hold, named::NameWork, remixes},
};

/// A design in the workshop's list.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct DesignCard {
    id: String,
    name: String,
    kind: DesignKind,
    size: Size,
    blocks: u32,
    updated_at: i64,
    /// The design, shrunk if it is large.
    thumbnail: Design,
    /// A sketch's shadows, as in a level's preview.
    walls: Option<Vec<Vec<String>>>,
}

pub(super) fn list(app: &App, (): ()) -> Result<Vec<DesignCard>> {
    let card = |(id, updated_at): (String, i64)| {
        let Work { file: DesignFile { title: name, design }, purpose } = designs::latest_work(app, &id)?;
        let kind = DesignKind::of(purpose.as_ref());
        let walls = if let Some(Purpose::Sketch { level }) = purpose { Some(level.drawings()) } else { None };
        let (size, blocks) = (design.size(), design.count() as u32);
        Ok(DesignCard {
            id,
            name,
            kind,
            size,
            blocks,
            updated_at,
            thumbnail: design.fitted(THUMBNAIL_SIDE),
            walls,
        })
    };
    app.store.read(designs::list)?.into_iter().map(card).collect()
}

#[derive(Deserialize, TS)]
pub(super) struct NewDesign {
    name: String,
    size: Size,
    /// Whether its shadows are to be drawn, in place of its blocks being built.
    #[ts(optional)]
    sketch: Option<bool>,
}

/// Makes an empty design, and returns its id.
pub(super) fn create(app: &App, NewDesign { name, size, sketch }: NewDesign) -> Result<String> {
    let level = (sketch == Some(true)).then(|| Sketch::blank(size));
    let file = DesignFile::new(&name, Design::empty(level.as_ref().map_or(size, Level::size)));
    let purpose = level.map(|level| Purpose::Sketch { level });
    app.store.write(|db| designs::insert(db, &file, purpose.as_ref(), app.now()))
}

#[derive(Serialize, TS)]
pub(super) struct OpenedDesign {
    #[serde(flatten)]
    work: OpenedWork,
    kind: DesignKind,
}

pub(super) fn open(app: &App, id: String) -> Result<OpenedDesign> {
    let hold = Hold::new(app, &id);
    let Work { file: DesignFile { title: name, design }, purpose } = designs::latest_work(app, &id)?;
    let kind = DesignKind::of(purpose.as_ref());
    let started = match (play::take_over(app, &id)?, purpose) {
        (Some(started), _) => started,
        (None, None) => play::start(app, Play::<Workshop>::new(&design)?, DesignAutosave::new(id, hold))?,
        (None, Some(purpose @ Purpose::Showpiece { floor, .. })) => {
            let play = Play::<Showpiece>::new(&(design.clone(), floor))?;
            play::start(app, play, WholeAutosave::new(id, hold, design, purpose))?
        }
        (None, Some(Purpose::Sketch { level })) => {
            let play = Play::<Sketch>::new(&level)?;
            play::start(app, play, WholeAutosave::new(id, hold, design, Purpose::Sketch { level }))?
        }
    };
    Ok(OpenedDesign { work: OpenedWork { started, name }, kind })
}

/// Copies a design under another name, and returns the copy's id.
pub(super) fn duplicate(app: &App, NameWork { id, name }: NameWork) -> Result<String> {
    let Work { file, purpose } = designs::latest_work(app, &id)?;
    let copy = DesignFile::new(&name, file.design);
    app.store.write(|db| {
        let copy = designs::insert(db, &copy, purpose.as_ref(), app.now())?;
        remixes::pass_on(db, &id, &copy).map(|()| copy)
    })
}

pub(super) fn share(app: &App, id: String) -> Result<PendingDocument> {
    Ok(files::hold(app, designs::latest(app, &id)?))
}

#[derive(Deserialize, TS)]
pub(super) struct MakeLevel {
    id: String,
    /// Whether a plain level has the third shadow, from above. A sketch has those that are drawn.
    floor: bool,
    /// Plain if it is left out. A counted level is the one that `forgery.prove` shows.
    #[ts(optional)]
    variety: Option<Variety>,
    /// Without one, a plain level has the design's name, and a counted one a title that hides it.
    #[ts(optional)]
    title: Option<String>,
}

/// Adds the level that a design wins to the player's own levels.
pub(super) async fn make_level(
    app: &App,
    MakeLevel { id, floor, variety, title }: MakeLevel,
) -> Result<LevelRef> {
    let Work { file, purpose } = designs::latest_work(app, &id)?;
    let is_sketch = matches!(purpose, Some(Purpose::Sketch { .. }));
    let (level, usual_title) = match (variety.unwrap_or_default(), purpose) {
        (Variety::Plain, Some(Purpose::Sketch { level })) => (winnable(level)?, file.title),
        _ if file.design.count() == 0 => {
            return Err(Failure::invalid(msg!("forgery-empty-design")));
        }
        (Variety::Plain, _) => (Level::cast_by(&file.design, floor), file.title),
        (Variety::Counted, _) => {
            let level = proof::counted_level(app, file).await?;
            let title = proof::blind_title(&level).to_string();
            (level, title)
        }
        _ => return Err(msg!("shadow-design-variety").into()),
    };
    let title = title.filter(|title| !title.trim().is_empty()).unwrap_or(usual_title);
    let level = AnyLevel::new::<Shadow>(&title, &level)?;
    app.store.write(|db| {
        // A sketch is tried again and again as it grows, so only its latest level stays listed.
        if is_sketch {
            own_levels::replace_made(db, &level, &id, app.now())?;
        }
        own_levels::add_made(db, &level, &id, app.now())
    })
}

fn winnable(level: Level) -> Result<Level> {
    if !level.impossible().is_empty() {
        return Err(msg!("shadow-sketch-impossible").into());
    }
    if level.hull().next().is_none() {
        return Err(msg!("shadow-sketch-blank").into());
    }
    Ok(level)
}
