//! Reads a fully drawn graph as a player does. It never looks at the gates.

use super::{
    pack::{NUMBER, Pack, TURN},
    view::SafeAstray,
};

/// The first wheel whose marker is off its pinch.
pub(super) fn first_astray(graph: &[Vec<Option<u8>>], pack: &Pack, tolerance: i32) -> Option<SafeAstray> {
    if graph.iter().flatten().any(Option::is_none) {
        return None;
    }
    let direction = pack.drive().direction;
    (0..graph.len()).find_map(|wheel| {
        let ahead = (pinch(graph, wheel) - pack.position(wheel)) * direction;
        let steps = (ahead + tolerance).rem_euclid(TURN) - 2 * tolerance;
        let is_past = wheel > 0 && steps > pack.slack(wheel - 1, direction);
        (steps > 0).then_some(SafeAstray { wheel, is_past })
    })
}

/// The step of the deepest pinch that a wheel's row adds to the row of the wheels after it.
fn pinch(graph: &[Vec<Option<u8>>], wheel: usize) -> i32 {
    let row = graph.len() - 1 - wheel;
    let depth = |row: usize, number: usize| i32::from(graph[row][number].unwrap_or(0));
    let added =
        |&number: &usize| depth(row, number) - row.checked_sub(1).map_or(0, |less| depth(less, number));
    (0..graph[row].len()).rev().max_by_key(added).unwrap_or(0) as i32 * NUMBER
}
