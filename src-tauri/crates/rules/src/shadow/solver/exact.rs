//! The cover as an integer program, for microlp to prove.

use std::time::Duration;

use microlp::{ComparisonOp, OptimizationDirection, Problem, SolutionStatus, SolveOptions, SolveOutcome};

use super::Cover;
use crate::game::Stop;

/// Beyond this many blocks no proof arrives in useful time, and local search does more good.
const MOST_BLOCKS: usize = 8_000;
/// How long microlp works before the caller is asked whether to stop.
const SLICE: Duration = Duration::from_millis(50);

pub(super) fn suits(cover: &Cover) -> bool {
    cover.cells.len() <= MOST_BLOCKS
}

/// A cover no larger than `known`, and whether it is proved to be the smallest.
pub(super) fn improve(cover: &Cover, known: &[usize], stop: Stop) -> Option<(Vec<usize>, bool)> {
    if stop() {
        return None;
    }
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let placed = Vec::from_iter(cover.cells.iter().map(|_| problem.add_binary_var(1.0)));
    for blocks in &cover.shaded_by {
        problem.add_constraint(blocks.iter().map(|&block| (placed[block], 1.0)), ComparisonOp::Ge, 1.0);
    }
    let mut start = Vec::from_iter(placed.iter().map(|&variable| (variable, 0.0)));
    known.iter().for_each(|&block| start[block].1 = 1.0);
    let mut options = SolveOptions::default();
    options.time_limit = Some(SLICE);
    options.warm_start = Some(start);

    let mut outcome = problem.solve_with(options).ok()?;
    while !is_proved(&outcome) && !stop() {
        outcome = outcome.resume().ok()?;
    }
    let proved = is_proved(&outcome);
    let SolveOutcome::Solution(solution) = outcome else { return None };
    let chosen = Vec::from_iter((0..placed.len()).filter(|&block| solution.var_value(placed[block]) > 0.5));
    // The answer came out of floating point, so it counts only once it is checked in integers.
    (chosen.len() <= known.len() && cover.is_met_by(&chosen)).then_some((chosen, proved))
}

fn is_proved(outcome: &SolveOutcome) -> bool {
    matches!(outcome, SolveOutcome::Solution(solution) if solution.status() == SolutionStatus::Optimal)
}
