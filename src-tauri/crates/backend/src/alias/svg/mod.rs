//! Rebuilds any SVG as a drawing that is safe to show and small to store.
//!
//! Nothing of the source is copied. usvg reduces it to shapes, paint and embedded pictures, and
//! [`minify`] writes those out again, so scripts, handlers and outside references have no way through.

mod budget;
mod cost;
mod expansion;
mod fonts;
mod geometry;
mod guard;
mod links;
mod minify;
mod path;
mod reader;
mod style;

use std::collections::BTreeSet;

use resvg::tiny_skia::{Pixmap, Transform};

pub(super) use budget::Budget;
use guard::Limits;
pub(super) use minify::transform;
use reader::Reader;

/// A PNG's longer side, in pixels.
const PNG_SIDE: f32 = 1024.0;
/// Starts an export that is past the limits of other programs' files, and asks for those of a layer.
const REBUILT_MARK: &str = "<!--Caper-->";
/// usvg and resvg recurse once for each level of nesting, and a phone's threads have little stack.
const STACK_BYTES: usize = 64 << 20;

/// Why a drawing was refused.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub(crate) enum SvgError {
    #[error("This SVG is larger than the limit of {0} MB.")]
    TooLarge(usize),
    #[error("This SVG has more nodes than the limit of {0},000.")]
    TooManyNodes(usize),
    #[error("This SVG nests its nodes deeper than the limit of {0} levels.")]
    TooDeep(usize),
    #[error("This SVG repeats its parts so often that it grows past the limit of {0} MB.")]
    Expands(usize),
    #[error("The pictures inside this SVG are larger than the limit of 64 megapixels.")]
    TooManyPixels,
    #[error(
        "This SVG repeats its gradients, patterns, masks and other shared parts past the limit of {0},000 uses."
    )]
    TooManyLinks(usize),
    #[error(
        "This SVG's shapes and text, with their repeats, have more segments than the limit of {0} million."
    )]
    TooManySegments(usize),
    #[error("The styles of this SVG take more steps to work out than the limit of {0} million.")]
    TooMuchStyle(usize),
    #[error(
        "Painting this drawing takes more work than the limit of {0} coats of its whole picture. \
         Use fewer filters, masks and translucent groups, or simpler shapes."
    )]
    TooMuchWork(u32),
    #[error(
        "Painting this drawing takes more memory than the limit of {0} MB. \
         Nest fewer translucent groups and masks, or use smaller filters, patterns and pictures."
    )]
    TooMuchMemory(u32),
    #[error("This SVG is damaged: {0}.")]
    Damaged(String),
    #[error("This SVG draws nothing that Caper can show.")]
    Blank,
}

impl SvgError {
    fn damaged(cause: impl ToString) -> Self {
        Self::Damaged(cause.to_string())
    }
}

/// Something in the source that the rebuilt drawing lacks, or shows differently.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
pub(crate) enum Loss {
    #[error("Scripts and event handlers were removed.")]
    Scripts,
    #[error("Pictures and shapes that the drawing links to were left out. Embed them to keep them.")]
    Links,
    #[error("An embedded picture could not be read and was left out.")]
    Picture,
    #[error("Animation was removed.")]
    Animation,
    #[error("Flowed text and embedded HTML were left out. Convert them to paths to keep them.")]
    Foreign,
    #[error("Some colours or styles were not understood and were left out. Use plain colours to keep them.")]
    Style,
    #[error("Text became outlines. Where its font is not on this device, another stands in.")]
    Text,
}

/// A rebuilt drawing.
#[derive(Debug, Clone)]
pub(crate) struct Drawing {
    pub width: f32,
    pub height: f32,
    /// Markup for the inside of an `<svg>`. Every id in it starts with an underscore.
    body: String,
    pub losses: BTreeSet<Loss>,
}

impl Drawing {
    /// Rebuilds an SVG or SVGZ file.
    pub fn import(bytes: &[u8]) -> Result<Self, SvgError> {
        let limits = if bytes.starts_with(REBUILT_MARK.as_bytes()) { Limits::REBUILT } else { Limits::FILE };
        let drawing = Self::rebuild(&reader::text_of(bytes, limits)?, limits, &Budget::default())?;
        if drawing.body.is_empty() { Err(SvgError::Blank) } else { Ok(drawing) }
    }

    /// Rebuilds the art of a layer, which may have come from anywhere. An alias's layers share one `budget`.
    pub fn of_layer(svg: &str, budget: &Budget) -> Result<Self, SvgError> {
        Self::rebuild(svg, Limits::REBUILT, budget)
    }

    fn rebuild(text: &str, limits: Limits, budget: &Budget) -> Result<Self, SvgError> {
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
pub(super) fn document(width: f32, height: f32, body: &str) -> String {
    let xlink = if body.contains("xlink:") { r#" xmlns:xlink="http://www.w3.org/1999/xlink""# } else { "" };
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg"{xlink} viewBox="0 0 {width} {height}">{body}</svg>"#)
}

/// An SVG of our own making as a file that [`Drawing::import`] takes.
pub(super) fn to_file(svg: &str) -> Vec<u8> {
    let fits = Limits::FILE
        .check_size(svg.len())
        .and_then(|()| guard::check_text(svg, Limits::FILE, &Budget::default()));
    [if fits.is_ok() { "" } else { REBUILT_MARK }, svg].concat().into()
}

/// Refuses an SVG that [`to_png`] would refuse, without painting it.
pub(super) fn check_paintable(svg: &str) -> Result<(), SvgError> {
    on_deep_stack(|| Painting::of(svg).map(drop))
}

/// Paints an SVG. One from a backup or an earlier version has passed no check, so all of them are made here.
pub(super) fn to_png(svg: &str) -> Result<Vec<u8>, SvgError> {
    on_deep_stack(|| {
        let Painting { tree, scale, width, height } = Painting::of(svg)?;
        let mut pixmap = Pixmap::new(width, height).ok_or(SvgError::Blank)?;
        resvg::render(&tree, scale, &mut pixmap.as_mut());
        pixmap.encode_png().map_err(SvgError::damaged)
    })
}

/// A drawing that is within the limits of work and memory at the size of a PNG.
struct Painting {
    tree: usvg::Tree,
    scale: Transform,
    width: u32,
    height: u32,
}

impl Painting {
    fn of(svg: &str) -> Result<Self, SvgError> {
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

fn on_deep_stack<T: Send>(work: impl FnOnce() -> Result<T, SvgError> + Send) -> Result<T, SvgError> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        thread.map_err(SvgError::damaged)?.join().map_err(|_| SvgError::damaged("it cannot be drawn"))?
    })
}
