//! What each edit does to a draft.

use std::collections::HashSet;

use super::{Blueprint, Edit};
use crate::{
    game::Fault,
    heist::{Cell, Tile, WatcherKind, WatcherSettings, check},
};

impl Blueprint {
    pub(super) fn edit(&mut self, edit: &Edit) -> Result<(), Fault> {
        use WatcherSettings::{Camera, Guard, Laser};
        match *edit {
            Edit::Paint { tile, ref cells } => self.paint(tile, cells),
            Edit::Erase { ref cells } => self.erase(cells)?,
            Edit::Place { kind, ref stroke } => self.place(kind, stroke)?,
            Edit::Set { index, ref watcher } => self.rest.set_watcher(index, watcher.clone())?,
            Edit::Remove { watcher } => self.rest.remove_watcher(watcher)?,
            Edit::Guard { ref stroke } => self.place(WatcherKind::Guard, stroke)?,
            Edit::Camera { at } => self.place(WatcherKind::Camera, &[at])?,
            Edit::Laser { from, to } => self.place(WatcherKind::Laser, &[from, to])?,
            Edit::SetGuard { index, ref guard } => self.rest.set_watcher(index, Guard(guard.clone()))?,
            Edit::SetCamera { index, ref camera } => self.rest.set_watcher(index, Camera(camera.clone()))?,
            Edit::SetLaser { index, ref laser } => self.rest.set_watcher(index, Laser(laser.clone()))?,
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
        if let (Tile::Start | Tile::Partner, Some(&last)) = (tile, cells.last()) {
            cells = vec![last];
            let old = Vec::from_iter(self.tiles.cells().filter(|&cell| self.tiles[cell] == tile));
            self.paint(Tile::Floor, &old);
        }
        cells.into_iter().for_each(|cell| self.tiles[cell] = tile);
    }

    fn erase(&mut self, cells: &[Cell]) -> Result<(), Fault> {
        let is_bare = !cells.iter().any(|&cell| self.tiles.holds(cell, |tile| tile != Tile::Floor));
        let mut erased = Vec::new();
        for ((id, settings), (_, watcher)) in self.rest.watchers().zip(self.survey().0.watchers) {
            let patrol = watcher.patrol().into_iter().flatten();
            let met = HashSet::<_>::from_iter(patrol.filter(|cell| cells.contains(cell)));
            // A stroke that meets a patrol in only one cell may be meant for what lies there.
            if met.len() > usize::from(!is_bare) || cells.iter().any(|&cell| settings.get().covers(cell)) {
                erased.push(id);
            }
        }
        if erased.is_empty() {
            self.paint(Tile::Floor, cells);
        }
        erased.into_iter().rev().try_for_each(|id| self.rest.remove_watcher(id))
    }

    fn place(&mut self, kind: WatcherKind, stroke: &[Cell]) -> Result<(), Fault> {
        let mut placed = self.rest.clone();
        let list = placed.list_mut(kind);
        list.place(&self.tiles, stroke)?;
        check::count(list.count(), kind.into())?;
        self.rest = placed;
        Ok(())
    }
}
