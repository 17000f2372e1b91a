//! Turns the cells that a finger crossed into a route that the thief can walk.

use super::{Cell, Router, Tile, museum::Museum, thief::Thief};
use crate::game::Stop;

/// About seventeen minutes of walking.
const LONGEST_ROUTE: usize = 4096;
/// A finger on a wall is taken to mean the floor beside it, unless that is this much out of the way.
const LONGEST_DETOUR: u32 = 2;

pub(super) fn route(museum: &Museum, thief: Thief, stroke: &[Cell], stop: Stop) -> Vec<Cell> {
    let mut pen = Pen { museum, steps: vec![thief], pinned: 0, router: None };
    for (index, &cell) in stroke.iter().enumerate() {
        if pen.steps.len() > LONGEST_ROUTE || stop() {
            break;
        }
        if index > 0 && stroke[index - 1] == cell { pen.wait() } else { pen.reach(cell) }
    }
    pen.steps[1..].iter().map(|step| step.at).collect()
}

struct Pen<'a> {
    museum: &'a Museum,
    /// The thief now, and after each tick.
    steps: Vec<Thief>,
    /// Tracing back stops at this step, the last wait or pick-up, so a route can leave a dead end.
    pinned: usize,
    /// For the cells that the route could enter when it was last needed.
    router: Option<(u64, Router)>,
}

impl Pen<'_> {
    fn tip(&self) -> Thief {
        self.steps[self.steps.len() - 1]
    }

    fn wait(&mut self) {
        if !self.tip().is_out(self.museum) {
            self.pinned = self.steps.len();
            self.steps.push(self.tip());
        }
    }

    fn reach(&mut self, finger: Cell) {
        let Some(path) = self.snap(finger) else { return };
        let back = (self.steps.len() - 1).checked_sub(path.len()).filter(|&back| back >= self.pinned);
        match back.filter(|&back| Some(&self.steps[back].at) == path.last()) {
            Some(back) => self.steps.truncate(back + 1),
            None => _ = path.into_iter().try_for_each(|cell| self.step(cell)),
        }
    }

    fn step(&mut self, cell: Cell) -> Option<()> {
        let (tip, last) = (self.tip(), self.steps.len() - 1);
        if last > self.pinned && self.steps[last - 1].at == cell {
            return self.steps.pop().map(drop);
        }
        let next = tip.moved(self.museum, cell).filter(|_| !tip.is_out(self.museum))?;
        // Tracing back through a door gives back its key.
        if (next.bag ^ tip.bag) & !self.museum.masks.doors != 0 {
            self.pinned = last + 1;
        }
        self.steps.push(next);
        Some(())
    }

    /// The path to the floor that the finger means.
    fn snap(&mut self, finger: Cell) -> Option<Vec<Cell>> {
        let (museum, tip) = (self.museum, self.tip());
        if tip.can_enter(museum, finger) {
            return self.bridge(finger);
        }
        let beside = finger.around(1).filter(|&cell| tip.can_enter(museum, cell));
        let paths = beside.filter_map(|cell| Some((cell, self.bridge(cell)?)));
        let direct =
            paths.filter(|(cell, path)| path.len() as u32 <= tip.at.manhattan(*cell) + LONGEST_DETOUR);
        direct.min_by_key(|(cell, path)| (cell.manhattan(finger), path.len())).map(|(_, path)| path)
    }

    fn bridge(&mut self, to: Cell) -> Option<Vec<Cell>> {
        let (museum, tip) = (self.museum, self.tip());
        if tip.at.manhattan(to) <= 1 {
            return Some(Vec::from_iter((tip.at != to).then_some(to)));
        }
        // An exit may be either end of a bridge but not its middle, where it would end the heist.
        let ends = |cell: Cell| {
            let is_exit = museum.tiles[cell] == Tile::Exit && tip.has(museum.masks.prizes);
            if is_exit { cell.neighbours().to_vec() } else { vec![cell] }
        };
        let (router, lasts) = (self.router(), ends(to));
        let pairs = ends(tip.at).into_iter().flat_map(|first| lasts.iter().map(move |&last| (first, last)));
        let paths = pairs.filter_map(|(first, last)| {
            let mut path = [vec![tip.at, first], router.path(first, last)?, vec![to]].concat();
            path.dedup();
            Some(path.split_off(1))
        });
        paths.min_by_key(Vec::len)
    }

    fn router(&mut self) -> &Router {
        let (museum, tip) = (self.museum, self.tip());
        let bag = tip.bag & !museum.masks.gems;
        self.router.take_if(|(built_for, _)| *built_for != bag);
        let is_open = |at| tip.can_enter(museum, at) && !Thief { at, ..tip }.is_out(museum);
        &self.router.get_or_insert_with(|| (bag, Router::over(museum.tiles.like(is_open)))).1
    }
}
