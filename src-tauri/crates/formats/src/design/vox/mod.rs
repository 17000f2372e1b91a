//! MagicaVoxel models.
//!
//! Both programs are right-handed, but its z is up where our y is. So its (x, y, z) is our (x, z, -y):
//! swapping two axes without reversing one would mirror the model.

mod chunks;
mod scene;

use std::{array::from_fn, collections::BTreeMap};

use caper_messages::{Failure, FailureCode, Message, Result, msg};
use caper_rules::shadow::{Design, MAX_SIDE, Material};
use dot_vox::{Color, DEFAULT_PALETTE, DotVoxData, Model, Voxel};

/// A palette has 256 entries, but index 0 means an empty cell.
const MOST_COLOURS: usize = 255;

/// A text may start with "VOX " too, but never goes on with a version number's last byte, which is zero.
pub(super) fn is_signed(bytes: &[u8]) -> bool {
    bytes.starts_with(b"VOX ") && bytes.get(7).is_none_or(|&byte| byte == 0)
}

fn damaged(why: Message) -> Failure {
    Failure::invalid(msg!("vox-damaged", why))
}

/// Reads a model or a scene, shrunk to `fit` if that is given, with what the player should know.
pub(super) fn read(bytes: &[u8], fit: Option<u8>) -> Result<(Design, Vec<Message>)> {
    let file = chunks::parse(bytes)?;
    let scene::Scene { instances, mut warnings } = scene::first_frame(&file)?;
    let upright = |[x, y, z]: [i64; 3]| [x, z, -y];
    let voxels =
        || instances.iter().flat_map(|instance| instance.voxels()).map(|(at, index)| (upright(at), index));

    // The models' own boxes are kept if they fit, so that a design comes back where it was.
    let side = fit.unwrap_or(MAX_SIDE);
    let fits = |(_, extent): &([i64; 3], [u64; 3])| extent.iter().all(|&length| length <= side.into());
    let boxes = bounds(instances.iter().flat_map(|instance| instance.corners()).map(upright));
    let tight = || bounds(voxels().map(|(at, _)| at));
    let (low, extent) = boxes.filter(fits).or_else(tight).unwrap_or(([0; 3], [1; 3]));
    let [x, y, z] = extent;
    let is_oversized = !fits(&(low, extent));
    if is_oversized && fit.is_none() {
        let message = msg!("vox-needs-fit", x, y, z, most = MAX_SIDE);
        return Err(Failure::new(FailureCode::NeedsFit, message));
    }

    let material = |color: &Color| Material::from_colour([color.r, color.g, color.b]);
    let materials = Vec::from_iter(file.data.palette.iter().map(material));
    let blocks = voxels().map(|(at, index)| (from_fn(|axis| at[axis].abs_diff(low[axis])), materials[index]));
    let design = Design::scaled(extent, side, blocks);
    if is_oversized {
        warnings.push(msg!("vox-shrunk", size = design.size().name(), x, y, z));
    }
    Ok((design, warnings))
}

/// The lowest corner and the extent of the box around `points`.
fn bounds(points: impl Iterator<Item = [i64; 3]>) -> Option<([i64; 3], [u64; 3])> {
    let (low, high) = points.map(|at| (at, at)).reduce(|(low, high), (at, _)| {
        (from_fn(|axis| low[axis].min(at[axis])), from_fn(|axis| high[axis].max(at[axis])))
    })?;
    Some((low, from_fn(|axis| high[axis].abs_diff(low[axis]) + 1)))
}

/// Writes one model in version 150, which every reader knows.
pub(super) fn write(design: &Design) -> Result<Vec<u8>> {
    let [width, height, depth] = design.size().sides();
    // With more colours than a palette holds, ever more distant ones share an entry.
    let (shades, entries) = [256, 64, 32, 16, 11, 8, 6]
        .into_iter()
        .map(|shades| {
            let colours = design.blocks().map(|(_, material)| material.colour());
            (shades, BTreeMap::from_iter(colours.map(|colour| (rounded(colour, shades), colour))))
        })
        .find(|(_, entries)| entries.len() <= MOST_COLOURS)
        .expect("six shades a channel make 216 colours");

    let mut palette = DEFAULT_PALETTE.clone();
    for (entry, &[r, g, b]) in palette.iter_mut().zip(entries.values()) {
        *entry = Color { r, g, b, a: u8::MAX };
    }
    let indices: BTreeMap<_, u8> = entries.into_keys().zip(0..=u8::MAX).collect();
    let voxels = design.blocks().map(|([x, y, z], material)| Voxel {
        x,
        y: depth - 1 - z,
        z: y,
        i: indices[&rounded(material.colour(), shades)],
    });
    let size = dot_vox::Size { x: width.into(), y: depth.into(), z: height.into() };
    let data = DotVoxData {
        version: 150,
        index_map: Vec::new(),
        models: vec![Model { size, voxels: voxels.collect() }],
        palette,
        materials: Vec::new(),
        scenes: Vec::new(),
        layers: Vec::new(),
    };
    let mut bytes = Vec::new();
    data.write_vox(&mut bytes)?;
    Ok(bytes)
}

fn rounded(colour: [u8; 3], shades: u16) -> [u16; 3] {
    colour.map(|channel| u16::from(channel) * shades / 256)
}
