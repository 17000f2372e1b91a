//! Shortest 4-connected paths, by the `pathfinding` crate's A*.
//!
//! Two tables make it quick: [`Jumps`] spare it the cells where no shortest path needs to turn, and
//! [`Landmarks`] give it an estimate that knows about walls.

mod jumps;
mod landmarks;

use caper_messages::msg;
use pathfinding::directed::astar::astar;

use self::{jumps::Jumps, landmarks::Landmarks};
use super::{Cell, space::Grid};
use crate::game::Fault;

/// Keeps a cell's number and any path's length within [`FIELD_BITS`].
const LONGEST_SIDE: usize = 1024;
const FIELD_BITS: u32 = 20;

/// Finds shortest paths on one map.
#[derive(Debug)]
pub struct Router {
    is_open: Grid<bool>,
    jumps: Jumps,
    landmarks: Landmarks,
}

impl Router {
    /// Prepares a map of at most 1,024 cells a side.
    pub fn new(width: usize, height: usize, is_open: impl FnMut(Cell) -> bool) -> Result<Self, Fault> {
        if width.max(height) > LONGEST_SIDE {
            return Err(msg!("heist-level-too-large-to-route", most = LONGEST_SIDE).into());
        }
        Ok(Self::over(Grid::new(width as i16, height as i16, is_open)))
    }

    pub(super) fn over(is_open: Grid<bool>) -> Self {
        Self { jumps: Jumps::new(&is_open), landmarks: Landmarks::new(&is_open), is_open }
    }

    /// The cells after `from` on a shortest path to `to`, if there is one.
    pub fn path(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        if !self.landmarks.are_joined(from, to) {
            return None;
        }
        // Below the steps, an estimate carries two tie-breakers: the cell nearer to the goal comes
        // first, and then the cell with the lower number. No two cells rank alike, so the path does
        // not depend on how the library's heap orders equals.
        let cost = |steps: u32| u64::from(steps) << (2 * FIELD_BITS);
        let estimate = |&cell: &Cell| {
            let steps = self.landmarks.at_least(cell, to);
            cost(steps) | u64::from(steps) << FIELD_BITS | self.is_open.number(cell) as u64
        };
        let successors = |&cell: &Cell| {
            self.jumps
                .from(cell, to)
                .into_iter()
                .flatten()
                .map(move |next| (next, cost(cell.manhattan(next))))
        };
        let (turns, total) = astar(&from, successors, estimate, |&cell| cell == to)?;
        let mut path = Vec::with_capacity((total / cost(1)) as usize);
        turns.windows(2).for_each(|leg| path.extend(leg[0].line_to(leg[1])));
        Some(path)
    }
}
