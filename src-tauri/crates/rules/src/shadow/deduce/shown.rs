//! What the page is shown of a position: the scene, the view, and the events that lead to it.

use super::{
    clues::Ray,
    counted, glass,
    grid::{BLOCK, COLOURS, CellSet, EMPTY},
    position::Position,
    wire::{Figure, Line, LineState, Pencilled, Sheet},
};
use crate::shadow::{Blocks, Cell, Event, Scene, View, Wall};

impl Position {
    pub(super) fn line(&self, ray: &Ray) -> Line {
        let state = if self.is_glass() { glass::state } else { counted::state };
        Line { wall: ray.wall, at: ray.at, clue: ray.clue, state: state(ray, &self.known) }
    }

    fn is_marked(&self, cell: Cell) -> bool {
        !self.is_glass() && self.known[cell] == BLOCK
    }

    fn crossed(&self, cell: Cell) -> u8 {
        let is_pencilled = self.is_glass() && self.known[cell] & EMPTY != 0 && !self.given.has(cell);
        if is_pencilled { COLOURS & !self.known[cell] } else { 0 }
    }

    fn pencilled(&self, cells: &[Cell]) -> impl Iterator<Item = Pencilled> {
        let group = |crossed| Pencilled {
            crossed,
            cells: cells.iter().copied().filter(|&cell| self.crossed(cell) == crossed).collect(),
        };
        (0..=COLOURS).map(group).filter(|group| !group.cells.is_empty())
    }

    fn figure(&self) -> Option<Figure> {
        let unnamed = || Figure { name: String::new(), story: String::new(), design: self.design() };
        self.is_won().then(|| self.clues.figure.clone().unwrap_or_else(unnamed))
    }

    pub fn scene(&self) -> Scene {
        let cells = || self.clues.size.cells();
        let sheet = Sheet {
            variety: self.clues.variety,
            lines: self.clues.rays.iter().map(|ray| self.line(ray)).collect(),
            marked: cells().filter(|&cell| self.is_marked(cell)).collect(),
            pencilled: self
                .pencilled(&Vec::from_iter(cells().filter(|&cell| self.crossed(cell) != 0)))
                .collect(),
            given: self.given.cells().collect(),
            stock: self.is_glass().then_some(self.clues.stock),
            figure: self.figure(),
        };
        Scene {
            design: self.design(),
            walls: Wall::ALL.to_vec(),
            patches: Vec::new(),
            goals: None,
            impossible: Vec::new(),
            sheet: Some(Box::new(sheet)),
        }
    }

    pub fn view(&self) -> View {
        let states = Vec::from_iter(self.clues.rays.iter().map(|ray| self.line(ray).state));
        let count =
            |wanted: &[LineState]| states.iter().filter(|state| wanted.contains(state)).count() as u32;
        let (stock, placed) = (self.clues.stock, self.clues.glass_in(&self.known));
        View {
            blocks: self.known.cells_where(|options| self.clues.block(options).is_some()).count() as u32,
            missing: if self.is_won() { 0 } else { count(&[LineState::Open, LineState::Ready]) },
            stray: count(&[LineState::Broken]),
            stock: self
                .is_glass()
                .then(|| [0, 1, 2].map(|tint| i32::from(stock[tint]) - i32::from(placed[tint]))),
        }
    }

    /// The events that lead here from `other`, unless a figure has to be hidden again.
    pub fn changes_from(&self, other: &Self) -> Option<Vec<Event>> {
        if other.is_won() {
            return None;
        }
        let changed = Vec::from_iter(self.changed(&other.known));
        let those = |is_wanted: &dyn Fn(Cell) -> bool| {
            Vec::from_iter(changed.iter().copied().filter(|&c| is_wanted(c)))
        };
        let (mut added, mut painted, mut erased) = (Vec::new(), Vec::new(), Vec::new());
        for &cell in &changed {
            match [other, self].map(|position| self.clues.block(position.known[cell])) {
                [None, Some(new)] => added.push((cell, new)),
                [Some(old), Some(new)] if old != new => painted.push((cell, new)),
                [Some(_), None] => erased.push(cell),
                _ => {}
            }
        }
        let mut events = Vec::from_iter(Blocks::group(added).into_iter().map(Event::Added));
        events.extend(Blocks::group(painted).into_iter().map(Event::Painted));
        for on in [false, true] {
            let cells = those(&|cell| self.is_marked(cell) == on && other.is_marked(cell) != on);
            events.extend((!cells.is_empty()).then_some(Event::Marked { cells, on }));
        }
        events.extend((!erased.is_empty()).then_some(Event::Erased { cells: erased }));
        events.extend(
            self.pencilled(&those(&|cell| self.crossed(cell) != other.crossed(cell))).map(Event::Pencilled),
        );

        let changed = CellSet::of(changed);
        let touched = self.clues.rays.iter().filter(|ray| ray.cells().any(|cell| changed.has(cell)));
        let lines = Vec::from_iter(
            touched.filter_map(|ray| Some(self.line(ray)).filter(|&new| new != other.line(ray))),
        );
        events.extend((!lines.is_empty()).then_some(Event::Lines { lines }));
        events.extend(self.figure().map(|figure| Event::Revealed { figure }));
        Some(events)
    }
}
