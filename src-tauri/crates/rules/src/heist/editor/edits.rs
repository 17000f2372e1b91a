//! What each edit does to a draft.

use std::collections::HashSet;

use super::{Blueprint, Edit};
use crate::{
    game::Fault,
    heist::{Camera, Cell, Facing, Guard, Laser, Tile, Watcher, check},
};

impl Blueprint {
    pub(super) fn edit(&mut self, edit: &Edit) -> Result<(), Fault> {
        match *edit {
            Edit::Paint { tile, ref cells } => self.paint(tile, cells),
            Edit::Erase { ref cells } => self.erase(cells),
            Edit::Guard { ref stroke } => self.post_guard(stroke)?,
            Edit::Camera { at } => self.hang_camera(at)?,
            Edit::Laser { from, to } => self.add_laser(from, to)?,
            Edit::SetGuard { index, ref guard } => {
                check::count(guard.stops.len().max(guard.looks.len()), "stops or looks")?;
                *existing(&mut self.rest.guards, index)? = guard.clone();
            }
            Edit::SetCamera { index, ref camera } => {
                check::count(camera.looks.len(), "looks")?;
                *existing(&mut self.rest.cameras, index)? = camera.clone();
            }
            Edit::SetLaser { index, ref laser } => *existing(&mut self.rest.lasers, index)? = laser.clone(),
            Edit::Remove { watcher: Watcher::Guard(index) } => remove(&mut self.rest.guards, index)?,
            Edit::Remove { watcher: Watcher::Camera(index) } => remove(&mut self.rest.cameras, index)?,
            Edit::Remove { watcher: Watcher::Laser(index) } => remove(&mut self.rest.lasers, index)?,
            Edit::Coins { coins } => self.rest.coins = coins,
            Edit::Resize { width, height } => self.resize(width, height)?,
        }
        if !matches!(edit, Edit::Resize { .. } | Edit::Coins { .. }) {
            self.unresized = None;
        }
        Ok(())
    }

    fn paint(&mut self, tile: Tile, cells: &[Cell]) {
        let mut cells = Vec::from_iter(cells.iter().copied().filter(|&cell| self.tiles.get(cell).is_some()));
        if let (Tile::Start, Some(&last)) = (tile, cells.last()) {
            cells = vec![last];
            let old = Vec::from_iter(self.tiles.cells().filter(|&cell| self.tiles[cell] == Tile::Start));
            self.paint(Tile::Floor, &old);
        }
        cells.into_iter().for_each(|cell| self.tiles[cell] = tile);
    }

    fn erase(&mut self, cells: &[Cell]) {
        let before = self.rest.clone();
        let is_bare = !cells.iter().any(|&cell| self.holds(cell, |tile| tile != Tile::Floor));
        // A stroke that meets a patrol in only one cell may be meant for what lies there.
        let is_rubbed_out = |patrol: Vec<Cell>| {
            let met = HashSet::<_>::from_iter(patrol.iter().filter(|cell| cells.contains(cell)));
            met.len() > usize::from(!is_bare) || patrol.first().is_some_and(|post| met.contains(post))
        };
        let mut verdicts = self.patrols(&self.survey().0).into_iter().map(is_rubbed_out);
        self.rest.guards.retain(|_| verdicts.next() == Some(false));
        self.rest.cameras.retain(|camera| !cells.contains(&camera.at));
        self.rest.lasers.retain(|laser| !cells.iter().any(|&cell| laser.crosses(cell)));
        if self.rest == before {
            self.paint(Tile::Floor, cells);
        }
    }

    fn holds(&self, cell: Cell, test: fn(Tile) -> bool) -> bool {
        self.tiles.get(cell).is_some_and(|&tile| test(tile))
    }

