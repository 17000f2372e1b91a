//! Flattens a scene graph into models with their places in the world.

use std::array::from_fn;

use caper_messages::{Failure, Message, Result, msg};
use dot_vox::{Dict, Frame, Model, SceneNode};

use super::{chunks::VoxFile, damaged};

/// Nodes may be shared, so a small file can describe a vast scene. These bound the work.
const MOST_VISITS: usize = 1_000_000;
const MOST_VOXELS: u64 = 16_000_000;
const DEEPEST: usize = 256;

pub(super) struct Scene<'a> {
    pub instances: Vec<Instance<'a>>,
    pub warnings: Vec<Message>,
}

pub(super) struct Instance<'a> {
    model: &'a Model,
    transform: Transform,
}

impl Instance<'_> {
    /// Each voxel's place and palette index.
    pub fn voxels(&self) -> impl Iterator<Item = ([i64; 3], usize)> {
        self.model.voxels.iter().map(|at| (self.place([at.x, at.y, at.z].map(i64::from)), at.i.into()))
    }

    /// Two opposite corners of the model's box.
    pub fn corners(&self) -> [[i64; 3]; 2] {
        [[0; 3], self.size().map(|side| (side - 1).max(0))].map(|corner| self.place(corner))
    }

    fn size(&self) -> [i64; 3] {
        let size = self.model.size;
        [size.x, size.y, size.z].map(i64::from)
    }

    /// A model turns about the grid point nearest below its middle. What turns is a voxel's centre,
    /// half a cell from its index, so a reversed axis lands one cell lower.
    fn place(&self, voxel: [i64; 3]) -> [i64; 3] {
        let size = self.size();
        let at = self.transform.apply(from_fn(|axis| voxel[axis] - size[axis] / 2));
        from_fn(|axis| at[axis] + self.transform.signs[axis].min(0))
    }
}

/// Coordinate `n` of the result is `signs[n] * point[sources[n]] + shift[n]`.
#[derive(Clone, Copy)]
struct Transform {
    sources: [usize; 3],
    signs: [i64; 3],
    shift: [i64; 3],
}

impl Transform {
    const IDENTITY: Self = Self { sources: [0, 1, 2], signs: [1; 3], shift: [0; 3] };

    /// The rotation is decoded here because `Frame::orientation` panics on a bad one.
    fn of(frame: &Frame) -> Option<Self> {
        let mut transform = Self::IDENTITY;
        if let Some(rotation) = frame.attributes.get("_r") {
            let bits = usize::from(rotation.trim().parse::<u8>().ok()?);
            let (first, second) = (bits & 3, bits >> 2 & 3);
            if first == second || first.max(second) == 3 {
                return None;
            }
            transform.sources = [first, second, 3 - first - second];
            transform.signs = from_fn(|row| if bits >> (4 + row) & 1 == 1 { -1 } else { 1 });
        }
        if frame.attributes.contains_key("_t") {
            let at = frame.position()?;
            transform.shift = [at.x, at.y, at.z].map(i64::from);
        }
        Some(transform)
    }

    fn apply(&self, point: [i64; 3]) -> [i64; 3] {
        from_fn(|axis| self.signs[axis] * point[self.sources[axis]] + self.shift[axis])
    }

    fn after(&self, inner: &Self) -> Self {
        Self {
            sources: self.sources.map(|source| inner.sources[source]),
            signs: from_fn(|axis| self.signs[axis] * inner.signs[self.sources[axis]]),
            shift: self.apply(inner.shift),
        }
    }
}

/// All that is visible at the start of the file's animation.
pub(super) fn first_frame(file: &VoxFile) -> Result<Scene<'_>> {
    let mut walk = Walk { file, instances: Vec::new(), visits: 0, is_animated: false, has_hidden: false };
    if file.data.scenes.is_empty() {
        // Files from before scenes existed hold one model for each frame.
        walk.place(0, Transform::IDENTITY)?;
        walk.is_animated = file.data.models.len() > 1;
    } else {
        walk.visit(0, Transform::IDENTITY, 0)?;
    }
    if walk.instances.iter().map(|instance| instance.model.voxels.len() as u64).sum::<u64>() > MOST_VOXELS {
        return Err(Failure::too_large(msg!("vox-too-many-voxels")));
    }
    let warnings = [(walk.is_animated, msg!("vox-animated")), (walk.has_hidden, msg!("vox-hidden"))];
    let warnings = warnings.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text).collect();
    Ok(Scene { instances: walk.instances, warnings })
}

struct Walk<'a> {
    file: &'a VoxFile,
    instances: Vec<Instance<'a>>,
    visits: usize,
    is_animated: bool,
    has_hidden: bool,
}

impl Walk<'_> {
    fn visit(&mut self, id: u32, transform: Transform, depth: usize) -> Result<()> {
        self.visits += 1;
        if self.visits > MOST_VISITS {
            return Err(Failure::too_large(msg!("vox-too-many-parts")));
        }
        if depth > DEEPEST {
            return Err(damaged(msg!("vox-why-loop")));
        }
        let file = self.file;
        match file.node(id).ok_or_else(|| damaged(msg!("vox-why-no-node")))? {
            SceneNode::Transform { attributes, frames, child, layer_id } => {
                if is_hidden(attributes) || file.layer(*layer_id).is_some_and(|layer| layer.hidden()) {
                    self.has_hidden = true;
                    return Ok(());
                }
                self.is_animated |= frames.len() > 1;
                self.visits += frames.len().saturating_sub(1);
                let first = frames.iter().min_by_key(|frame| frame.frame_index());
                let own = first.map_or(Some(Transform::IDENTITY), Transform::of);
                let own = own.ok_or_else(|| damaged(msg!("vox-why-transform")))?;
                self.visit(*child, transform.after(&own), depth + 1)
            }
            SceneNode::Group { children, .. } => {
                children.iter().try_for_each(|&child| self.visit(child, transform, depth + 1))
            }
            SceneNode::Shape { models, .. } => {
                self.is_animated |= models.len() > 1;
                self.visits += models.len().saturating_sub(1);
                let first = models.iter().min_by_key(|model| model.frame_index());
                first.map_or(Ok(()), |model| self.place(model.model_id, transform))
            }
        }
    }

    fn place(&mut self, model: u32, transform: Transform) -> Result<()> {
        let model =
            self.file.data.models.get(model as usize).ok_or_else(|| damaged(msg!("vox-why-no-model")))?;
        self.instances.push(Instance { model, transform });
        Ok(())
    }
}

fn is_hidden(attributes: &Dict) -> bool {
    attributes.get("_hidden").is_some_and(|hidden| hidden == "1")
}
