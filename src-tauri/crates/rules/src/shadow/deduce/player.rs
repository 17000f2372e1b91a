//! A scripted player, who follows the hints with the page's gestures. It shows what a level costs in taps.

use super::{
    clues::AXES,
    grid::CellSet,
    position::Position,
    step::{Deed, Move, Place, Reason, Step},
};
use crate::shadow::{Area, Cell, Input};

impl Position {
    /// Inputs that win from here, one for each gesture.
    pub(in crate::shadow) fn gestures(mut self) -> Vec<Input> {
        let mut gestures = Vec::new();
        while let Some(step) = self.next_step() {
            let before = gestures.len();
            for input in inputs_for(step) {
                // A line that clears itself may leave nothing for the next drag, or win.
                if !self.is_won() && self.apply(&input, &mut Vec::new()).is_ok() {
                    gestures.push(input);
                }
            }
            if gestures.len() == before {
                break;
            }
        }
        gestures
    }
}

fn inputs_for(Step { place, reason, r#move: Move { deed, cells } }: Step) -> Vec<Input> {
    let drag = |area| match deed {
        Deed::Chisel => Input::Erase { area },
        Deed::Keep => Input::Mark { area, on: true },
        Deed::Place { colour } => Input::Add { area, material: colour.material() },
        Deed::CrossOut { colour } => Input::Pencil { area, colours: colour.bit(), on: true },
        // The player makes no mistakes, so this is rubble.
        Deed::Reset => Input::Erase { area },
    };
    match (reason, place) {
        (Reason::Zero, _) => vec![Input::ClearZeros],
        (Reason::Full { .. } | Reason::Reached { .. }, Place::Line { wall, at }) => {
            vec![Input::Finish { wall, at }]
        }
        _ => runs(cells).into_iter().map(drag).collect(),
    }
}

/// `cells` as straight runs, each the longest that starts at the first cell left.
fn runs(cells: CellSet) -> Vec<Area> {
    let (mut left, mut runs) = (Vec::from_iter(cells.cells()), Vec::new());
    while let Some(&from) = left.first() {
        let along = |axis| {
            let next = |&(mut cell): &Cell| {
                cell[axis as usize] += 1;
                left.contains(&cell).then_some(cell)
            };
            Vec::from_iter(std::iter::successors(Some(from), next))
        };
        let run = AXES.map(along).into_iter().max_by_key(Vec::len).unwrap_or_default();
        left.retain(|cell| !run.contains(cell));
        runs.extend(run.last().map(|&to| Area { from, to, mirror: None }));
    }
    runs
}
