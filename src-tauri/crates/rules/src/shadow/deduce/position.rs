//! A `counted` or `glass` level under way. [`super::wire`] says what each input does.

use std::sync::Arc;

use caper_messages::msg;

use super::{
    clues::Clues,
    counted,
    grid::{BLOCK, COLOURS, CellSet, EMPTY, Known},
    step::Deed,
    wire::{LineState, Tint, Variety},
};
use crate::{
    game::{Fault, Score, Stars, Status},
    shadow::{Area, Cell, Design, Event, Input, board::unchanged, space::between},
};

/// The most inputs in a run, which bounds the work of checking one from a file.
const MOST_INPUTS: u32 = 20_000;

#[derive(Clone)]
pub(in crate::shadow) struct Position {
    pub(super) clues: Arc<Clues>,
    pub(super) answer: Arc<Known>,
    /// What the player takes each cell to hold, rightly or not.
    pub(super) known: Known,
    pub(super) given: CellSet,
    inputs: u32,
    /// The measure for records.
    strokes: u32,
}

impl Position {
    /// Refuses a level that has no single answer. `rubble` is red glass to clear away.
    pub fn start(clues: Arc<Clues>, rubble: &[Cell]) -> Result<Self, Fault> {
        let (answer, mut known) = (Arc::new(clues.answer()?), clues.start());
        let given = CellSet::of(clues.given.iter().map(|given| given.cell));
        rubble.iter().filter(|&&cell| !given.has(cell)).for_each(|&cell| known[cell] = Tint::Red.bit());
        let position = Self { clues, answer, known, given, inputs: 0, strokes: 0 };
        if position.is_won() {
            return Err(msg!("deduce-nothing-to-do").into());
        }
        Ok(position)
    }

    pub fn design(&self) -> Design {
        self.clues.design(&self.known)
    }

    pub(super) fn is_glass(&self) -> bool {
        self.clues.variety == Variety::Glass
    }

    pub(super) fn is_won(&self) -> bool {
        let block = |known: &Known, cell| self.clues.block(known[cell]);
        self.clues.size.cells().all(|cell| block(&self.known, cell) == block(&self.answer, cell))
    }

    pub fn status(&self) -> Status {
        let score = Score { stars: Stars([true; 3]), measure: self.strokes };
        if self.is_won() { Status::Won(score) } else { Status::Playing }
    }

    pub fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Fault> {
        if self.inputs >= MOST_INPUTS {
            return Err(msg!("deduce-too-many-moves", most = MOST_INPUTS).into());
        }
        let before = self.clone();
        self.known = self.after(input)?;
        self.inputs += 1;
        self.strokes += match input {
            Input::Pencil { .. } => 0,
            // These are no gestures, and must not beat them.
            Input::Load { .. } | Input::Settle { .. } => self.changed(&before.known).count() as u32,
            _ => 1,
        };
        events.extend(self.changes_from(&before).into_iter().flatten());
        Ok(())
    }

    /// Whether `input` would put a cell at odds with the answer.
    pub fn is_wrong(&self, input: &Input) -> bool {
        let Ok(next) = self.after(input) else { return false };
        let is_pencil = |cell| self.is_glass() && next[cell] & EMPTY != 0;
        self.changed(&next).any(|cell| next[cell] & self.answer[cell] == 0 && !is_pencil(cell))
    }

    pub(super) fn changed(&self, other: &Known) -> impl Iterator<Item = Cell> {
        self.clues.size.cells().filter(|&cell| self.known[cell] != other[cell])
    }

