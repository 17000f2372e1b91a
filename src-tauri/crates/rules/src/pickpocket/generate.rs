//! Levels from seeds. Each pocket is a self-avoiding walk down a small grid, so its folds never meet.

use super::{
    PickpocketItem as Item, PickpocketLevel, PickpocketMark as Mark, PickpocketPocket,
    geometry::{self, Point},
    level::PocketPlan,
};
use crate::{game::Difficulty, rng::Rng};

const SIDE: i32 = 4;
const PITCH: i32 = 230;
const FIRST_CELL: Point = Point(155, 290);
const ABOVE_MOUTH: i32 = 40;

pub(super) fn level(rng: &mut Rng, difficulty: Difficulty) -> PickpocketLevel {
    let mark = Mark::FIRST[rng.below(difficulty.pick([3, 3, 4, 4, 4]))];
    let items = [[Item::Wallet, Item::Key], [Item::Watch, Item::Watch], [Item::Pearls, Item::Ring]];
    let pockets: Vec<_> = (0..)
        .zip(items)
        .map(|(depth, choice)| pocket(choice[rng.below(choice.len())], depth, rng, difficulty))
        .collect();
    let length: i32 = pockets.iter().map(|pocket| geometry::length_of(&pocket.path)).sum();
    PickpocketLevel {
        mark,
        seed: rng.next_u64() as u32,
        walk: 12 + length / difficulty.pick([100, 115, 125, 135, 145]),
        sway: difficulty.pick([10, 14, 17, 20, 22]),
        glance: difficulty.pick([7, 6, 5, 4, 4]),
        alertness: difficulty.pick([70, 85, 100, 115, 130]),
        tap: None,
        pockets,
    }
}

/// A level of `forks` or `swap`, whose pockets `sew` makes from an item and its index.
///
/// The second item meets the fence's price. The third is one of `last`, which should be worth
/// about what its time would pay.
pub(super) fn varied_level(
    rng: &mut Rng,
    difficulty: Difficulty,
    last: [Item; 2],
    mut sew: impl FnMut(&mut Rng, Item, usize) -> PocketPlan,
) -> PickpocketLevel {
    let marks = [
        [Mark::Banker, Mark::Pawnbroker],
        [Mark::Notary, Mark::Duchess],
        [Mark::Waiter, Mark::Maestro],
        [Mark::Inspector, Mark::Baron],
        [Mark::Captain, Mark::Mate],
    ];
    let mark = marks.as_flattened()[rng.below(difficulty.pick([4, 6, 10, 10, 10]))];
    let items = [[Item::Wallet, Item::Key], [Item::Pearls, Item::Ring], last];
    let pockets = Vec::from_iter(items.into_iter().enumerate().map(|(index, choice)| {
        let item = choice[rng.below(choice.len())];
        sew(rng, item, index)
    }));
    let usual: u32 = pockets.iter().map(|plan| PickpocketPocket::sewn(plan).usual_millis()).sum();
    PickpocketLevel {
        mark,
        seed: rng.next_u64() as u32,
        walk: 10 + usual as i32 / 1000 * difficulty.pick([160, 150, 140, 130, 120]) / 100,
        sway: difficulty.pick([6, 8, 10, 11, 12]),
        glance: difficulty.pick([9, 8, 7, 6, 5]),
        alertness: difficulty.pick([60, 75, 90, 100, 110]),
        tap: None,
        pockets,
    }
}

pub(super) fn centre_of(cell: Point) -> Point {
    FIRST_CELL + cell.scaled(PITCH, 1)
}

/// From above the mouth through the middle of each cell.
pub(super) fn path_through(cells: &[Point]) -> Vec<Point> {
    let mouth = Point(centre_of(cells[0]).0, ABOVE_MOUTH);
    std::iter::once(mouth).chain(cells.iter().copied().map(centre_of)).collect()
}

fn pocket(item: Item, depth: i32, rng: &mut Rng, difficulty: Difficulty) -> PocketPlan {
    let width = difficulty.pick([194, 184, 174, 166, 160]) - 4 * depth;
    let cell_count = difficulty.pick([6, 6, 7, 7, 8]) + depth * difficulty.pick([1, 2, 2, 3, 3]);
    let cells = winding_cells(rng, cell_count as usize, depth + 1);

    // Whatever the width leaves of the pitch, less a visible fold, goes to hiding the grid.
    let wobble = (PITCH - width - 30) / 2;
    let slant = rng.range(-8..=8);
    let corners = cells.iter().map(|cell| {
        let nudge = Point(rng.range(-wobble..=wobble), rng.range(-wobble..=wobble));
        centre_of(*cell) + nudge + Point(0, slant * (2 * cell.0 - SIDE + 1))
    });
    let mouth = Point(FIRST_CELL.0 + cells[0].0 * PITCH, ABOVE_MOUTH);
    let path = std::iter::once(mouth).chain(corners).collect();

    let bell_count = (difficulty.pick([-2, -1, 0, 1, 2]) + depth).max(0);
    let bells = (1..=bell_count).map(|bell| 5 + 90 * bell / (bell_count + 1) + rng.range(-4..=4)).collect();
    PocketPlan { bells, ..PocketPlan::new(item, width, path) }
}

/// `count` cells that start in the top row and end in row `depth` or below.
fn winding_cells(rng: &mut Rng, count: usize, depth: i32) -> Vec<Point> {
    // Every count in use has such a walk.
    loop {
        if let Some(cells) = try_winding_cells(rng, count, depth) {
            return cells;
        }
    }
}

/// [`winding_cells`] from one random start, if any walk from there will do.
pub(super) fn try_winding_cells(rng: &mut Rng, count: usize, depth: i32) -> Option<Vec<Point>> {
    let mut cells = vec![Point(rng.range(0..=SIDE - 1), 0)];
    extend(&mut cells, count, depth, rng).then_some(cells)
}

fn extend(cells: &mut Vec<Point>, count: usize, depth: i32, rng: &mut Rng) -> bool {
    let last = cells[cells.len() - 1];
    if cells.len() == count {
        // A pocket without bends would be emptied by pulling straight up.
        let bends = cells.array_windows().filter(|&&[a, b, c]| b - a != c - b).count();
        return last.1 >= depth && bends >= count / 2;
    }
    let mut ways = [Point(1, 0), Point(-1, 0), Point(0, 1), Point(0, -1)];
    rng.shuffle(&mut ways);
    for next in ways.map(|way| last + way) {
        if (0..SIDE).contains(&next.0) && (0..SIDE).contains(&next.1) && !cells.contains(&next) {
            cells.push(next);
            if extend(cells, count, depth, rng) {
                return true;
            }
            cells.pop();
        }
    }
    false
}
