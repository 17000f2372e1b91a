//! A design on its way in or out, in any of its formats.

use caper_rules::shadow::{Design, Shadow, Workshop, text};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::{designs, picture, vox};
use crate::{
    App, Failure, Result,
    files::{self, Body, Document, Format, Imported, Incoming, Kept, Parcel, Ticket, clean_title},
    play::{self, Puzzle},
};

pub(super) const KIND: &str = "shadow-design";

#[derive(Serialize, Deserialize)]
pub(super) struct DesignFile {
    #[serde(default)]
    pub title: String,
    pub design: Design,
}

impl DesignFile {
    pub fn new(title: &str, design: Design) -> Self {
        Self { title: clean_title(title), design }
    }
}

impl Document for DesignFile {
    fn kind(&self) -> String {
        KIND.to_owned()
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn body(&self) -> Result<Body> {
        Body::of(self)
    }

    fn facts(&self) -> Result<Value> {
        let mut blocks = Vec::from_iter(self.design.blocks());
        blocks.sort_unstable();
        let (cells, materials): (Vec<_>, Vec<_>) = blocks.into_iter().unzip();
        Ok(
            json!({ "size": self.design.size(), "blocks": cells.len(), "cells": cells, "materials": materials }),
        )
    }

    fn other_formats(&self) -> &'static [Format] {
        &[Format::Txt, Format::Vox, Format::Svg, Format::Png]
    }

    fn write(&self, format: Format) -> Result<Vec<u8>> {
        match format {
            Format::Txt => Ok(text::write_design(&self.design).into()),
            Format::Vox => vox::write(&self.design),
            _ => picture::write(picture::of_design(&self.design), format),
        }
    }

    fn fitted(&self, side: u8) -> Option<Box<dyn Document>> {
        Some(Box::new(Self::new(&self.title, self.design.fitted(side))))
    }

    fn keep(&self, app: &App) -> Result<Kept> {
        let id = app.store.write(|db| match designs::find(db, self)? {
            Some(id) => Ok(id),
            None => designs::insert(db, self, app.now()),
        })?;
        Ok(Kept::Item { room: "forgery", id })
    }
}

pub(super) fn read_json(json: &str) -> Result<Box<dyn Document>> {
    let DesignFile { title, design } = serde_json::from_str(json)?;
    Ok(Box::new(DesignFile::new(&title, design)))
}

pub(super) fn read_vox(file: &Incoming) -> Option<Result<Imported>> {
    let read = || Ok(imported(&file.title, vox::read(file.bytes, file.fit)?));
    vox::is_signed(file.bytes).then(read)
}

/// Reads either of SHadOW!'s formats.
pub(super) fn read_text(file: &Incoming) -> Option<Result<Imported>> {
    let title = file.stated_title();
    Some(match text::recognise(file.text)? {
        text::Format::Level => read_level(title, file.text),
        text::Format::Design => {
            text::read_design(file.text).map_err(Failure::from).map(|(design, warnings)| {
                imported(title, (file.fit.map(|side| design.fitted(side)).unwrap_or(design), warnings))
            })
        }
    })
}

fn read_level(title: &str, text: &str) -> Result<Imported> {
    let level = text::read_level(text)?;
    let mut imported = Imported::new(Puzzle::new::<Shadow>(title, &level)?);
    if !level.impossible().is_empty() {
        imported.warnings.push("This level is impossible: no block can cover part of its outlines.".into());
    } else if level.hull().next().is_none() {
        imported.warnings.push("This level has no shadows to match.".into());
    }
    Ok(imported)
}

fn imported(title: &str, (design, warnings): (Design, Vec<String>)) -> Imported {
    Imported { warnings, ..Imported::new(DesignFile::new(title, design)) }
}

#[derive(Deserialize, TS)]
pub(super) struct ShareBuild {
    /// A puzzle's or the workshop's.
    session: u32,
    title: String,
}

/// Offers the blocks that stand in a session as a design.
pub(super) fn share_build(app: &App, ShareBuild { session, title }: ShareBuild) -> Result<Parcel> {
    let design = play::play_of::<Shadow, _>(app, session, |play| play.position().design())
        .or_else(|_| play::play_of::<Workshop, _>(app, session, |play| play.position().design()))?;
    Ok(files::hold(app, DesignFile::new(&title, design)))
}

/// The design in an imported file, for the page to load into the open build.
pub(super) fn held_design(app: &App, ticket: Ticket) -> Result<Design> {
    let document = files::held(app, ticket)?;
    let not_one = || Failure::invalid(format!("This is no design: its kind is {}.", document.kind()));
    Ok(document.downcast::<DesignFile>().ok_or_else(not_one)?.design.clone())
}
