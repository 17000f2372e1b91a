//! Turns the cells that a finger crossed into a route that the thief can walk.

use super::{Cell, Heist, Router, Tile, museum::Museum, security::Security, thief::Thief};
use crate::game::Stop;

/// About seventeen minutes of walking.
const LONGEST_ROUTE: usize = 4096;
/// A finger on a wall is taken to mean the floor beside it, unless that is this much out of the way.
const LONGEST_DETOUR: u32 = 2;

/// The route from a position in which no throw is pending.
pub(super) fn route(heist: &Heist, stroke: &[Cell], stop: Stop) -> Vec<Cell> {
    let now =
        Step { thief: heist.thief, security: heist.security.clone(), is_doomed: false, is_pinned: true };
    let mut pen = Pen { museum: &heist.museum, steps: vec![now], router: None };
    for (index, &cell) in stroke.iter().enumerate() {
        if pen.steps.len() > LONGEST_ROUTE || stop() {
            break;
        }
        let is_hold = index > 0 && stroke[index - 1] == cell;
        let path = if is_hold { Some(vec![pen.tip().at]) } else { pen.snap(cell) };
        pen.draw(&path.unwrap_or_default());
    }
    pen.steps[1..].iter().map(|step| step.thief.at).collect()
}

struct Step {
    thief: Thief,
    security: Security,
    /// He is caught here or earlier.
    is_doomed: bool,
    /// Tracing back stops at a safe wait or pick-up, so that a route can leave a dead end.
    is_pinned: bool,
}

struct Pen<'a> {
    museum: &'a Museum,
    /// Now, and after each tick.
    steps: Vec<Step>,
    /// With the bag that it was built for, which decides the doors and the exit.
    router: Option<(u64, Router)>,
}

impl Pen<'_> {
    fn tip(&self) -> Thief {
        self.steps[self.steps.len() - 1].thief
    }

    fn draw(&mut self, path: &[Cell]) {
        if path.last().is_some_and(|&end| self.trace_back(end, path.len())) {
            return;
        }
        for &cell in path {
            if !self.trace_back(cell, 1) && self.step(cell).is_none() {
                break;
            }
        }
    }

    /// Shortens the route if it was at `cell` just `moves` moves ago, and no pin is in the way.
    fn trace_back(&mut self, cell: Cell, moves: usize) -> bool {
        let loose = (1..self.steps.len()).rev().take_while(|&index| !self.steps[index].is_pinned);
        let mut moved = loose.filter(|&index| self.steps[index].thief.at != self.steps[index - 1].thief.at);
        let length = moved.nth(moves - 1).filter(|&index| self.steps[index - 1].thief.at == cell);
        length.map(|length| self.steps.truncate(length)).is_some()
    }

    fn step(&mut self, cell: Cell) -> Option<()> {
        let (museum, last) = (self.museum, self.steps.last()?);
        let thief = last.thief.moved(museum, cell).filter(|_| !last.thief.is_out(museum))?;
        let security = last.security.next(museum, None);
        let is_doomed =
            last.is_doomed || security.capture(museum, &last.security, last.thief.at, cell).is_some();
        // Tracing back through a door gives back its key.
        let picks_up = (thief.bag ^ last.thief.bag) & !museum.masks.doors != 0;
        let is_pinned = !is_doomed && (picks_up || cell == last.thief.at);
        self.steps.push(Step { thief, security, is_doomed, is_pinned });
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
