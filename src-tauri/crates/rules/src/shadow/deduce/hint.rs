//! Hints that start from the player's own position, and say why.

use super::{
    grid::EMPTY,
    position::Position,
    step::{Deed, Place, Reason, Step},
    wire::{Depth, Hint, LineState, Tint},
};
use crate::shadow::{Axis, Cell};

impl Position {
    /// `None` once the level is won.
    pub(in crate::shadow) fn hint(&self, depth: Depth) -> Option<Hint> {
        let Step { place, reason, r#move } = self.next_step()?;
        Some(Hint {
            is_mistake: reason == Reason::Mistake,
            place,
            reason: (depth >= Depth::Reason).then_some(reason),
            r#move: (depth >= Depth::Move).then_some(r#move),
        })
    }

    pub(super) fn next_step(&self) -> Option<Step> {
        if self.is_won() {
            return None;
        }
        self.mistake().or_else(|| self.deduction())
    }

    /// The wrong cells of a line that is seen to be broken, or else of the highest layer that has any.
    fn mistake(&self) -> Option<Step> {
        let is_wrong = |cell: &Cell| self.known[*cell] & self.answer[*cell] == 0;
        let [_, at, _] = self.clues.size.cells().filter(is_wrong).last()?;
        let mend = |place, cells: Vec<Cell>| {
            Step::new(place, Reason::Mistake, Deed::Reset, cells.into_iter().filter(is_wrong))
        };
        let mut broken = self.clues.rays.iter().filter(|ray| self.line(ray).state == LineState::Broken);
        broken.find_map(|ray| mend(ray.place(), ray.cells().collect())).or_else(|| {
            let layer = self.clues.size.cells().filter(|cell| cell[1] == at);
            mend(Place::Layer { axis: Axis::Y, at }, layer.collect())
        })
    }

    fn deduction(&self) -> Option<Step> {
        let mut known = self.known.clone();
        // The walls and the stock show these at a glance, and nobody should have to pencil them in.
        let is_plain_to_see =
            |step: &Step| matches!(step.reason, Reason::Absent { .. } | Reason::StockUsed { .. });
        while let Some(step) = self.clues.easiest_steps(&known, 1).into_iter().find(is_plain_to_see) {
            step.apply(&mut known);
        }
        self.clues.next_step(&known).or_else(|| {
            let is_unfinished = |&cell: &Cell| (self.answer[cell] == EMPTY) != self.is_glass();
            let cell = known.open().find(is_unfinished)?;
            let colour = Tint::ALL.into_iter().find(|tint| tint.bit() == self.answer[cell]);
            let deed = colour.map_or(Deed::Chisel, |colour| Deed::Place { colour });
            Step::new(Place::Layer { axis: Axis::Y, at: cell[1] }, Reason::Trial, deed, [cell])
        })
    }
}
