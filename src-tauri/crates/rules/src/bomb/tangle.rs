//! Where the wires lie, in integers, so that a swipe cuts the same wire on every device.

use crate::rng::Rng;

/// A place on the board: x from the left, then y from the top.
pub type BombPoint = [i16; 2];

/// The width and height of the board.
pub(super) const SIZE: BombPoint = [640, 520];
/// Points on a wire from one stop of its route to the next.
pub(super) const POINTS_PER_SPAN: usize = 14;
/// Wires whose middles are closer than this touch.
const THICKNESS: i32 = 22;
/// Wires that touch for more points than this run together instead of crossing.
const LONGEST_TOUCH: usize = 6;

/// A smooth curve down the board through the columns of `route`, among `count` columns.
pub(super) fn curve(route: &[u8], count: usize) -> Vec<BombPoint> {
    let [width, height] = SIZE.map(i32::from);
    let (pitch, spans) = (width / count as i32, route.len() - 1);
    let drop = height / spans as i32;
    let stop = |(row, &column): (usize, &u8)| {
        let mut slack = Rng::new(u64::from_le_bytes([row as u8, column, route[0], 0, 0, 0, 0, 0]));
        let mut stray = |most: i32| if row == 0 || row == spans { 0 } else { slack.range(-most..=most) };
        [pitch * i32::from(column) - pitch / 2 + stray(pitch / 6), drop * row as i32 + stray(drop / 8)]
    };
    let stops: Vec<_> = route.iter().enumerate().map(stop).collect();
    // A wire leaves its socket and meets its terminal head on. In between it keeps its swing.
    let handle = |row: usize| match row {
        _ if row == 0 || row == spans => [0, drop * 3 / 5],
        _ => [(stops[row + 1][0] - stops[row - 1][0]) / 5, drop * 2 / 5],
    };
    let point = |index: usize| {
        let span = (index / POINTS_PER_SPAN).min(spans - 1);
        let whole = POINTS_PER_SPAN as i32;
        let t = (index - span * POINTS_PER_SPAN) as i32;
        let s = whole - t;
        [0, 1].map(|axis| {
            let (from, to) = (stops[span][axis], stops[span + 1][axis]);
            let (leave, arrive) = (from + handle(span)[axis], to - handle(span + 1)[axis]);
            let bezier = s * s * s * from + 3 * s * t * (s * leave + t * arrive) + t * t * t * to;
            ((bezier + whole.pow(3) / 2) / whole.pow(3)) as i16
        })
    };
    (0..=spans * POINTS_PER_SPAN).map(point).collect()
}

/// The column in which `x` lies, among `count` columns.
pub(super) fn column_at(x: i16, count: usize) -> u8 {
    (x.clamp(0, SIZE[0] - 1) as usize * count / SIZE[0] as usize) as u8 + 1
}

/// How many pairs among all of a bomb's `routes` are not [`distinct`].
pub(super) fn muddles<'a>(routes: impl ExactSizeIterator<Item = &'a [u8]>) -> usize {
    let count = routes.len();
    let curves = Vec::from_iter(routes.map(|route| curve(route, count)));
    let pairs = (0..count).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.filter(|&(one, other)| !distinct(&curves[one], &curves[other])).count()
}

/// The index of the point after which the straight `stroke` first crosses `curve`.
pub(super) fn crossing(curve: &[BombPoint], [from, to]: [BombPoint; 2]) -> Option<usize> {
    let side = |a: BombPoint, b: BombPoint, point: BombPoint| {
        let [a, b, point] = [a, b, point].map(|point| point.map(i64::from));
        ((b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])).signum()
    };
    curve.windows(2).position(|piece| {
        side(from, to, piece[0]) != side(from, to, piece[1])
            && side(piece[0], piece[1], from) != side(piece[0], piece[1], to)
    })
}

/// Whether `stroke` lies within about 27 degrees of `curve` after the point with this index.
pub(super) fn runs_along(curve: &[BombPoint], index: usize, [from, to]: [BombPoint; 2]) -> bool {
    let way = |a: BombPoint, b: BombPoint| [0, 1].map(|axis| i64::from(b[axis]) - i64::from(a[axis]));
    let ([x, y], [u, v]) = (way(from, to), way(curve[index], curve[index + 1]));
    2 * (x * v - y * u).abs() < (x * u + y * v).abs()
}

/// Whether an eye can follow two curves: wherever they meet, they soon part.
pub(super) fn distinct(one: &[BombPoint], other: &[BombPoint]) -> bool {
    let touches = |(index, a): (usize, &BombPoint)| {
        let level = &other[index.saturating_sub(4)..other.len().min(index + 5)];
        level.iter().any(|b| i32::from(a[0] - b[0]).pow(2) + i32::from(a[1] - b[1]).pow(2) < THICKNESS.pow(2))
    };
    let mut run = 0;
    one.iter().enumerate().all(|point| {
        run = if touches(point) { run + 1 } else { 0 };
        run <= LONGEST_TOUCH
    })
}
