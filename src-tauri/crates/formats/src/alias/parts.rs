//! A layer by its parts: the names in its source, and a version of the art, in place of its SVG.

pub(crate) use caper_drawing::PartList;
use caper_drawing::{Part, draw_part, gear_svg};
use caper_messages::{Result, msg};

use super::{
    finish::check_colours,
    model::{AliasLayer, AliasPlace, AliasSource, SIDE},
};

/// Gear is drawn over Open Peeps' own canvas, which the figure shifts left by this much to centre the head.
const FIGURE_SHIFT: f64 = 34.0;

/// Whether a finished layer's art is, byte for byte, what `version` draws from its source.
pub(crate) fn redraws(version: u8, layer: &AliasLayer) -> Result<bool> {
    let list = PartList::of(version)?;
    match part_of(&layer.source) {
        Some(part) if list.has(&part) => Ok(draw_part(version, &part)? == layer.svg),
        _ => Ok(false),
    }
}

/// The finished art of a layer. A version or a name that is unknown here is taken for a later Caper's.
pub(crate) fn redraw(version: u8, source: &AliasSource) -> Result<String> {
    check_colours(source)?;
    draw_part(version, &part_of(source).ok_or(msg!("svg-blank"))?)
}

/// Where the creator puts a part, until the player moves it.
pub(crate) fn usual_place(version: u8, source: &AliasSource) -> Option<AliasPlace> {
    match source {
        AliasSource::Figure { .. } => Some(AliasPlace::fitted(SIDE, SIDE)),
        AliasSource::Gear { id } => worn_at(gear_svg(version, id).ok()?),
        AliasSource::Drawing => None,
    }
}

impl AliasLayer {
    /// A piece of gear in the latest art, at its place on the figure.
    pub fn gear(id: &str) -> Option<Self> {
        let source = AliasSource::Gear { id: id.to_owned() };
        let place = usual_place(PartList::LATEST, &source)?;
        Some(Self { source, place, svg: gear_svg(PartList::LATEST, id).ok()?.to_owned() })
    }
}

fn part_of(source: &AliasSource) -> Option<Part> {
    match source {
        AliasSource::Figure { look } => Some(Part::Figure(look.clone())),
        AliasSource::Gear { id } => Some(Part::Gear(id.clone())),
        AliasSource::Drawing => None,
    }
}

/// A piece's `viewBox` is its place on the figure.
fn worn_at(svg: &str) -> Option<AliasPlace> {
    let (view_box, _) = svg.split_once(r#"viewBox=""#)?.1.split_once('"')?;
    let numbers = view_box.split(' ').map(|number| number.parse().ok());
    let [left, top, width, height]: [f64; 4] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let (x, y) = (left + width / 2.0 - FIGURE_SHIFT, top + height / 2.0);
    Some(AliasPlace { x, y, width, height, angle: 0.0, flipped: false })
}
