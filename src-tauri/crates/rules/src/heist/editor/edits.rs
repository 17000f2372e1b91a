//! What each edit does to a draft.

use super::{Blueprint, Edit};
use crate::{
    game::Fault,
    heist::{Camera, Cell, Facing, Guard, Laser, Tile, Watcher, check, space::Grid},
};

const SHORTEST_SIDE: u8 = 3;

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
        self.rest.guards.retain(|guard| !guard.stops.first().is_some_and(|post| cells.contains(post)));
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

    fn resize(&mut self, width: u8, height: u8) -> Result<(), Fault> {
        check::size(width.into(), height.into())?;
        if width.min(height) < SHORTEST_SIDE {
            return Err(Fault(format!("A map needs at least {SHORTEST_SIDE} cells a side.")));
        }
        // A column or row of the new map copies one of the old, unless it is new floor.
        let source = |at: i16, new: u8, old: i16| match at {
            _ if at == i16::from(new) - 1 => Some(old - 1),
            _ => (at < old - 1).then_some(at),
        };
        let old = &self.tiles;
        let tiles = Grid::new(width.into(), height.into(), |Cell(x, y)| {
            match (source(x, width, old.width), source(y, height, old.height)) {
                (Some(x), Some(y)) => old[Cell(x, y)],
                _ if x == 0 || y == 0 || x == i16::from(width) - 1 || y == i16::from(height) - 1 => {
                    Tile::Wall
                }
                _ => Tile::Floor,
            }
        });
        // What fell off the map could not be touched again.
        let is_kept = |cell: &Cell| tiles.get(*cell).is_some();
        self.rest.guards.retain(|guard| guard.stops.first().is_some_and(is_kept));
        self.rest.cameras.retain(|camera| is_kept(&camera.at));
        self.rest.lasers.retain(|laser| is_kept(&laser.from));
        self.tiles = tiles;
        Ok(())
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
