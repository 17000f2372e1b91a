//! Rebuilds any SVG as a drawing that is safe to show and small to store.
//!
//! Nothing of the source is copied. usvg reduces it to shapes, paint and embedded pictures, and
//! `minify` writes those out again, so scripts, handlers and outside references have no way through.

mod budget;
mod cost;
mod decode;
mod error;
mod expansion;
mod fonts;
mod geometry;
mod guard;
mod links;
mod minify;
mod paint;
mod parts;
mod path;
mod reader;
mod rebuild;
pub mod remote;
mod stack;
mod style;

use std::collections::BTreeSet;

use caper_messages::Result;
use serde::{Deserialize, Serialize};

pub use budget::Budget;
pub use decode::decode;
pub use error::Loss;
use error::{damaged, malformed};
pub use minify::transform;
pub use parts::{AliasLook, Part, PartList, gear_svg};
use remote::Task;

/// How a gzip archive starts, and so an SVGZ file.
pub const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];
/// Starts an export that is past the limits of other programs' files, and asks for those of a layer.
const REBUILT_MARK: &str = "<!--Caper-->";

/// A rebuilt drawing.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Drawing {
    /// In its own units.
    pub width: f32,
    /// In its own units.
    pub height: f32,
    /// Markup for the inside of an `<svg>`. Every id in it starts with an underscore.
    body: String,
    /// What the player should know of it.
    pub losses: BTreeSet<Loss>,
}

impl Drawing {
    /// Rebuilds an SVG or SVGZ file.
    pub fn import(bytes: &[u8]) -> Result<Self> {
        if remote::IS_USED { remote::ask(&Task::Import(bytes.into())) } else { rebuild::file(bytes) }
    }

    /// Rebuilds the art of a layer, which may have come from anywhere. An alias's layers share one `budget`.
    pub fn of_layer(svg: &str, budget: &Budget) -> Result<Self> {
        if !remote::IS_USED {
            return rebuild::layer(svg, budget);
        }
        let (drawing, spent) = remote::ask(&Task::Layer(svg.into(), budget.spent()))?;
        budget.set_spent(spent);
        Ok(drawing)
    }

    /// The drawing as a file of its own.
    pub fn to_svg(&self) -> String {
        document(self.width, self.height, &self.body)
    }

    /// The drawing as an element of a larger one, with ids that no other `slot` shares.
    pub fn embedded(&self, slot: usize) -> String {
        let body = self.body.replace('_', &format!("_{slot}_"));
        format!(r#"<svg width="{}" height="{}">{body}</svg>"#, self.width, self.height)
    }
}

/// The SVG that a finished layer of `part` holds, in the art of `version`.
pub fn draw_part(version: u8, part: &Part) -> Result<String> {
    if remote::IS_USED {
        remote::ask(&Task::Part(version, part.clone()))
    } else {
        parts::draw_part(version, part)
    }
}

/// Wraps markup of our own making in a root element.
pub fn document(width: f32, height: f32, body: &str) -> String {
    let xlink = if body.contains("xlink:") { r#" xmlns:xlink="http://www.w3.org/1999/xlink""# } else { "" };
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg"{xlink} viewBox="0 0 {width} {height}">{body}</svg>"#)
}

/// An SVG of our own making as a file that [`Drawing::import`] takes.
pub fn to_file(svg: &str) -> Vec<u8> {
    let fits =
        if remote::IS_USED { remote::ask(&Task::CheckFile(svg.into())) } else { rebuild::check_file(svg) };
    [if fits.is_ok() { "" } else { REBUILT_MARK }, svg].concat().into()
}

/// Refuses an SVG that [`to_png`] would refuse, without painting it.
pub fn check_paintable(svg: &str) -> Result<()> {
    if remote::IS_USED { remote::ask(&Task::CheckPaint(svg.into())) } else { paint::check(svg) }
}

/// Paints an SVG. One from a backup or an earlier version has passed no check, so all of them are made here.
pub fn to_png(svg: &str) -> Result<Vec<u8>> {
    if remote::IS_USED { remote::ask(&Task::Paint(svg.into())) } else { paint::png(svg) }
}

/// As [`to_png`], with `side` pixels on its longer side.
#[cfg(not(target_family = "wasm"))]
pub fn to_thumbnail(svg: &str, side: u8) -> Result<Vec<u8>> {
    paint::png_of_side(svg, side.into())
}

/// Paints an SVG that Caper drew itself, at its own size and with no limits.
pub fn trusted_png(svg: &str) -> Option<Vec<u8>> {
    if remote::IS_USED { remote::ask(&Task::PaintTrusted(svg.into())).ok()? } else { paint::trusted_png(svg) }
}
