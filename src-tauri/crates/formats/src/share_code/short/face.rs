//! A face by its parts. A layer keeps its own art unless a version of the parts draws just the same.

use caper_messages::{Failure, Result, msg};

use super::Fields;
use crate::alias::{
    AliasLayer, AliasSource, MAX_LAYERS,
    parts::{PartList, redraw, redraws, usual_place},
};

const ART: &str = "@art";

pub(super) fn shorten(alias: &mut Fields) -> Result<()> {
    let Some(mut layers) = alias.list("layers", MAX_LAYERS) else { return Ok(()) };
    layers.iter_mut().try_for_each(shorten_layer)?;
    alias.set("layers", &layers)
}

fn shorten_layer(fields: &mut Fields) -> Result<()> {
    fields.remove(ART);
    let (Some(source), Some(place), Some(svg)) =
        (fields.get("source"), fields.get("place"), fields.get("svg"))
    else {
        return Ok(());
    };
    let layer = AliasLayer { source, place, svg };
    // The earliest version opens in the most Capers.
    for version in 1..=PartList::LATEST {
        if redraws(version, &layer)? {
            fields.remove("svg");
            fields.omit("place", &usual_place(version, &layer.source));
            return fields.set(ART, &version);
        }
    }
    Ok(())
}

pub(super) fn restore(alias: &mut Fields) -> Result<()> {
    let Some(mut layers) = alias.list("layers", MAX_LAYERS) else {
        return match alias.get::<Vec<serde::de::IgnoredAny>>("layers") {
            Some(layers) if layers.len() > MAX_LAYERS => {
                Err(Failure::too_large(msg!("alias-too-many-layers", most = MAX_LAYERS)))
            }
            _ => Ok(()),
        };
    };
    for layer in &mut layers {
        if let (Some(version), Some(source)) = (layer.get(ART), layer.get::<AliasSource>("source")) {
            layer.set("svg", &redraw(version, &source)?)?;
            layer.fill("place", &usual_place(version, &source))?;
        }
    }
    alias.set("layers", &layers)
}
