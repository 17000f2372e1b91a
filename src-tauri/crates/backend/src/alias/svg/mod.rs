//! Rebuilds any SVG as a drawing that is safe to show and small to store.
//!
//! Nothing of the source is copied. usvg reduces it to shapes, paint and embedded pictures, and
//! [`minify`] writes those out again, so scripts, handlers and outside references have no way through.

mod fonts;
mod guard;
mod minify;
mod path;

use std::collections::BTreeSet;
use std::io::Read;
use std::sync::Arc;

use flate2::read::MultiGzDecoder;
use parking_lot::Mutex;
use resvg::tiny_skia::{Pixmap, Transform};
use usvg::{ImageHrefResolver, ImageKind};

use guard::Limits;
pub(super) use minify::transform;

pub(super) const GZIP_MAGIC: &[u8] = &[0x1f, 0x8b];
const MAX_PIXELS: f32 = 64e6;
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
        let drawing = Self::rebuild(&text_of(bytes)?, Limits::FILE)?;
        if drawing.body.is_empty() { Err(SvgError::Blank) } else { Ok(drawing) }
    }

    /// Rebuilds the art of a layer, which may have come from anywhere.
    pub fn of_layer(svg: &str) -> Result<Self, SvgError> {
        Self::rebuild(svg, Limits::REBUILT)
    }

    fn rebuild(text: &str, limits: Limits) -> Result<Self, SvgError> {
        let drawing = on_deep_stack(|| {
            let reader = Reader::default();
            let tree = reader.parse(text, limits, false)?;
            if pixels(tree.root()) > MAX_PIXELS {
                return Err(SvgError::TooManyPixels);
            }
            let (width, height) = (tree.size().width(), tree.size().height());
            Ok(Self { width, height, body: minify::body(&tree)?, losses: reader.losses.into_inner() })
        })?;
        // What is stored has to open again.
        guard::check_text(&drawing.to_svg(), Limits::REBUILT)?;
        Ok(drawing)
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

/// Paints an SVG of our own making as a PNG whose longer side is `side` pixels.
pub(super) fn to_png(svg: &str, side: f32) -> Result<Vec<u8>, SvgError> {
    on_deep_stack(|| {
        let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &Reader::default().resolvers(false))
            .map_err(SvgError::damaged)?;
        let size = tree.size();
        let scale = side / size.width().max(size.height());
        let length = |units: f32| ((units * scale).round() as u32).max(1);
        let mut pixmap = Pixmap::new(length(size.width()), length(size.height())).ok_or(SvgError::Blank)?;
        resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        pixmap.encode_png().map_err(SvgError::damaged)
    })
}

/// Inflates SVGZ ourselves, because usvg would do it without a cap.
fn text_of(bytes: &[u8]) -> Result<String, SvgError> {
    let mut inflated = Vec::new();
    let bytes = if bytes.starts_with(GZIP_MAGIC) {
        let mut capped = MultiGzDecoder::new(bytes).take(Limits::FILE.bytes() as u64 + 1);
        capped.read_to_end(&mut inflated).map_err(SvgError::damaged)?;
        &inflated
    } else {
        bytes
    };
    Limits::FILE.check_size(bytes.len())?;
    Ok(encoding_rs::UTF_8.decode(bytes).0.trim().to_owned())
}

/// The state of one parse, shared with the SVGs embedded in it.
#[derive(Default)]
struct Reader {
    losses: Mutex<BTreeSet<Loss>>,
    expanded_bytes: Mutex<usize>,
}

impl Reader {
    fn parse(&self, text: &str, limits: Limits, embedded: bool) -> Result<usvg::Tree, SvgError> {
        guard::check_text(text, limits)?;
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let xml = roxmltree::Document::parse_with_options(text, options).map_err(SvgError::damaged)?;
        if xml.root_element().tag_name().name() != "svg" {
            return Err(SvgError::damaged("its outermost element is not <svg>"));
        }
        guard::check_expansion(&xml, &mut self.expanded_bytes.lock())?;
        self.losses.lock().extend(xml.descendants().filter_map(loss_in));
        // A browser's default text size, where usvg's is 12.
        let options = usvg::Options { font_size: 16.0, ..Default::default() };
        usvg::Tree::from_xmltree(&xml, &options, &self.resolvers(embedded)).map_err(SvgError::damaged)
    }

    fn resolvers(&self, embedded: bool) -> usvg::Resolvers<'_> {
        usvg::Resolvers {
            font: fonts::resolver(),
            image_href: ImageHrefResolver {
                // The default would read the named file from this device.
                resolve_string: Box::new(|_, _, _| None),
                resolve_data: Box::new(move |_, data, _, _| {
                    let picture = self.picture(data, embedded);
                    if picture.is_none() {
                        self.losses.lock().insert(Loss::Picture);
                    }
                    picture
                }),
            },
        }
    }

    /// Goes by content and not by the stated type, as browsers do.
    fn picture(&self, data: Arc<Vec<u8>>, embedded: bool) -> Option<ImageKind> {
        match data.as_slice() {
            [0x89, b'P', b'N', b'G', ..] => Some(ImageKind::PNG(data)),
            [0xff, 0xd8, ..] => Some(ImageKind::JPEG(data)),
            [b'G', b'I', b'F', ..] => Some(ImageKind::GIF(data)),
            [b'R', b'I', b'F', b'F', ..] => Some(ImageKind::WEBP(data)),
            _ if embedded => None,
            svg => Some(ImageKind::SVG(self.parse(&text_of(svg).ok()?, Limits::FILE, true).ok()?)),
        }
    }
}

fn loss_in(node: roxmltree::Node) -> Option<Loss> {
    let is_outside = |href: &str| !href.starts_with('#') && !href.starts_with("data:");
    match node.tag_name().name() {
        "script" => Some(Loss::Scripts),
        _ if node.attributes().any(|attribute| attribute.name().starts_with("on")) => Some(Loss::Scripts),
        "image" | "use" | "feImage" if href(node).is_some_and(is_outside) => Some(Loss::Links),
        "animate" | "animateMotion" | "animateTransform" | "set" => Some(Loss::Animation),
        "foreignObject" | "flowRoot" => Some(Loss::Foreign),
        "text" => Some(Loss::Text),
        _ => None,
    }
}

fn href<'a>(node: roxmltree::Node<'a, '_>) -> Option<&'a str> {
    node.attributes().find(|attribute| attribute.name() == "href").map(|attribute| attribute.value().trim())
}

/// How many pixels the embedded pictures decode to. A small file can claim billions.
fn pixels(group: &usvg::Group) -> f32 {
    let mut total = 0.0;
    for node in group.children() {
        match node {
            usvg::Node::Group(inner) => total += pixels(inner),
            usvg::Node::Image(image) if !matches!(image.kind(), ImageKind::SVG(_)) => {
                total += image.size().width() * image.size().height();
            }
            _ => {}
        }
        node.subroots(|root| total += pixels(root));
    }
    total
}

fn on_deep_stack<T: Send>(work: impl FnOnce() -> Result<T, SvgError> + Send) -> Result<T, SvgError> {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
        thread.map_err(SvgError::damaged)?.join().map_err(|_| SvgError::damaged("it cannot be drawn"))?
    })
}