    /// The direction with the most floor ahead.
    fn best_view(&self, from: Cell) -> Facing {
        let depth = |&facing: &Facing| {
            let ahead = std::iter::successors(Some(from.step(facing)), |cell| Some(cell.step(facing)));
            ahead.take_while(|&cell| self.holds(cell, Tile::is_open)).count()
        };
        Facing::STRAIGHT.into_iter().max_by_key(depth).unwrap_or(Facing::S)
    }

    fn post_guard(&mut self, stroke: &[Cell]) -> Result<(), Fault> {
        let mut cells =
            Vec::from_iter(stroke.iter().copied().filter(|&cell| self.holds(cell, Tile::is_open)));
        cells.dedup();
        let &post = cells.first().ok_or_else(|| Fault::new("A guard needs open floor to stand on."))?;
        let index = self.rest.guards.iter().position(|guard| guard.stops.first() == Some(&post));
        let old = index.map(|index| &self.rest.guards[index]);
        let guard = match (cells.len(), old) {
            (1, Some(old)) if old.stops.len() == 1 => Guard { looks: turned(&old.looks), ..old.clone() },
            (1, Some(old)) => old.clone(),
            (1, None) => Guard::standing(post, vec![self.best_view(post)]),
            _ => Guard {
                sight: old.map_or(Guard::USUAL_SIGHT, |old| old.sight),
                ..Guard::patrolling(stops(cells))
            },
        };
        check::count(guard.stops.len(), "turns in that patrol")?;
        match index {
            Some(index) => self.rest.guards[index] = guard,
            None => add(&mut self.rest.guards, guard, "guards")?,
        }
        Ok(())
    }

    fn hang_camera(&mut self, at: Cell) -> Result<(), Fault> {
        if let Some(camera) = self.rest.cameras.iter_mut().find(|camera| camera.at == at) {
            camera.looks = turned(&camera.looks);
            return Ok(());
        }
        self.tiles.get(at).ok_or_else(|| Fault::new("That is outside the map."))?;
        let camera = Camera::sweeping(at, self.best_view(at));
        add(&mut self.rest.cameras, camera, "cameras")
    }

    fn add_laser(&mut self, from: Cell, to: Cell) -> Result<(), Fault> {
        let (right, down) = from.offset_to(to);
        let end = if right.abs() >= down.abs() { Cell(to.0, from.1) } else { Cell(from.0, to.1) };
        let is_clear = |cell: &Cell| self.holds(*cell, |tile| tile != Tile::Wall);
        let mut beam =
            Laser::between(from, end).cells().skip_while(|cell| !is_clear(cell)).take_while(is_clear);
        let first = beam.next().ok_or_else(|| Fault::new("A laser needs some floor to cross."))?;
        let laser = Laser::between(first, beam.last().unwrap_or(first));
        add(&mut self.rest.lasers, laser, "lasers")
    }
}

/// The corners of a stroke, there and back unless it closes a loop.
fn stops(mut cells: Vec<Cell>) -> Vec<Cell> {
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    if first.manhattan(last) > 1 {
        let back = Vec::from_iter(cells.iter().rev().skip(1).copied());
        cells.extend(back);
    } else if first != last {
        cells.push(first);
    }
    let turns =
        cells.windows(3).filter(|run| Facing::towards(run[0], run[1]) != Facing::towards(run[1], run[2]));
    std::iter::once(first).chain(turns.map(|run| run[1])).collect()
}

fn turned(looks: &[Facing]) -> Vec<Facing> {
    looks.iter().map(|facing| facing.turned(2)).collect()
}

fn add<T>(items: &mut Vec<T>, item: T, kind: &str) -> Result<(), Fault> {
    check::count(items.len() + 1, kind).map(|()| items.push(item))
}

fn existing<T>(items: &mut [T], index: usize) -> Result<&mut T, Fault> {
    items.get_mut(index).ok_or_else(|| Fault::new("That is not on the map any more."))
}

fn remove<T>(items: &mut Vec<T>, index: usize) -> Result<(), Fault> {
    existing(items, index)?;
    items.remove(index);
    Ok(())
}