    fn after(&self, input: &Input) -> Result<Known, Fault> {
        let (clues, anything) = (&*self.clues, self.clues.anything());
        let mut next = self.known.clone();
        let mut change = |cells: &[Cell], to: &dyn Fn(Cell, u8) -> u8| {
            cells
                .iter()
                .filter(|&&cell| !self.given.has(cell))
                .for_each(|&cell| next[cell] = to(cell, next[cell]));
        };
        let swap = |from, to| move |_, old| if old == from { to } else { old };
        let is_placed = |options: u8| options & EMPTY == 0;
        match (input, self.is_glass()) {
            (&Input::Erase { area }, false) => change(&self.inside(area)?, &swap(anything, EMPTY)),
            (&Input::Add { area, .. }, false) => change(&self.inside(area)?, &swap(EMPTY, anything)),
            (&Input::Mark { area, on: true }, false) => change(&self.inside(area)?, &swap(anything, BLOCK)),
            (&Input::Mark { area, on: false }, false) => change(&self.inside(area)?, &swap(BLOCK, anything)),
            (Input::ClearZeros, false) => {
                counted::zeros(clues, &self.known).ok_or_else(unchanged)?.apply(&mut next);
            }
            (&Input::Finish { wall, at }, false) => {
                let ready = clues.ray(wall, at).filter(|ray| self.line(ray).state == LineState::Ready);
                let step = ready.and_then(|ray| counted::finish(ray, &self.known));
                step.ok_or_else(|| msg!("deduce-line-undecided"))?.apply(&mut next);
            }
            (&Input::Erase { area }, true) => {
                change(&self.inside(area)?, &|_, old| if is_placed(old) { anything } else { old });
            }
            (&Input::Add { area, material }, true) => {
                let bit = clues.bit_of(material)?;
                change(&self.inside(area)?, &|_, old| if old & bit != 0 { bit } else { old });
            }
            (&Input::Paint { area, material }, true) => {
                let bit = clues.bit_of(material)?;
                change(&self.inside(area)?, &|_, old| if is_placed(old) { bit } else { old });
            }
            (&Input::Pencil { area, colours, on }, true) => {
                let pencil = |old| if on { old & !(colours & COLOURS) } else { old | colours & COLOURS };
                change(&self.inside(area)?, &|_, old| if is_placed(old) { old } else { pencil(old) });
            }
            (Input::Settle { deed, cells }, is_glass) => {
                cells.iter().try_for_each(|&cell| clues.size.check(cell))?;
                match (*deed, is_glass) {
                    (Deed::Reset, _) => change(cells, &|_, _| anything),
                    (Deed::Chisel, false) => change(cells, &swap(anything, EMPTY)),
                    (Deed::Keep, false) => change(cells, &swap(anything, BLOCK)),
                    (Deed::Place { colour }, true) => change(cells, &|_, _| colour.bit()),
                    (Deed::CrossOut { colour }, true) => {
                        change(cells, &|_, old| if is_placed(old) { old } else { old & !colour.bit() });
                    }
                    _ => return Err(no_such_tool()),
                }
            }
            (Input::Load { design }, is_glass) => {
                let loaded = clues.read(design)?;
                // Glass starts empty and a statue solid, so that is what an undecided cell looks like.
                let undecided = swap(if is_glass { EMPTY } else { BLOCK }, anything);
                change(&Vec::from_iter(clues.size.cells()), &|cell, _| undecided(cell, loaded[cell]));
                // A given cell cannot change, so a design that differs there must not pass for the answer.
                if let Some([x, y, z]) = self.given.cells().find(|&cell| loaded[cell] != self.known[cell]) {
                    return Err(msg!("deduce-design-given", x, y, z).into());
                }
            }
            (Input::Clear, _) => next = clues.start(),
            _ => return Err(no_such_tool()),
        }
        if !self.is_glass() {
            self.clear_reached(&mut next);
        }
        if next == self.known { Err(unchanged()) } else { Ok(next) }
    }

    /// Clears the rest of each line whose count a new mark has reached.
    fn clear_reached(&self, next: &mut Known) {
        let marked = CellSet::of(self.changed(next).filter(|&cell| next[cell] == BLOCK));
        let touched = self.clues.rays.iter().filter(|ray| ray.cells().any(|cell| marked.has(cell)));
        let ready = touched.filter(|ray| counted::state(ray, next) == LineState::Ready);
        let steps = Vec::from_iter(ready.filter_map(|ray| counted::finish(ray, next)));
        steps.iter().filter(|step| step.r#move.deed == Deed::Chisel).for_each(|step| step.apply(next));
    }

    fn inside(&self, Area { from, to, mirror }: Area) -> Result<Vec<Cell>, Fault> {
        let size = self.clues.size;
        size.check(from)?;
        size.check(to)?;
        let reflection = mirror.map(|axis| between(size.mirror(from, axis), size.mirror(to, axis)));
        Ok(between(from, to).chain(reflection.into_iter().flatten()).collect())
    }
}

pub(in crate::shadow) fn no_such_tool() -> Fault {
    msg!("deduce-no-such-tool").into()
}
