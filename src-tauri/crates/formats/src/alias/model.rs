//! An alias as the creator edits it, as SQLite stores it and as a file carries it.

#![expect(missing_docs, reason = "the fields that need a word have one")]

use caper_drawing::AliasLook;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The side of the square portrait, in the units of every place and stroke. Open Peeps draws at this size.
pub(super) const SIDE: f32 = 704.0;

/// A name, and the layers and ink that make a portrait.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Alias {
    pub name: String,
    /// From back to front.
    pub layers: Vec<AliasLayer>,
    /// Drawn over the layers, oldest first.
    pub ink: Vec<AliasStroke>,
}

/// One picture in the stack. It carries its own art, so it looks the same whatever becomes of its source.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct AliasLayer {
    pub source: AliasSource,
    pub place: AliasPlace,
    pub svg: String,
}

/// Where a layer's art came from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum AliasSource {
    /// Assembled from the part library.
    Figure { look: AliasLook },
    /// A piece of thief's gear.
    Gear { id: String },
    /// An imported SVG.
    Drawing,
}

/// The box that a layer's art fills.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, TS)]
pub struct AliasPlace {
    /// The centre.
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// Degrees clockwise about the centre.
    pub angle: f64,
    /// Mirrored left to right, before it is turned.
    pub flipped: bool,
}

/// One stroke of ink, as the polygon around it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct AliasStroke {
    /// `#rrggbb`.
    pub colour: String,
    /// In tenths of a unit: the first corner's x and y, then the step to each next one.
    pub outline: Vec<i32>,
    /// Whether it carries on the one before. A long line is stored in lengths, and erased as one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub continues: bool,
}

impl AliasPlace {
    /// Upright, centred, and as large as the portrait allows.
    pub(super) fn fitted(width: f32, height: f32) -> Self {
        let scale = f64::from(SIDE) / f64::from(width.max(height));
        let centre = f64::from(SIDE) / 2.0;
        let length = |side: f32| ((f64::from(side) * scale * 100.0).round() / 100.0).max(0.01);
        Self {
            x: centre,
            y: centre,
            width: length(width),
            height: length(height),
            angle: 0.0,
            flipped: false,
        }
    }
}
