//! The thief's gear: each piece's drawing, where it sits on a head, and the rank that unlocks it.

use caper_formats::alias::{AliasLayer, AliasPlace, AliasSource};
use serde::Serialize;
use ts_rs::TS;

/// Gear is drawn over Open Peeps' own canvas, which the portrait shifts left by this much to centre the head.
const FIGURE_SHIFT: f64 = 34.0;

/// Where on the body a piece is worn. "Surprise me" takes at most one piece for each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) enum AliasSlot {
    Body,
    Cheek,
    Face,
    Hat,
}

/// A piece as the creator offers it.
#[derive(Debug, Serialize, TS)]
pub(crate) struct AliasGear {
    id: &'static str,
    rank: u8,
    locked: bool,
    slot: AliasSlot,
    layer: AliasLayer,
}

struct Piece {
    id: &'static str,
    rank: u8,
    slot: AliasSlot,
    svg: &'static str,
}

macro_rules! pieces {
    ($($rank:literal $slot:ident $id:literal,)*) => {
        &[$(Piece { id: $id, rank: $rank, slot: AliasSlot::$slot, svg: include_str!(concat!("gear/", $id, ".svg")) },)*]
    };
}

const PIECES: &[Piece] = pieces! {
    0 Face "domino",
    0 Face "balaclava",
    0 Hat "fedora",
    0 Hat "beanie",
    0 Hat "flat-cap",
    0 Body "stripes",
    0 Face "bandana",
    0 Face "monocle",
    0 Cheek "scar",
    0 Cheek "plaster",
    0 Cheek "matchstick",
    0 Face "disguise",
    1 Body "swag",
    1 Cheek "earring",
    2 Body "trench",
    2 Hat "headset",
    3 Hat "cat-ears",
    3 Body "bow-tie",
    4 Face "goggles",
    4 Hat "beret",
    5 Hat "top-hat",
    5 Body "pearls",
    6 Face "masquerade",
    6 Cheek "rose",
    7 Hat "crown",
    7 Body "diamond",
};

/// Every piece, with those above `rank` locked.
pub(super) fn catalogue(rank: u8) -> Vec<AliasGear> {
    let offer = |piece: &Piece| {
        let source = AliasSource::Gear { id: piece.id.to_owned() };
        let layer = AliasLayer { source, place: worn_at(piece.svg)?, svg: piece.svg.to_owned() };
        Some(AliasGear { id: piece.id, rank: piece.rank, locked: piece.rank > rank, slot: piece.slot, layer })
    };
    PIECES.iter().filter_map(offer).collect()
}

/// A drawing's `viewBox` is its place on the figure.
fn worn_at(svg: &str) -> Option<AliasPlace> {
    let xml = roxmltree::Document::parse(svg).ok()?;
    let numbers = xml.root_element().attribute("viewBox")?.split(' ').map(|number| number.parse().ok());
    let [left, top, width, height]: [f64; 4] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    let (x, y) = (left + width / 2.0 - FIGURE_SHIFT, top + height / 2.0);
    Some(AliasPlace { x, y, width, height, angle: 0.0, flipped: false })
}
