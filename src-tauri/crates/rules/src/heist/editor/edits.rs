//! What each edit does to a draft.

use super::{Blueprint, Edit};
use crate::{
    game::Fault,
    heist::{
        Cell, Guard, Level, Look, Tile, WatcherKind, WatcherSettings, check,
        watchers::interface::{Layer, existing},
    },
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
            Edit::AlarmRound { index, ref stroke } => self.draw_alarm_round(index, stroke)?,
            Edit::Look { look: Look { setting, prize } } => {
                (self.rest.setting, self.rest.prize) = (Some(setting), Some(prize));
            }
        }
        if !matches!(edit, Edit::Resize { .. } | Edit::Coins { .. } | Edit::Look { .. }) {
            self.unresized = None;
        }
        Ok(())
    }

    pub(super) fn paint(&mut self, tile: Tile, cells: &[Cell]) {
        let mut cells = Vec::from_iter(cells.iter().copied().filter(|&cell| self.tiles.get(cell).is_some()));
        if let (Tile::Start | Tile::Partner, Some(&last)) = (tile, cells.last()) {
            cells = vec![last];
            let old = Vec::from_iter(self.tiles.cells().filter(|&cell| self.tiles[cell] == tile));
            self.paint(Tile::Floor, &old);
        }
        cells.into_iter().for_each(|cell| self.tiles[cell] = tile);
    }

    fn place(&mut self, kind: WatcherKind, stroke: &[Cell]) -> Result<(), Fault> {
        let mut placed = self.rest.clone();
        let list = placed.list_mut(kind);
        list.place(&self.tiles, stroke)?;
        check::count(list.count(), kind.into())?;
        if let Some(&at) = stroke.last() {
            keep_one_fitting(&mut placed, kind, at)?;
        }
        self.rest = placed;
        Ok(())
    }

    fn draw_alarm_round(&mut self, index: usize, stroke: &[Cell]) -> Result<(), Fault> {
        let round = Guard::drawn(&self.tiles, stroke)?.into();
        existing(&mut self.rest.guards, index)?.alarm = Some(round);
        Ok(())
    }
}

/// If a fitting of this kind is on `cell`, removes those of other kinds from under it.
fn keep_one_fitting(level: &mut Level, kind: WatcherKind, cell: Cell) -> Result<(), Fault> {
    let (kept, others): (Vec<_>, Vec<_>) = level
        .watchers()
        .filter(|(_, settings)| settings.get().layer() == Layer::Fitting && settings.get().covers(cell))
        .map(|(id, _)| id)
        .partition(|id| id.kind_and_index().0 == kind);
    if kept.is_empty() {
        return Ok(());
    }
    others.into_iter().rev().try_for_each(|id| level.remove_watcher(id))
}
