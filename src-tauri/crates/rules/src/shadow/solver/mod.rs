//! The fewest blocks that match a level.
//!
//! Two shadows have a closed form. Three make a set cover: a local search finds a small one, a
//! matching bound usually proves it, and an integer program settles the rest.

mod bound;
mod cover;
mod exact;
mod search;

pub(super) use cover::Cover;

use super::{Cell, Design, Goals, Level, Material, Wall, level::Outlines};
use crate::game::Stop;

/// How hard to look for the fewest blocks of a level with three shadows.
#[derive(Clone, Copy)]
pub enum Effort<'a> {
    /// A few steps, for when many levels or builds are to be compared.
    Glance,
    /// A fixed number of steps, which gives the same answer on every device. Stars depend on it.
    Quick,
    /// Until the answer is proved or the caller says stop. Never worse than [`Effort::Quick`].
    Until(Stop<'a>),
}

/// A winning build with as few blocks as could be found.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Solution {
    /// The build.
    pub design: Design,
    /// Its block count, whether that is proved to be the fewest, and the most.
    pub goals: Goals,
}

/// Solves `level`, unless it is impossible.
pub fn fewest(level: &Level, effort: Effort) -> Option<Solution> {
    if !level.impossible().is_empty() {
        return None;
    }
    let Completion { cells, at_least } = complete(level, &[], effort);
    let proven = cells.len() == at_least;
    let goals = Goals { fewest: cells.len() as u32, proven, most: level.hull().count() as u32 };
    let design = Design::new(level.size(), cells.into_iter().map(|cell| (cell, Material::default())));
    Some(Solution { design: design.expect("the hull is inside the grid"), goals })
}

/// A number of blocks that no solution of a solvable level can beat. It takes no search.
pub(super) fn at_least(level: &Level) -> u32 {
    if level.walls().contains(&Wall::Floor) {
        bound::at_least(&Cover::new(level, &level.outlines)) as u32
    } else {
        pair_off(level, &level.outlines).len() as u32
    }
}

/// Whether the first steps of the search find a solution of `blocks` blocks. Later ones seldom do.
pub(super) fn soon_reaches(level: &Level, blocks: u32) -> bool {
    if !level.walls().contains(&Wall::Floor) {
        return at_least(level) <= blocks;
    }
    let cover = Cover::new(level, &level.outlines);
    let mut search = search::Search::new(&cover);
    search.run(200, blocks as usize, &|| false);
    search.best().len() <= blocks as usize
}

/// Blocks that finish a build.
pub(super) struct Completion {
    pub cells: Vec<Cell>,
    /// No fewer blocks would do.
    pub at_least: usize,
}

/// The fewest blocks to add to `built` so that no target of a solvable level is missing.
pub(super) fn complete(level: &Level, built: &[Cell], effort: Effort) -> Completion {
    let missing = level.missed_by(built.iter().copied());
    if !level.walls().contains(&Wall::Floor) {
        let cells = pair_off(level, &missing);
        return Completion { at_least: cells.len(), cells };
    }
    let cover = Cover::new(level, &missing);
    let bound = bound::at_least(&cover);
    let quick_steps = (20_000 + 100 * cover.spots()).min(200_000);
    let mut search = search::Search::new(&cover);
    let steps = if matches!(effort, Effort::Glance) { 2_000 } else { quick_steps };
    search.run(steps, bound, &|| false);
    let mut proof = None;
    if let Effort::Until(stop) = effort {
        search.run(if exact::suits(&cover) { steps } else { 100 * steps }, bound, stop);
        if search.best().len() > bound && exact::suits(&cover) {
            proof = exact::improve(&cover, search.best(), stop);
        }
    }
    let (chosen, proven) = proof.unwrap_or_else(|| (search.best().to_vec(), false));
    Completion { at_least: if proven { chosen.len() } else { bound }, cells: cover.cells_of(&chosen) }
}

/// With two walls the layers are independent, and any x of a layer's targets goes with any z. Each
/// block takes a missing spot from both walls until one wall has none left, so a layer that misses
/// a and b spots needs max(a, b) blocks.
fn pair_off(level: &Level, missing: &Outlines) -> Vec<Cell> {
    let [width, height, depth] = level.size().sides();
    let mut cells = Vec::new();
    for y in 0..height {
        let row = |outlines: &Outlines, wall, length: u8| {
            Vec::from_iter((0..length).filter(|&column| outlines.has(wall, [column, y])))
        };
        let (xs, zs) = (row(missing, Wall::Right, width), row(missing, Wall::Left, depth));
        let count = xs.len().max(zs.len());
        let or_any = |wanted: Vec<u8>, wall, length| {
            if wanted.is_empty() { row(&level.outlines, wall, length) } else { wanted }
        };
        let (xs, zs) = (or_any(xs, Wall::Right, width), or_any(zs, Wall::Left, depth));
        cells.extend((0..count).map(|n| [xs[n * xs.len() / count], y, zs[n * zs.len() / count]]));
    }
    cells
}
