//! Cells, directions, and a value for each cell of a map.

use std::{
    fmt,
    ops::{Index, IndexMut},
};

use caper_messages::Argument;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

/// A column and a row, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "HeistCell")]
pub struct Cell(pub i16, pub i16);

impl Cell {
    pub(super) fn shifted(self, (right, down): (i32, i32)) -> Self {
        Self(self.0.saturating_add(right as i16), self.1.saturating_add(down as i16))
    }

    pub(super) fn step(self, facing: Facing) -> Self {
        self.shifted(facing.offset())
    }

    pub(super) fn neighbours(self) -> [Self; 4] {
        Facing::STRAIGHT.map(|facing| self.step(facing))
    }

    pub(super) fn offset_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.0) - i32::from(self.0), i32::from(other.1) - i32::from(self.1))
    }

    /// The steps to `other` if nothing is in the way.
    pub(super) fn manhattan(self, other: Self) -> u32 {
        let (right, down) = self.offset_to(other);
        right.unsigned_abs() + down.unsigned_abs()
    }

    /// Whether it is in the rectangle with these corners.
    pub(super) fn is_between(self, from: Self, to: Self) -> bool {
        from.manhattan(self) + self.manhattan(to) == from.manhattan(to)
    }

    /// The square that reaches `radius` cells each way, row by row.
    pub(super) fn around(self, radius: u8) -> impl Iterator<Item = Self> {
        let span = move || -i32::from(radius)..=i32::from(radius);
        span().flat_map(move |down| span().map(move |right| self.shifted((right, down))))
    }

    /// The cells after this one, up to `end` in the same row or column.
    pub(super) fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let (right, down) = self.offset_to(end);
        (1..=self.manhattan(end) as i32).map(move |n| self.shifted((n * right.signum(), n * down.signum())))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.0, self.1)
    }
}

impl From<Cell> for Argument {
    fn from(cell: Cell) -> Self {
        cell.to_string().into()
    }
}

/// A point of the compass. North is up.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS, VariantArray)]
#[ts(rename = "HeistFacing")]
#[expect(missing_docs, reason = "the names are the compass's")]
pub enum Facing {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

impl Facing {
    pub(super) const STRAIGHT: [Self; 4] = [Self::N, Self::E, Self::S, Self::W];

    pub(super) fn offset(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    /// Turned clockwise by eighths of a circle.
    pub(super) fn turned(self, eighths: usize) -> Self {
        Self::VARIANTS[(self as usize + eighths) % 8]
    }

    /// The straight direction that leads most directly from one cell to another.
    pub(super) fn towards(from: Cell, to: Cell) -> Self {
        match from.offset_to(to) {
            (right, down) if right > down.abs() => Self::E,
            (right, down) if -right > down.abs() => Self::W,
            (_, ..0) => Self::N,
            _ => Self::S,
        }
    }
}

/// A value for each cell of a rectangle.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Grid<T> {
    pub width: i16,
    pub height: i16,
    values: Vec<T>,
}

fn cells(width: i16, height: i16) -> impl DoubleEndedIterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell(x, y)))
}

impl<T> Grid<T> {
    pub fn new(width: i16, height: i16, value: impl FnMut(Cell) -> T) -> Self {
        Self { width, height, values: cells(width, height).map(value).collect() }
    }

    /// A grid of the same size.
    pub fn like<U>(&self, value: impl FnMut(Cell) -> U) -> Grid<U> {
        Grid::new(self.width, self.height, value)
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> + use<T> {
        cells(self.width, self.height)
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width as usize)
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Option<&T> {
        ((0..self.width).contains(&cell.0) && (0..self.height).contains(&cell.1)).then(|| &self[cell])
    }

    /// Whether `cell` is on the map, with a value that passes `test`.
    pub fn holds(&self, cell: Cell, test: impl Fn(T) -> bool) -> bool
    where
        T: Copy,
    {
        self.get(cell).is_some_and(|&value| test(value))
    }

    /// The cell's place in [`Grid::cells`].
    #[inline]
    pub fn number(&self, cell: Cell) -> usize {
        cell.1 as usize * self.width as usize + cell.0 as usize
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.number(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        let number = self.number(cell);
        &mut self.values[number]
    }
}

/// The cells that `enter` lets a flood from `source` into, nearest first, each with its distance.
///
/// `enter` is given a cell and its distance, and must say yes to a cell only once.
pub(super) fn flood(source: Cell, mut enter: impl FnMut(Cell, u32) -> bool) -> Vec<(Cell, u32)> {
    let mut reached = Vec::from_iter(enter(source, 0).then_some((source, 0)));
    let mut done = 0;
    while let Some(&(cell, distance)) = reached.get(done) {
        for next in cell.neighbours() {
            if enter(next, distance + 1) {
                reached.push((next, distance + 1));
            }
        }
        done += 1;
    }
    reached
}

pub(super) type Distances = FxHashMap<Cell, u32>;

/// The steps from `source` to each open cell that is at most `limit` away.
pub(super) fn distances(source: Cell, limit: u32, is_open: impl Fn(Cell) -> bool) -> Distances {
    let mut found = Distances::default();
    flood(source, |cell, distance| {
        let is_new = distance <= limit && is_open(cell) && !found.contains_key(&cell);
        is_new && found.insert(cell, distance).is_none()
    });
    found
}
