//! Rebuilds any SVG as a drawing that is safe to show and small to store.
//!
//! Nothing of the source is copied. usvg reduces it to shapes, paint and embedded pictures, and
//! `minify` writes those out again, so scripts, handlers and outside references have no way through.

mod budget;
mod cost;
mod error;
mod expansion;
mod fonts;
mod geometry;
mod guard;
mod links;
mod minify;
mod parts;
mod path;
mod reader;
mod style;

use std::collections::BTreeSet;

use caper_messages::{Result, msg};
use resvg::tiny_skia::{Pixmap, Transform};

pub use budget::Budget;
pub use error::Loss;
use error::{damaged, malformed};
use guard::Limits;
pub use minify::transform;
pub use parts::{AliasLook, Part, PartList, draw_part, gear_svg};
use reader::Reader;

/// How a gzip archive starts, and so an SVGZ file.
pub const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];
/// A PNG's longer side, in pixels.
const PNG_SIDE: f32 = 1024.0;
/// Starts an export that is past the limits of other programs' files, and asks for those of a layer.
const REBUILT_MARK: &str = "<!--Caper-->";
/// usvg and resvg recurse once for each level of nesting, and a phone's threads have little stack.
const STACK_BYTES: usize = 64 << 20;

/// A rebuilt drawing.
#[derive(Debug, Clone)]
pub struct Drawing {
    /// In its own units.
    pub width: f32,
    /// In its own units.
    pub height: f32,
    /// Markup for the inside of an `<svg>`. Every id in it starts with an underscore.
    body: String,
    /// What the player should know of it.
    pub losses: BTreeSet<Loss>,
}

impl Drawing {
    /// Rebuilds an SVG or SVGZ file.
    pub fn import(bytes: &[u8]) -> Result<Self> {
        let limits = if bytes.starts_with(REBUILT_MARK.as_bytes()) { Limits::REBUILT } else { Limits::FILE };
        let drawing = Self::rebuild(&reader::text_of(bytes, limits)?, limits, &Budget::default())?;
        if drawing.body.is_empty() { Err(msg!("svg-blank").into()) } else { Ok(drawing) }
    }

    /// Rebuilds the art of a layer, which may have come from anywhere. An alias's layers share one `budget`.
    pub fn of_layer(svg: &str, budget: &Budget) -> Result<Self> {
        Self::rebuild(svg, Limits::REBUILT, budget)
    }

    fn rebuild(text: &str, limits: Limits, budget: &Budget) -> Result<Self> {
        on_deep_stack(|| {
            let reader = Reader::new(budget);
            let tree = reader.read(text, limits)?;
            let (width, height) = (tree.size().width(), tree.size().height());
            Ok(Self { width, height, body: minify::body(&tree)?, losses: reader.into_losses() })
        })
    }

    /// The drawing as a file of its own.
    pub fn to_svg(&self) -> String {
        document(self.width, self.height, &self.body)
    }

    /// The drawing as an element of a larger one, with ids that no other `slot` shares.
    pub fn embedded(&self, slot: usize) -> String {
        let body = self.body.replace('_', &format!("_{slot}_"));
        format!(r#"<svg width="{}" height="{}">{body}</svg>"#, self.width, self.height)
    }
}

/// Wraps markup of our own making in a root element.
pub fn document(width: f32, height: f32, body: &str) -> String {
    let xlink = if body.contains("xlink:") { r#" xmlns:xlink="http://www.w3.org/1999/xlink""# } else { "" };
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg"{xlink} viewBox="0 0 {width} {height}">{body}</svg>"#)
}

/// An SVG of our own making as a file that [`Drawing::import`] takes.
pub fn to_file(svg: &str) -> Vec<u8> {
    let fits = Limits::FILE
        .check_size(svg.len())
        .and_then(|()| guard::check_text(svg, Limits::FILE, &Budget::default()));
    [if fits.is_ok() { "" } else { REBUILT_MARK }, svg].concat().into()
}

/// Refuses an SVG that [`to_png`] would refuse, without painting it.
pub fn check_paintable(svg: &str) -> Result<()> {
    on_deep_stack(|| Painting::of(svg).map(drop))
}

/// Paints an SVG. One from a backup or an earlier version has passed no check, so all of them are made here.
pub fn to_png(svg: &str) -> Result<Vec<u8>> {
    on_deep_stack(|| {
        let Painting { tree, scale, width, height } = Painting::of(svg)?;
        let mut pixmap = Pixmap::new(width, height).ok_or(msg!("svg-blank"))?;
        resvg::render(&tree, scale, &mut pixmap.as_mut());
        pixmap.encode_png().map_err(malformed)
    })
}

/// Paints an SVG that Caper drew itself, at its own size and with no limits.
pub fn trusted_png(svg: &str) -> Option<Vec<u8>> {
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
    fn of(svg: &str) -> Result<Self> {
        let tree = Reader::new(&Budget::default()).read(svg, Limits::REBUILT)?;
        let size = tree.size();
        let factor = PNG_SIDE / size.width().max(size.height());
        let [width, height] =
            [size.width(), size.height()].map(|units| ((units * factor).round() as u32).max(1));
        let scale = Transform::from_scale(factor, factor);
        cost::check(&tree, scale, width, height)?;
        Ok(Self { tree, scale, width, height })
    }
}

/// WebAssembly has no threads, and sets the size of its one stack when it is linked.
fn on_deep_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    if cfg!(target_family = "wasm") {
        return work();
    }
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        thread.map_err(malformed)?.join().map_err(|_| damaged(msg!("svg-cause-undrawable")))?
    })
}
