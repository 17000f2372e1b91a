//! Counts the segments that usvg makes of a shape or a text, without making them.

use roxmltree::{Document, NS_XML_URI, Node};
use svgtypes::{LengthListParser, PathParser, PathSegment, PointsParser};

use super::links::{own_attribute, properties};

/// Curves are cut finer the larger they are. Up to this many units, it makes no difference.
const ORDINARY_SIZE: f64 = 10_000.0;
const ARC_SEGMENTS: f64 = 4.0;
const ROUNDED_BOX_SEGMENTS: f64 = 8.0;
/// Laying out a letter takes about as long as this many segments.
const LETTER_SEGMENTS: f64 = 50.0;
/// usvg goes through a line once for each of its letters, which doubles the work at this length.
const LONG_LINE: f64 = 1000.0;
/// It also shapes the whole line for each of its spans, which doubles the work at this many.
const MANY_SPANS: f64 = 20.0;

/// The most that a shape can inherit from anywhere in a drawing.
#[derive(Default)]
pub(super) struct Inheritance {
    /// A stroke's width, or the size that a relative length refers to.
    size: f64,
    dashes: usize,
    keeps_spaces: bool,
}

impl Inheritance {
    pub fn of(plain: &Document) -> Self {
        let mut most = Self::default();
        for node in plain.descendants() {
            most.keeps_spaces |= node.attribute((NS_XML_URI, "space")) == Some("preserve");
            for (name, value) in properties(node) {
                match name {
                    "stroke-width" | "font-size" | "viewBox" => most.size = most.size.max(largest(value)),
                    "stroke-dasharray" => most.dashes = most.dashes.max(value.len() / 8),
                    _ => {}
                }
            }
        }
        most
    }

    /// Zero for an element that is neither a shape nor a text.
    pub fn segments(&self, node: Node) -> usize {
        let attribute = |name| own_attribute(node, name).unwrap_or_default();
        let (count, size) = match node.tag_name().name() {
            "path" => outline(attribute("d")),
            "polygon" | "polyline" => (PointsParser::from(attribute("points")).count() as f64, 0.0),
            "rect" | "circle" | "ellipse" | "line" => {
                let radii = ["r", "rx", "ry"].map(|name| largest(attribute(name)));
                (ROUNDED_BOX_SEGMENTS, radii.into_iter().fold(0.0, f64::max))
            }
            "text" => (self.text(node), 0.0),
            _ => return 0,
        };
        let fineness = (size.max(self.size) / ORDINARY_SIZE).cbrt().max(1.0);
        ((count * fineness) as usize).saturating_add(self.dashes)
    }

    fn text(&self, text: Node) -> f64 {
        // The letters and spans of each line.
        let mut lines = vec![(0.0, 0.0)];
        for node in text.descendants() {
            if node.has_attribute("x") || node.has_attribute("y") {
                lines.push((0.0, 0.0));
            } else if let Some((letters, spans)) = lines.last_mut().filter(|_| node.is_text()) {
                (*letters, *spans) = (*letters + self.letters(node) as f64, *spans + 1.0);
            }
        }
        let work = |(letters, spans): (f64, f64)| letters * (1.0 + letters / LONG_LINE + spans / MANY_SPANS);
        lines.into_iter().map(work).sum::<f64>() * LETTER_SEGMENTS
    }

    pub fn letters(&self, text: Node) -> usize {
        let count = |run: &str| {
            if self.keeps_spaces {
                run.chars().count()
            } else {
                run.split_whitespace().map(|word| word.chars().count() + 1).sum()
            }
        };
        text.descendants().filter(Node::is_text).filter_map(|run| run.text()).map(count).sum()
    }
}

fn largest(lengths: &str) -> f64 {
    LengthListParser::from(lengths)
        .map_while(Result::ok)
        .map(|length| length.number.abs())
        .fold(0.0, f64::max)
}

/// A path's segments at an ordinary size, and its largest number.
fn outline(data: &str) -> (f64, f64) {
    let (mut count, mut size) = (0.0, 0.0);
    for segment in PathParser::from(data).map_while(Result::ok) {
        count += 1.0;
        let numbers = match segment {
            PathSegment::MoveTo { x, y, .. }
            | PathSegment::LineTo { x, y, .. }
            | PathSegment::SmoothQuadratic { x, y, .. } => x.abs() + y.abs(),
            PathSegment::HorizontalLineTo { x: to, .. } | PathSegment::VerticalLineTo { y: to, .. } => {
                to.abs()
            }
            PathSegment::Quadratic { x1, y1, x, y, .. }
            | PathSegment::SmoothCurveTo { x2: x1, y2: y1, x, y, .. } => {
                x1.abs() + y1.abs() + x.abs() + y.abs()
            }
            PathSegment::CurveTo { x1, y1, x2, y2, x, y, .. } => {
                [x1, y1, x2, y2, x, y].map(f64::abs).iter().sum()
            }
            PathSegment::EllipticalArc { rx, ry, x, y, large_arc, .. } => {
                // An ellipse grows until its shorter radius spans the arc.
                let (long, short) = (rx.abs().max(ry.abs()), rx.abs().min(ry.abs()));
                count += if short > 0.0 { ARC_SEGMENTS * (long / short).powf(1.0 / 6.0) } else { 0.0 };
                // Editors write a nearly straight line as a short arc of a vast circle.
                x.abs() + y.abs() + if large_arc { long } else { 0.0 }
            }
            PathSegment::ClosePath { .. } => 0.0,
        };
        size = numbers.max(size);
    }
    (count, size)
}
