//! What the edges of a shape cost, apart from its paint.

use caper_messages::Result;
use resvg::tiny_skia::{self, PathSegment, PathStroker, Point};
use usvg::{Path, Stroke};

use super::{Canvas, Meter};

// The work for each segment.
const FILLED: f64 = 150.0;
const STROKED: f64 = 1500.0;
const DASH: f64 = 6000.0;
// The work for each pixel that an edge runs down, and across.
const DOWN: f64 = 110.0;
const ACROSS: f64 = 10.0;
/// The work for two edges that may cross. The edges on a row are kept in order by swapping neighbours.
const CROSSING: f64 = 2.0;

impl Meter {
    /// Spends the work of a filled outline, and returns the most pixels that it can cover.
    pub(super) fn fill(&mut self, path: &Path, canvas: Canvas) -> Result<f64> {
        self.spend(path.data().len() as f64 * FILLED)?;
        self.spend(Edges::of(path.data(), 0.0, canvas).work())?;
        Ok(canvas.covered(path.data().bounds()))
    }

    /// The same for a stroke.
    pub(super) fn stroke(&mut self, path: &Path, stroke: &Stroke, canvas: Canvas) -> Result<f64> {
        let scale = PathStroker::compute_resolution_scale(&canvas.transform);
        let dashes = stroke.dasharray().map_or(0.0, |lengths| {
            let length: f32 = pieces(path.data()).map(|(from, to)| from.distance(to)).sum();
            length / lengths.iter().sum::<f32>() * lengths.len() as f32 / 2.0
        });
        self.spend(path.data().len() as f64 * STROKED + f64::from(dashes) * DASH)?;
        let dashed = stroke.to_tiny_skia().dash.and_then(|dash| path.data().dash(&dash, scale));
        let width = stroke.width().get() * scale;
        let edges = Edges::of(dashed.as_ref().unwrap_or(path.data()), width / 2.0, canvas);
        let along = (edges.down + edges.across) * f64::from(width + 2.0);
        // A stroke has two sides.
        self.spend(2.0 * edges.work())?;
        let shape = path.data().bounds().outset(stroke.width().get(), stroke.width().get());
        Ok(shape.map_or(canvas.pixels(), |shape| canvas.covered(shape)).min(along))
    }
}

/// The lines through all of a path's points. No curve is longer than they are, or strays outside them.
fn pieces(path: &tiny_skia::Path) -> impl Iterator<Item = (Point, Point)> {
    let mut segments = path.segments();
    segments.set_auto_close(true);
    let mut at = Point::zero();
    let points = segments.flat_map(|segment| match segment {
        PathSegment::MoveTo(to) => [Some((false, to)), None, None],
        PathSegment::LineTo(to) => [Some((true, to)), None, None],
        PathSegment::QuadTo(control, to) => [Some((true, control)), Some((true, to)), None],
        PathSegment::CubicTo(first, second, to) => [first, second, to].map(|point| Some((true, point))),
        PathSegment::Close => [None; 3],
    });
    points.flatten().filter_map(move |(is_drawn, to)| {
        let from = std::mem::replace(&mut at, to);
        is_drawn.then_some((from, to))
    })
}

/// The edges of a shape on a canvas, in pixels.
#[derive(Default)]
struct Edges {
    down: f64,
    across: f64,
    rows: Vec<(f32, f32)>,
    columns: Vec<(f32, f32)>,
}

impl Edges {
    /// Each edge reaches `margin` pixels further on every side.
    fn of(path: &tiny_skia::Path, margin: f32, canvas: Canvas) -> Self {
        let bounds = canvas.bounds;
        let span = |one: f32, other: f32, low: f32, high: f32| {
            ((one.min(other) - margin).clamp(low, high), (one.max(other) + margin).clamp(low, high))
        };
        let mut edges = Self::default();
        for (from, to) in pieces(path) {
            let mut ends = [from, to];
            canvas.transform.map_points(&mut ends);
            let rows = span(ends[0].y, ends[1].y, bounds.top(), bounds.bottom());
            let columns = span(ends[0].x, ends[1].x, bounds.left(), bounds.right());
            edges.down += f64::from(rows.1 - rows.0);
            edges.across += f64::from(columns.1 - columns.0);
            edges.rows.push(rows);
            edges.columns.push(columns);
        }
        edges
    }

    fn work(self) -> f64 {
        // Two edges can cross only if they share both a row and a column.
        let crossings = overlaps(self.rows).min(overlaps(self.columns));
        self.down * DOWN + self.across * ACROSS + crossings * CROSSING
    }
}

/// How many pairs of `spans` overlap.
fn overlaps(mut spans: Vec<(f32, f32)>) -> f64 {
    spans.sort_unstable_by(|one, other| one.0.total_cmp(&other.0));
    let after =
        |(index, &(_, end)): (usize, &(f32, f32))| spans[index + 1..].partition_point(|other| other.0 < end);
    spans.iter().enumerate().map(after).sum::<usize>() as f64
}
