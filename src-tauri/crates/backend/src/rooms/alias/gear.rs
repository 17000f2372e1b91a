//! The thief's gear: where on the body each piece is worn, and the rank that unlocks it.

use caper_formats::alias::AliasLayer;
use serde::Serialize;
use ts_rs::TS;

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

/// Each piece's rank, slot and id in the art.
const PIECES: &[(u8, AliasSlot, &str)] = &[
    (0, AliasSlot::Face, "domino"),
    (0, AliasSlot::Face, "balaclava"),
    (0, AliasSlot::Hat, "fedora"),
    (0, AliasSlot::Hat, "beanie"),
    (0, AliasSlot::Hat, "flat-cap"),
    (0, AliasSlot::Body, "stripes"),
    (0, AliasSlot::Face, "bandana"),
    (0, AliasSlot::Face, "monocle"),
    (0, AliasSlot::Cheek, "scar"),
    (0, AliasSlot::Cheek, "plaster"),
    (0, AliasSlot::Cheek, "matchstick"),
    (0, AliasSlot::Face, "disguise"),
    (1, AliasSlot::Body, "swag"),
    (1, AliasSlot::Cheek, "earring"),
    (2, AliasSlot::Body, "trench"),
    (2, AliasSlot::Hat, "headset"),
    (3, AliasSlot::Hat, "cat-ears"),
    (3, AliasSlot::Body, "bow-tie"),
    (4, AliasSlot::Face, "goggles"),
    (4, AliasSlot::Hat, "beret"),
    (5, AliasSlot::Hat, "top-hat"),
    (5, AliasSlot::Body, "pearls"),
    (6, AliasSlot::Face, "masquerade"),
    (6, AliasSlot::Cheek, "rose"),
    (7, AliasSlot::Hat, "crown"),
    (7, AliasSlot::Body, "diamond"),
];

/// Every piece, with those above `wearers_rank` locked.
pub(super) fn catalogue(wearers_rank: u8) -> Vec<AliasGear> {
    let offer = |&(rank, slot, id)| {
        Some(AliasGear { id, rank, locked: rank > wearers_rank, slot, layer: AliasLayer::gear(id)? })
    };
    PIECES.iter().filter_map(offer).collect()
}
