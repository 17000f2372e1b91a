//! Hints that start from the player's own build.

use std::collections::HashSet;

use super::{
    Aim, Answer, Cell, Level,
    board::Board,
    solver::{self, Completion, Effort, Solution},
};
use crate::game::Stop;

/// How many of the likeliest blocks are tested for being in the way of the fewest.
const SUSPECTS: usize = 8;

/// First a block that must go, else a cell that helps. Following it again and again meets `aim`.
pub(super) fn next_step(level: &Level, board: &Board, par: &Solution, aim: Aim, stop: Stop) -> Answer {
    let built = Vec::from_iter(board.design().cells());
    // The highest stray is the likeliest to be in sight.
    if let Some(&cell) = built.iter().filter(|&&cell| !level.allows(cell)).max_by_key(|[_, y, _]| y) {
        return Answer::Stray { cell };
    }
    match aim {
        Aim::Match => add_lowest(solver::complete(level, &built, Effort::Glance).cells),
        Aim::Most => add_lowest(level.hull().filter(|&cell| !board.has(cell))),
        Aim::Fewest => towards_fewest(level, board, &built, par, stop),
    }
}

fn towards_fewest(level: &Level, board: &Board, built: &[Cell], par: &Solution, stop: Stop) -> Answer {
    let known: HashSet<Cell> = par.design.cells().collect();
    let mut suspects = built.to_vec();
    suspects.sort_by_cached_key(|&cell| (board.sole_shadows(cell), known.contains(&cell)));
    // Removing blocks that the known solution lacks always works in the end.
    let Some(&outsider) = suspects.iter().find(|cell| !known.contains(*cell)) else {
        return add_lowest(par.design.cells().filter(|&cell| !board.has(cell)));
    };
    let is_few_enough = |rest: &Completion| built.len() + rest.cells.len() <= known.len();
    let mut rest = solver::complete(level, built, Effort::Glance);
    if !is_few_enough(&rest) && built.len() + rest.at_least <= known.len() {
        rest = solver::complete(level, built, Effort::Until(stop));
    }
    if is_few_enough(&rest) {
        return add_lowest(rest.cells);
    }
    let costs_a_block = |suspect: &Cell| {
        let others = Vec::from_iter(built.iter().copied().filter(|cell| cell != suspect));
        solver::complete(level, &others, Effort::Glance).cells.len() <= rest.cells.len()
    };
    let culprit = suspects.into_iter().take(SUSPECTS).take_while(|_| !stop()).find(costs_a_block);
    Answer::Spare { cell: culprit.unwrap_or(outsider) }
}

fn add_lowest(cells: impl IntoIterator<Item = Cell>) -> Answer {
    cells.into_iter().min_by_key(|&[_, y, _]| y).map_or(Answer::Done, |cell| Answer::Add { cell })
}
