//! Takes an SVG's text through every check and into usvg.

use std::{collections::BTreeSet, io::Read, sync::Arc};

use caper_messages::{Failure, Result, msg};
use flate2::read::MultiGzDecoder;
use parking_lot::Mutex;
use roxmltree::{Document, Node};
use usvg::{ImageHrefResolver, ImageKind};

use super::{
    Loss,
    budget::{Budget, Charge},
    damaged, expansion, fonts,
    guard::{self, Limits},
    links, malformed, style,
};
use crate::{GZIP_MAGIC, decode};

const MAX_PIXELS: f32 = 64e6;

/// The text of an SVG or SVGZ file. usvg would inflate the latter without a cap.
pub(super) fn text_of(bytes: &[u8], limits: Limits) -> Result<String> {
    let mut inflated = Vec::new();
    let bytes = if bytes.starts_with(GZIP_MAGIC) {
        let mut capped = MultiGzDecoder::new(bytes).take(limits.bytes() as u64 + 1);
        capped.read_to_end(&mut inflated).map_err(malformed)?;
        &inflated
    } else {
        bytes
    };
    limits.check_size(bytes.len())?;
    Ok(decode(bytes).into_owned())
}

/// The state of one parse, shared with the SVGs embedded in it.
pub(super) struct Reader<'a> {
    budget: &'a Budget,
    losses: Mutex<BTreeSet<Loss>>,
}

impl<'a> Reader<'a> {
    pub fn new(budget: &'a Budget) -> Self {
        Self { budget, losses: Mutex::default() }
    }

    pub fn read(&self, text: &str, limits: Limits) -> Result<usvg::Tree> {
        let tree = self.parse(text, limits, false)?;
        self.budget.check()?;
        if pixels(tree.root()) > MAX_PIXELS {
            Err(Failure::too_large(msg!("svg-too-many-pixels")))
        } else {
            Ok(tree)
        }
    }

    pub fn into_losses(self) -> BTreeSet<Loss> {
        self.losses.into_inner()
    }

    fn parse(&self, text: &str, limits: Limits, embedded: bool) -> Result<usvg::Tree> {
        let text = text.trim();
        guard::check_text(text, limits, self.budget)?;
        let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
        let xml = Document::parse_with_options(text, options).map_err(malformed)?;
        if xml.root_element().tag_name().name() != "svg" {
            return Err(damaged(msg!("svg-cause-not-svg")));
        }
        self.losses.lock().extend(xml.descendants().filter_map(loss_in));
        if style::is_plain(&xml) {
            return self.convert(&xml, embedded);
        }
        let style::Plain { markup, is_complete } = style::work_out(&xml, self.budget)?;
        if !is_complete {
            self.losses.lock().insert(Loss::Style);
        }
        self.convert(&Document::parse(&markup).map_err(malformed)?, embedded)
    }

    fn convert(&self, plain: &Document, embedded: bool) -> Result<usvg::Tree> {
        expansion::check(plain, self.budget)?;
        let resolvers = usvg::Resolvers {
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
        };
        // A browser's default text size, where usvg's is 12.
        let options = usvg::Options { font_size: 16.0, ..Default::default() };
        usvg::Tree::from_xmltree(plain, &options, &resolvers).map_err(malformed)
    }

    /// Goes by content and not by the stated type, as browsers do.
    fn picture(&self, data: Arc<Vec<u8>>, embedded: bool) -> Option<ImageKind> {
        match data.as_slice() {
            [0x89, b'P', b'N', b'G', ..] => Some(ImageKind::PNG(data)),
            [0xff, 0xd8, ..] => Some(ImageKind::JPEG(data)),
            [b'G', b'I', b'F', ..] => Some(ImageKind::GIF(data)),
            [b'R', b'I', b'F', b'F', ..] => Some(ImageKind::WEBP(data)),
            _ if embedded => None,
            svg => self.embedded_drawing(svg).ok().map(ImageKind::SVG),
        }
    }

    fn embedded_drawing(&self, bytes: &[u8]) -> Result<usvg::Tree> {
        self.budget.check()?;
        let text = text_of(bytes, Limits::FILE);
        // A few bytes may inflate to the limit, and do so again for every use.
        self.budget.spend(Charge::Reached, text.as_ref().map_or(Limits::FILE.bytes(), String::len))?;
        self.parse(&text?, Limits::FILE, true)
    }
}

fn loss_in(node: Node) -> Option<Loss> {
    let is_outside = |href: &str| !href.starts_with('#') && !href.starts_with("data:");
    match node.tag_name().name() {
        "script" => Some(Loss::Scripts),
        _ if node.attributes().any(|attribute| attribute.name().starts_with("on")) => Some(Loss::Scripts),
        "image" | "use" | "feImage" if links::href(node).is_some_and(is_outside) => Some(Loss::Links),
        "tref" => Some(Loss::Links),
        "animate" | "animateMotion" | "animateTransform" | "set" => Some(Loss::Animation),
        "foreignObject" | "flowRoot" => Some(Loss::Foreign),
        "text" => Some(Loss::Text),
        _ => None,
    }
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
