//! From an SVG to a PNG.

use caper_messages::{Result, msg};
use resvg::tiny_skia::{Pixmap, Transform};

use crate::{Budget, cost, error::malformed, guard::Limits, reader::Reader, stack::on_deep_stack};

/// A PNG's longer side, in pixels.
const PNG_SIDE: f32 = 1024.0;

pub(crate) fn check(svg: &str) -> Result<()> {
    on_deep_stack(|| Painting::of(svg, PNG_SIDE).map(drop))
}

pub(crate) fn png(svg: &str) -> Result<Vec<u8>> {
    png_of_side(svg, PNG_SIDE)
}

pub(crate) fn png_of_side(svg: &str, side: f32) -> Result<Vec<u8>> {
    on_deep_stack(|| {
        let Painting { tree, scale, width, height } = Painting::of(svg, side)?;
        let mut pixmap = Pixmap::new(width, height).ok_or(msg!("svg-blank"))?;
        resvg::render(&tree, scale, &mut pixmap.as_mut());
        pixmap.encode_png().map_err(malformed)
    })
}

pub(crate) fn trusted_png(svg: &str) -> Option<Vec<u8>> {
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &usvg::Resolvers::default()).ok()?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height())?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    pixmap.encode_png().ok()
}

/// A drawing that is within the limits of work and memory at the size of a PNG.
struct Painting {
    tree: usvg::Tree,
    scale: Transform,
    width: u32,
    height: u32,
}

impl Painting {
    fn of(svg: &str, side: f32) -> Result<Self> {
        let tree = Reader::new(&Budget::default()).read(svg, Limits::REBUILT)?;
        let size = tree.size();
        let factor = side / size.width().max(size.height());
        let [width, height] =
            [size.width(), size.height()].map(|units| ((units * factor).round() as u32).max(1));
        let scale = Transform::from_scale(factor, factor);
        cost::check(&tree, scale, width, height)?;
        Ok(Self { tree, scale, width, height })
    }
}
