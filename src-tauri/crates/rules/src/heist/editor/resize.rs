//! Changes a map's size without losing anything that was placed on it.

use caper_messages::msg;

use super::Blueprint;
use crate::{
    game::Fault,
    heist::{Cell, Level, Tile, check, level::SHORTEST_SIDE, space::Grid},
};

impl Blueprint {
    /// Resizes in a row all start from the same map, so going back also brings back its walls.
    pub(super) fn resize(&mut self, width: u8, height: u8) -> Result<(), Fault> {
        check::size(width.into(), height.into())?;
        if width.min(height) < SHORTEST_SIDE {
            return Err(msg!("heist-edit-too-small", least = SHORTEST_SIDE).into());
        }
        let (old, mut rest) = self.unresized.clone().unwrap_or((self.tiles.clone(), self.rest.clone()));
        let unresized = Some((old.clone(), rest.clone()));

        let is_plain = |cell: &Cell| old[*cell] == Tile::Floor || old[*cell].is_solid();
        let mut placed = Vec::from_iter(old.cells().filter(|cell| !is_plain(cell)));
        placed.extend(anchors(&mut rest).map(|cell| *cell));
        let column = |x| Vec::from_iter((0..old.height).map(|y| old[Cell(x, y)]));
        let row = |y| Vec::from_iter((0..old.width).map(|x| old[Cell(x, y)]));
        let columns = sources(old.width, width, column, |x| placed.iter().any(|cell| cell.0 == x))?;
        let rows = sources(old.height, height, row, |y| placed.iter().any(|cell| cell.1 == y))?;

        let (width, height) = (i16::from(width), i16::from(height));
        self.tiles = Grid::new(width, height, |Cell(x, y)| match (columns[x as usize], rows[y as usize]) {
            (Some(x), Some(y)) => old[Cell(x, y)],
            _ if x == 0 || y == 0 || x == width - 1 || y == height - 1 => Tile::Wall,
            _ => Tile::Floor,
        });
        for cell in anchors(&mut rest) {
            *cell = Cell(moved(&columns, cell.0), moved(&rows, cell.1));
        }
        self.rest =
            Level { coins: self.rest.coins, setting: self.rest.setting, prize: self.rest.prize, ..rest };
        self.unresized = unresized;
        Ok(())
    }
}

fn anchors(level: &mut Level) -> impl Iterator<Item = &mut Cell> {
    level.watchers_mut().flat_map(|watcher| watcher.anchors())
}

/// For each row or column of the new map, the old one that it copies, unless it is new floor.
fn sources(
    old: i16,
    new: u8,
    line: impl Fn(i16) -> Vec<Tile>,
    is_used: impl Fn(i16) -> bool,
) -> Result<Vec<Option<i16>>, Fault> {
    let (last, excess) = (old - 1, old - i16::from(new));
    if excess <= 0 {
        return Ok((0..last).map(Some).chain((excess..0).map(|_| None)).chain([Some(last)]).collect());
    }
    let walls_lost = |at: i16| match line(at) {
        tiles if tiles == line(at - 1) => 0,
        tiles => tiles.into_iter().filter(|tile| tile.is_solid()).count(),
    };
    let mut spare = Vec::from_iter((1..last).rev().filter(|&at| !is_used(at)));
    spare.sort_by_cached_key(|&at| walls_lost(at));
    let dropped = spare.get(..excess as usize).ok_or_else(|| {
        let least = old as usize - spare.len();
        msg!("heist-edit-no-room", least)
    })?;
    Ok((0..old).filter(|at| !dropped.contains(at)).map(Some).collect())
}

/// Where an old row or column has gone. A place that was off the map stays as it was.
fn moved(sources: &[Option<i16>], old: i16) -> i16 {
    sources.iter().position(|&source| source == Some(old)).map_or(old, |at| at as i16)
}
