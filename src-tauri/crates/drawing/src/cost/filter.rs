//! What a filter costs.

use caper_messages::Result;
use filtra::{
    Plan,
    types::{ColorInterpolation, Primitive},
};
use usvg::{Group, Transform, filter::Filter};

use super::{Canvas, Meter, NODE};

/// The work of setting up one primitive, apart from its pixels.
const PRIMITIVE: f64 = 40.0 * NODE;
/// The work for each pixel that a primitive reads or writes.
const ACCESS: f64 = 1.0;
/// The same in a filter that works in linear light, to and from which it may be converted.
const LINEAR_ACCESS: f64 = 4.0;
/// filtra ignores further octaves.
const MOST_OCTAVES: i32 = 24;

impl Meter {
    pub(super) fn filter(&mut self, filter: &Filter, layer: Canvas) -> Result<()> {
        self.spend(filter.nodes().len() as f64 * PRIMITIVE)?;
        let (across, down) = layer.transform.get_scale();
        let Transform { tx, ty, .. } = layer.transform;
        let placed = filtra::Transform::new(across, down, tx - layer.bounds.x(), ty - layer.bounds.y());
        let plan = Plan::new(
            filter,
            placed,
            layer.bounds.width().ceil() as u32,
            layer.bounds.height().ceil() as u32,
        );
        let pixels = layer.pixels().max(plan.buffer_size() as f64);
        // Some primitives take a buffer of their own while they work.
        let layer = layer.holding((plan.buffer_count() + 1) as f64 * pixels)?;
        let is_linear =
            filter.nodes().iter().any(|it| it.color_interpolation == ColorInterpolation::LinearRgb);
        let access = if is_linear { LINEAR_ACCESS } else { ACCESS };
        for (node, region) in filter.nodes().iter().zip(filter.subregions()) {
            self.spend(pixels * (work_of(&node.primitive) + (node.inputs.len() + 1) as f64 * access))?;
            if let Primitive::Image(root) = &node.primitive {
                let transform =
                    Transform::from_row(across, 0.0, 0.0, down, region.x * across + tx, region.y * down + ty);
                self.children(root, Canvas { transform, reach: layer.bounds, ..layer })?;
            }
        }
        Ok(())
    }
}

/// The work for each pixel.
fn work_of(primitive: &Primitive<Group>) -> f64 {
    match primitive {
        Primitive::Flood(_)
        | Primitive::Image(_)
        | Primitive::Merge(_)
        | Primitive::Offset(_)
        | Primitive::Tile(_) => 1.0,
        Primitive::Blend(_)
        | Primitive::ColorMatrix(_)
        | Primitive::ComponentTransfer(_)
        | Primitive::Composite(_) => 8.0,
        Primitive::DisplacementMap(_) | Primitive::Morphology(_) => 20.0,
        Primitive::GaussianBlur(_) | Primitive::DropShadow(_) => 20.0,
        Primitive::DiffuseLighting(_) | Primitive::SpecularLighting(_) => 20.0,
        Primitive::Turbulence(noise) => 20.0 * f64::from(noise.num_octaves.clamp(1, MOST_OCTAVES)),
        Primitive::ConvolveMatrix(matrix) => 10.0 + 1.5 * matrix.kernel.len() as f64,
    }
}
