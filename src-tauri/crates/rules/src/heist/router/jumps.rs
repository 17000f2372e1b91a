//! Jump points for a 4-connected grid.
//!
//! Some shortest path makes its sideways steps as early as it can. Such a path leaves a column only
//! just past a corner, and leaves a row only for a column that leads to a corner or to the goal.

use crate::heist::{Cell, Facing, space::Grid};

/// A straight run from a cell.
#[derive(Debug, Clone, Copy, Default)]
struct Run {
    length: u16,
    /// Whether a path may need to turn at its end. If not, it ends at a wall.
    ends_at_turn: bool,
}

/// Each cell's runs, in the order of [`Facing::STRAIGHT`].
#[derive(Debug)]
pub(super) struct Jumps(Grid<[Run; 4]>);

const NORTH: usize = 0;
const EAST: usize = 1;
const SOUTH: usize = 2;
const WEST: usize = 3;

impl Jumps {
    pub fn new(open: &Grid<bool>) -> Self {
        let is_open = |cell| open.get(cell) == Some(&true);
        let mut runs = open.like(|_| [Run::default(); 4]);
        // Columns come first, as rows depend on them.
        for way in [NORTH, SOUTH, WEST, EAST] {
            let extend = |cell: Cell| {
                let next = cell.step(Facing::STRAIGHT[way]);
                if !is_open(cell) || !is_open(next) {
                    return;
                }
                let is_turn = if matches!(way, NORTH | SOUTH) {
                    [Facing::E, Facing::W]
                        .iter()
                        .any(|&side| is_open(next.step(side)) && !is_open(cell.step(side)))
                } else {
                    runs[next][NORTH].ends_at_turn || runs[next][SOUTH].ends_at_turn
                };
                let beyond = if is_turn { Run { length: 0, ends_at_turn: true } } else { runs[next][way] };
                runs[cell][way] = Run { length: beyond.length + 1, ..beyond };
            };
            if matches!(way, NORTH | WEST) {
                open.cells().for_each(extend);
            } else {
                open.cells().rev().for_each(extend);
            }
        }
        Self(runs)
    }

    /// In each direction, the next cell at which a path to `goal` may turn or end.
    #[inline]
    pub fn from(&self, cell: Cell, goal: Cell) -> [Option<Cell>; 4] {
        let (right, down) = cell.offset_to(goal);
        let down = if right == 0 { down } else { 0 };
        let jump = |way: usize, to_goal: i32| {
            let Run { length, ends_at_turn } = self.0[cell][way];
            let meets_goal = (1..=i32::from(length)).contains(&to_goal);
            let length = if meets_goal { to_goal } else { i32::from(length) };
            let (x, y) = Facing::STRAIGHT[way].offset();
            (meets_goal || ends_at_turn).then(|| cell.shifted((x * length, y * length)))
        };
        [jump(NORTH, -down), jump(EAST, right), jump(SOUTH, down), jump(WEST, -right)]
    }
}
