//! Integer vectors and curves.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A point or a displacement: x to the right, then y downwards.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct PickpocketPoint(pub i32, pub i32);

pub(super) use PickpocketPoint as Point;

/// A whole turn, for [`wave`].
pub(super) const TURN: i32 = 4096;

impl Point {
    pub(super) const ZERO: Self = Self(0, 0);

    pub(super) fn length(self) -> i32 {
        self.dot(self).isqrt() as i32
    }

    /// This vector times `numerator / denominator`, or nothing if the denominator is zero.
    pub(super) fn scaled(self, numerator: impl Into<i64>, denominator: impl Into<i64>) -> Self {
        let (numerator, denominator) = (numerator.into(), denominator.into());
        let scale = |value: i32| (i64::from(value) * numerator).checked_div(denominator).unwrap_or(0) as i32;
        Self(scale(self.0), scale(self.1))
    }

    pub(super) fn with_length(self, length: i32) -> Self {
        self.scaled(length, self.length())
    }

    pub(super) fn turned(self) -> Self {
        Self(-self.1, self.0)
    }

    pub(super) fn nearest_on_segment(self, from: Self, to: Self) -> Self {
        let along = to - from;
        let span = along.dot(along);
        from + along.scaled((self - from).dot(along).clamp(0, span), span)
    }

    pub(super) fn dot(self, other: Self) -> i64 {
        i64::from(self.0) * i64::from(other.0) + i64::from(self.1) * i64::from(other.1)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

/// Close to `amplitude * sin(phase)`, made of two parabolas.
pub(super) fn wave(phase: i32, amplitude: i32) -> i32 {
    const HALF: i32 = TURN / 2;
    let within = phase.rem_euclid(HALF);
    let height = amplitude * (within * (HALF - within) / HALF) / (HALF / 4);
    if phase.rem_euclid(TURN) < HALF { height } else { -height }
}

/// Rounds the corners of a line into a quadratic B-spline that keeps both ends.
pub(super) fn smoothed(corners: &[Point]) -> Vec<Point> {
    const SAMPLE_GAP: i32 = 400;
    let between = |from: Point, to: Point, step: i32, steps: i32| from + (to - from).scaled(step, steps);
    let bends = corners.array_windows().flat_map(|&[before, corner, after]| {
        let (from, to) = (between(before, corner, 1, 2), between(corner, after, 1, 2));
        let steps = (length_of(&[from, corner, to]) / SAMPLE_GAP).clamp(6, 16);
        (0..=steps).map(move |step| {
            between(between(from, corner, step, steps), between(corner, to, step, steps), step, steps)
        })
    });
    let (first, last) = (corners.first().copied(), corners.last().copied());
    let mut curve: Vec<_> = first.into_iter().chain(bends).chain(last).collect();
    curve.dedup();
    curve
}

pub(super) fn length_of(line: &[Point]) -> i32 {
    line.array_windows().map(|&[from, to]| (to - from).length()).sum()
}

/// The point of `line` that is nearest to `point`, and how far along the line that is.
pub(super) fn nearest(line: &[Point], point: Point) -> (Point, i32) {
    let mut before = 0;
    let on_segments = line.array_windows().map(|&[from, to]| {
        let on = point.nearest_on_segment(from, to);
        let distance = before + (on - from).length().min((to - from).length());
        before += (to - from).length();
        (on, distance)
    });
    on_segments.min_by_key(|&(on, _)| (on - point).dot(on - point)).unwrap_or((point, 0))
}

/// The point `distance` along `line`, and the direction of the line there.
pub(super) fn along(line: &[Point], mut distance: i32) -> Option<(Point, Point)> {
    line.array_windows().find_map(|&[from, to]| {
        let heading = to - from;
        let found = (distance <= heading.length()).then(|| (from + heading.with_length(distance), heading));
        distance -= heading.length();
        found
    })
}
