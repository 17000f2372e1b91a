//! Parses a file with dot_vox, and checks what it takes on trust.
//!
//! dot_vox drops a chunk that it cannot read, forgets the ids of nodes and layers, and recurses into
//! nested chunks without a limit. One walk over the chunk headers makes up for all three.

use std::collections::HashMap;

use caper_messages::{Result, msg};
use dot_vox::{DotVoxData, Layer, Model, SceneNode};

use super::damaged;

const HEADER_BYTES: usize = 8;
const PALETTE_BYTES: usize = 256 * 4;

/// A file whose every model, node and colour was read.
pub(super) struct VoxFile {
    pub data: DotVoxData,
    node_places: HashMap<u32, usize>,
    layer_places: HashMap<u32, usize>,
}

impl VoxFile {
    pub fn node(&self, id: u32) -> Option<&SceneNode> {
        self.data.scenes.get(*self.node_places.get(&id)?)
    }

    pub fn layer(&self, id: u32) -> Option<&Layer> {
        self.data.layers.get(*self.layer_places.get(&id)?)
    }
}

pub(super) fn parse(bytes: &[u8]) -> Result<VoxFile> {
    let cut_short = || damaged(msg!("vox-why-cut-short"));
    let mut rest = bytes.get(HEADER_BYTES..).and_then(next_chunk).ok_or_else(cut_short)?.0.children;
    let (mut models, mut node_ids, mut layer_ids) = (0, Vec::new(), Vec::new());
    while !rest.is_empty() {
        let (chunk, after) = next_chunk(rest).ok_or_else(cut_short)?;
        let id = chunk.content.first_chunk().copied().map(u32::from_le_bytes);
        match chunk.name {
            _ if !chunk.children.is_empty() => return Err(damaged(msg!("vox-why-nested"))),
            b"RGBA" if chunk.content.len() != PALETTE_BYTES => {
                return Err(damaged(msg!("vox-why-palette")));
            }
            b"XYZI" => models += 1,
            b"nTRN" | b"nGRP" | b"nSHP" => node_ids.push(id.ok_or_else(cut_short)?),
            b"LAYR" => layer_ids.push(id.ok_or_else(cut_short)?),
            _ => {}
        }
        rest = after;
    }

    let data = dot_vox::load_bytes(bytes).map_err(|_| damaged(msg!("vox-why-chunks")))?;
    if data.models.len() != models || !data.models.iter().all(is_sound) {
        return Err(damaged(msg!("vox-why-size")));
    }
    if (data.scenes.len(), data.layers.len()) != (node_ids.len(), layer_ids.len()) {
        return Err(damaged(msg!("vox-why-scene")));
    }
    let places = |ids: Vec<u32>| ids.into_iter().zip(0..).collect();
    Ok(VoxFile { data, node_places: places(node_ids), layer_places: places(layer_ids) })
}

fn is_sound(Model { size, voxels }: &Model) -> bool {
    voxels.iter().all(|at| u32::from(at.x) < size.x && u32::from(at.y) < size.y && u32::from(at.z) < size.z)
}

struct Chunk<'a> {
    name: &'a [u8; 4],
    content: &'a [u8],
    children: &'a [u8],
}

fn next_chunk(bytes: &[u8]) -> Option<(Chunk<'_>, &[u8])> {
    let (name, rest) = bytes.split_first_chunk()?;
    let (content_length, rest) = rest.split_first_chunk()?;
    let (children_length, rest) = rest.split_first_chunk()?;
    let (content, rest) = rest.split_at_checked(u32::from_le_bytes(*content_length) as usize)?;
    let (children, rest) = rest.split_at_checked(u32::from_le_bytes(*children_length) as usize)?;
    Some((Chunk { name, content, children }, rest))
}
