//! The eraser, which takes one layer at a time, so that whatever lies under it is kept.

use std::collections::HashSet;

use super::Blueprint;
use crate::{
    game::Fault,
    heist::{Cell, Tile, Watcher, museum::Museum, watchers::interface::Layer},
};

impl Blueprint {
    pub(super) fn erase(&mut self, cells: &[Cell]) -> Result<(), Fault> {
        let (museum, _) = self.survey();
        let has_tiles = cells.iter().any(|&cell| self.tiles.holds(cell, |tile| tile != Tile::Floor));
        let mut met = self.watchers_met(&museum, cells, has_tiles);
        let top = met.iter().map(|&(layer, _)| layer).min().unwrap_or(Layer::Area);
        met.retain(|&(layer, _)| layer == top);

        if top == Layer::Area && has_tiles {
            self.paint(Tile::Floor, cells);
        } else if top < Layer::Area || !self.erase_alarm_rounds(&museum, cells) {
            met.into_iter().rev().try_for_each(|(_, id)| self.rest.remove_watcher(id))?;
        }
        Ok(())
    }

    fn watchers_met(&self, museum: &Museum, cells: &[Cell], has_tiles: bool) -> Vec<(Layer, Watcher)> {
        let all = Vec::from_iter(self.rest.watchers().map(|(id, settings)| {
            (settings.get().layer(), id, cells.iter().any(|&cell| settings.get().covers(cell)))
        }));
        let has_things = has_tiles
            || all
                .iter()
                .any(|&(layer, _, is_met)| is_met && matches!(layer, Layer::Figure | Layer::Fitting));
        let met = all.into_iter().zip(&museum.watchers).filter_map(|((layer, id, is_met), (_, watcher))| {
            let patrol = watcher.patrol().into_iter().flatten();
            let crossed = HashSet::<_>::from_iter(patrol.filter(|cell| cells.contains(cell)));
            // A stroke that meets a patrol in only one cell may be meant for what lies there.
            (is_met || crossed.len() > usize::from(has_things)).then_some((layer, id))
        });
        met.collect()
    }

    /// Says whether there were any.
    fn erase_alarm_rounds(&mut self, museum: &Museum, cells: &[Cell]) -> bool {
        let mut has_erased = false;
        for (guard, round) in self.rest.guards.iter_mut().zip(museum.alarm_patrols()) {
            if round.iter().any(|cell| cells.contains(cell)) {
                guard.alarm = None;
                has_erased = true;
            }
        }
        has_erased
    }
}
