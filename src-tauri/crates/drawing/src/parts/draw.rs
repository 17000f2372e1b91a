//! Draws a part. The page fills the same templates for its previews, in `ui/src/shared/figure.ts`.

use caper_messages::Result;
use include_dir::{Dir, include_dir};

use super::{AliasLook, Part, PartList, VERSIONS, file, gear_svg, too_new};
use crate::{Budget, rebuild};

static FIGURE: [Dir; VERSIONS] = [include_dir!("$CARGO_MANIFEST_DIR/art/1/figure")];

pub(crate) fn draw_part(version: u8, part: &Part) -> Result<String> {
    if !PartList::of(version)?.has(part) {
        return Err(too_new());
    }
    let svg = match part {
        Part::Figure(look) => &fill("body.svg", version, look)?,
        Part::Gear(id) => gear_svg(version, id)?,
    };
    Ok(rebuild::layer(svg, &Budget::default())?.to_svg())
}

/// The template at `path`, with each `{slot}` filled in.
fn fill(path: &str, version: u8, look: &AliasLook) -> Result<String> {
    let is_dyed = look.hair_colour != PartList::of(version)?.undyed;
    let display = |shown| if shown { "inline" } else { "none" }.to_owned();
    let slot = |slot: &str| {
        let part = |name: &String| fill(&format!("{slot}/{name}.svg"), version, look);
        Ok(match slot {
            "head" => part(&look.head)?,
            "face" => part(&look.face)?,
            "beard" => look.beard.iter().map(part).collect::<Result<_>>()?,
            "glasses" => look.glasses.iter().map(part).collect::<Result<_>>()?,
            "skin" => look.skin_colour.clone(),
            "hair" => look.hair_colour.clone(),
            "clothes" => look.clothes_colour.clone(),
            "if-dyed" => display(is_dyed),
            "if-undyed" => display(!is_dyed),
            _ => return Err(too_new()),
        })
    };
    let pieces = file(&FIGURE, version, path)?.split(['{', '}']).enumerate();
    pieces.map(|(index, piece)| if index % 2 == 0 { Ok(piece.to_owned()) } else { slot(piece) }).collect()
}
