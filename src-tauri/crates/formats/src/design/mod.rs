//! A design on its way in or out, in any of its formats.

pub(crate) mod clue_sheet;
pub(crate) mod picture;
mod vox;

use caper_messages::{Message, Result};
use caper_rules::{
    game::Stop,
    shadow::{Design, text},
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Body, Document, Format, Imported, Incoming, clean_title};

/// The longest side of a design that is sent only to be drawn small.
pub const THUMBNAIL_SIDE: u8 = 16;
pub(crate) const KIND: &str = "shadow-design";

/// A build of blocks with its name.
#[derive(Serialize, Deserialize)]
pub struct DesignFile {
    /// Its name.
    #[serde(default)]
    pub title: String,
    /// Its blocks.
    pub design: Design,
}

impl DesignFile {
    /// Makes any `title` fit.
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

    fn facts(&self, _: Stop) -> Result<Value> {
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
}

pub(crate) fn read_json(json: &str) -> Result<DesignFile> {
    let DesignFile { title, design } = serde_json::from_str(json)?;
    Ok(DesignFile::new(&title, design))
}

pub(crate) fn read_vox(file: &Incoming) -> Option<Result<Imported>> {
    let read = || Ok(imported(&file.title, vox::read(file.bytes, file.fit)?));
    vox::is_signed(file.bytes).then(read)
}

pub(crate) fn read_text(file: &Incoming) -> Result<Imported> {
    let (design, warnings) = text::read_design_with_messages(file.text)?;
    Ok(imported(file.stated_title(), (file.fit.map(|side| design.fitted(side)).unwrap_or(design), warnings)))
}

fn imported(title: &str, (design, warnings): (Design, Vec<Message>)) -> Imported {
    Imported { warnings, ..Imported::new(DesignFile::new(title, design)) }
}
