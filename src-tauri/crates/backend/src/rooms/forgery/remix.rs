//! Remixing in the workshop.

use caper_formats::{AnyLevel, Document, design::DesignFile};
use caper_rules::{
    game::{GameId, Rules},
    shadow::{Design, Shadow, Sketch},
};
use rusqlite::Connection;

use super::{designs, purpose::Purpose};
use crate::{
    App, Result,
    files::{ItemKind, Kept},
    online::Editor,
};

pub(super) const EDITOR: Editor = Editor { copy, find_remix };

fn copy(db: &Connection, document: &dyn Document, now: i64) -> Result<Option<Kept>> {
    let Some((design, purpose)) = editable(document)? else { return Ok(None) };
    let id = designs::insert(db, &DesignFile::new(&document.title(), design), purpose.as_ref(), now)?;
    Ok(Some(Kept::Item { kind: ItemKind::Design, id }))
}

/// A level opens as its figure, or else as a sketch of its shadows, or else as all the blocks that they allow.
fn editable(document: &dyn Document) -> Result<Option<(Design, Option<Purpose>)>> {
    let Some(level) = document.downcast::<AnyLevel>().filter(|level| level.game() == GameId::Shadow) else {
        return Ok(document.downcast::<DesignFile>().map(|file| (file.design.clone(), None)));
    };
    let level = level.typed::<Shadow>()?;
    Ok(Some(match (level.figure(), Sketch::start(&level)) {
        (Some(figure), _) => (figure.design.clone(), None),
        (None, Ok(sketch)) => (sketch.design(), Some(Purpose::Sketch { level })),
        (None, Err(_)) => {
            (Design::new(level.size(), level.hull().map(|cell| (cell, Default::default())))?, None)
        }
    }))
}

fn find_remix(app: &App, document: &dyn Document) -> Result<Option<String>> {
    let Some(file) = document.downcast::<DesignFile>() else { return Ok(None) };
    let remixes: Vec<String> = app.store.read(|db| {
        let mut select =
            db.prepare("SELECT id FROM designs JOIN remixes ON work = id WHERE deleted_at IS NULL")?;
        Ok(select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    })?;
    for id in remixes {
        if designs::latest(app, &id)?.design == file.design {
            return Ok(Some(id));
        }
    }
    Ok(None)
}
