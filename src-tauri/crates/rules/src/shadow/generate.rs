//! Endless levels: the shadows of a random sculpture, kept when they measure up to the difficulty.

use std::ops::RangeInclusive;

use super::{
    Axis, Cell, Design, Level, Material, Size,
    solver::{self, Cover},
};
use crate::{game::Difficulty, rng::Rng};

const GREEDY_PLAYS: u32 = 10;
/// After this many sculptures the nearest miss is taken, so that generating always ends soon.
const MOST_TRIES: usize = 400;
/// Few, or one kind of thing would always be the nearest.
const THINGS_COMPARED: usize = 4;

/// What a difficulty is made of, and what it must measure.
struct Recipe {
    side: u8,
    floor: bool,
    limbs: usize,
    fewest: RangeInclusive<u32>,
    /// In tenths of a block. With two shadows greedy play is perfect, and only the count grades.
    greedy_gap: RangeInclusive<u32>,
}

static RECIPES: [Recipe; 5] = [
    Recipe { side: 4, floor: false, limbs: 4, fewest: 6..=10, greedy_gap: 0..=0 },
    Recipe { side: 6, floor: false, limbs: 8, fewest: 14..=22, greedy_gap: 0..=0 },
    Recipe { side: 5, floor: true, limbs: 9, fewest: 14..=22, greedy_gap: 8..=20 },
    Recipe { side: 7, floor: true, limbs: 15, fewest: 26..=40, greedy_gap: 28..=38 },
    Recipe { side: 9, floor: true, limbs: 26, fewest: 45..=70, greedy_gap: 50..=u32::MAX },
];

/// How many blocks over `fewest` greedy play lands on average, in tenths of a block.
pub fn greedy_gap(level: &Level, fewest: u32) -> u32 {
    let (cover, mut rng) = (Cover::new(level, &level.outlines), Rng::new(0));
    let blocks: u32 = (0..GREEDY_PLAYS).map(|_| cover.greedy(&mut rng).len() as u32).sum();
    (blocks * 10 / GREEDY_PLAYS).saturating_sub(fewest * 10)
}

pub(super) fn level(rng: &mut Rng, difficulty: Difficulty) -> Level {
    let recipe = difficulty.pick(RECIPES.each_ref());
    let mut nearest: Option<(u32, Level)> = None;
    let mut tries = 0;
    loop {
        if let Some((_, level)) = nearest.take_if(|(miss, _)| *miss == 0 || tries >= MOST_TRIES) {
            return level;
        }
        tries += 1;
        let level = Level::cast_by(&recipe.sculpt(rng), recipe.floor);
        // A proved count equals the bound, so a level can be graded before it is searched.
        let fewest = solver::at_least(&level);
        let miss = recipe.miss(&level, fewest);
        let is_nearer = nearest.as_ref().is_none_or(|(least, _)| miss < *least);
        // One build must not earn every star.
        if is_nearer && fewest < level.hull().count() as u32 && solver::soon_reaches(&level, fewest) {
            nearest = Some((miss, level));
        }
    }
}

/// The level cast by one of `things`, chosen for how near it comes to the difficulty's measure.
pub(super) fn of_things(difficulty: Difficulty, mut things: impl FnMut() -> Design) -> Level {
    let recipe = difficulty.pick(RECIPES.each_ref());
    let graded = std::iter::repeat_with(|| Level::cast_by(&things(), recipe.floor)).filter_map(|level| {
        let fewest = solver::at_least(&level);
        let is_fair = fewest < level.hull().count() as u32 && solver::soon_reaches(&level, fewest);
        is_fair.then(|| (recipe.miss(&level, fewest), level))
    });
    graded.take(THINGS_COMPARED).min_by_key(|(miss, _)| *miss).expect("things never end").1
}

impl Recipe {
    /// How far a level with this minimum is from what was asked for.
    fn miss(&self, level: &Level, fewest: u32) -> u32 {
        let outside = |range: &RangeInclusive<u32>, value: u32| {
            value.abs_diff(value.clamp(*range.start(), *range.end()))
        };
        10 * outside(&self.fewest, fewest) + outside(&self.greedy_gap, greedy_gap(level, fewest))
    }

    /// A trunk with straight limbs, mirrored so that one shadow looks like something carved.
    fn sculpt(&self, rng: &mut Rng) -> Design {
        let size = Size::clamped([self.side; 3]);
        let middle = self.side / 2;
        let mut cells: Vec<Cell> = (0..self.side - 1).map(|y| [middle, y, middle]).collect();
        for limb in 0..self.limbs {
            let mut cell = cells[rng.below(cells.len())];
            let (axis, step) = ([0, 2, 1][limb % 3], if rng.chance(50) { 1 } else { -1 });
            for _ in 0..=rng.below(usize::from(middle) + 1) {
                cell[axis] = cell[axis].wrapping_add_signed(step);
                if !size.holds(cell) {
                    break;
                }
                cells.push(cell);
            }
        }
        let axis = if rng.chance(50) { Axis::X } else { Axis::Z };
        let mirrored = cells.into_iter().flat_map(|cell| [cell, size.mirror(cell, axis)]);
        Design::new(size, mirrored.map(|cell| (cell, Material::default()))).expect("limbs stop at the edge")
    }
}
