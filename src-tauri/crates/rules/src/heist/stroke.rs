//! Turns the cells that a finger crossed into a route that the thief can walk.

use super::{
    Cell, Heist, Router, Tile,
    crew::Crew,
    museum::Museum,
    security::{Security, Stir},
    thief::Thief,
};
use crate::game::Stop;

/// About seventeen minutes of walking.
const LONGEST_ROUTE: usize = 4096;
/// A finger on a wall is taken to mean the floor beside it, unless that is this much out of the way.
const LONGEST_DETOUR: u32 = 2;

/// The route from a position in which no throw is pending.
pub(super) fn route(heist: &Heist, stroke: &[Cell], stop: Stop) -> Vec<Cell> {
    let (crew, security, fled) = (heist.crew, heist.security.clone(), heist.fled);
    let now = Step { crew, security, fled, is_doomed: false, is_pinned: true };
    let mut pen = Pen { museum: &heist.museum, steps: vec![now], router: None };
    for (index, &cell) in stroke.iter().enumerate() {
        if pen.steps.len() > LONGEST_ROUTE || stop() {
            break;
        }
        let is_hold = index > 0 && stroke[index - 1] == cell;
        let path = if is_hold { Some(vec![pen.tip().at]) } else { pen.snap(cell) };
        pen.draw(&path.unwrap_or_default());
    }
    pen.steps[1..].iter().map(|step| step.crew.thief.at).collect()
}

struct Step {
    crew: Crew,
    security: Security,
    fled: Option<u32>,
    /// He is caught or out of time, here or earlier.
    is_doomed: bool,
    /// Tracing back stops at a safe wait, pick-up or switch, so that a route can leave a dead end.
    /// It also stops wherever a dog gives chase, so that the thief can double back.
    is_pinned: bool,
}

struct Pen<'a> {
    museum: &'a Museum,
    /// Now, and after each tick.
    steps: Vec<Step>,
    /// With the bag and the shut shutters that it was built for. The bag decides the doors and the exit.
    router: Option<([u64; 2], Router)>,
}

impl Pen<'_> {
    fn last(&self) -> &Step {
        &self.steps[self.steps.len() - 1]
    }

    fn tip(&self) -> Thief {
        self.last().crew.thief
    }

    fn can_enter(&self, cell: Cell) -> bool {
        self.tip().can_enter(self.museum, cell) && !self.last().security.is_shut(self.museum, cell)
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
        let at = |index: usize| self.steps[index].crew.thief.at;
        let mut moved = loose.filter(|&index| at(index) != at(index - 1));
        let length = moved.nth(moves - 1).filter(|&index| at(index - 1) == cell);
        length.map(|length| self.steps.truncate(length)).is_some()
    }

    fn step(&mut self, cell: Cell) -> Option<()> {
        let (museum, last) = (self.museum, self.last());
        let before = last.crew.thief;
        let crew = last.crew.moved(museum, &last.security, cell).filter(|_| !before.is_out(museum))?;
        let security = last.security.next(museum, &Stir::of(museum, last.crew, crew, None));
        let fled = museum.fled_after(last.fled, crew.thief);
        let is_doomed = last.is_doomed
            || museum.is_late(fled)
            || security.capture(museum, &last.security, before.at, crew).is_some();
        // Tracing back through a door gives back its key.
        let picks_up = (crew.thief.bag ^ before.bag) & !(museum.masks.doors | museum.masks.pass) != 0;
        let switches = museum.fittings.lever_at(cell).is_some() || museum.fittings.has_plate(cell);
        let leads_dog = security.hounds.iter().chain(&last.security.hounds).any(|hound| hound.is_awake());
        let is_pinned = !is_doomed && (picks_up || switches || leads_dog || cell == before.at);
        self.steps.push(Step { crew, security, fled, is_doomed, is_pinned });
        Some(())
    }

    /// The path to the floor that the finger means.
    fn snap(&mut self, finger: Cell) -> Option<Vec<Cell>> {
        let tip = self.tip();
        if self.can_enter(finger) {
            return self.bridge(finger);
        }
        let beside = Vec::from_iter(finger.around(1).filter(|&cell| self.can_enter(cell)));
        let paths = beside.into_iter().filter_map(|cell| Some((cell, self.bridge(cell)?)));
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
        let key = [tip.bag & !museum.masks.gems, self.last().security.mains.shut];
        let router = self.router.take().filter(|(built_for, _)| *built_for == key).unwrap_or_else(|| {
            let is_open = |at| self.can_enter(at) && !Thief { at, ..tip }.is_out(museum);
            (key, Router::over(museum.tiles.like(is_open)))
        });
        &self.router.insert(router).1
    }
}
