//! Which mechanics a level has, and what is left of it without one.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};
use ts_rs::TS;

use super::{Cell, Circuit, Level, Tile};

/// Something that a level may be built round.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS, EnumString, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[ts(rename = "HeistMechanic")]
#[non_exhaustive]
pub enum Mechanic {
    /// Levers and plates.
    Switch,
    /// An alarm that the prize sets off.
    Alarm,
    /// A dog.
    Dog,
    /// A second thief.
    Partner,
    /// Coins to throw. Any level may have them, so [`Level::mechanics`] leaves them out.
    Coin,
}

impl Level {
    /// What it has beyond guards, cameras, lasers, keys and coins.
    pub fn mechanics(&self) -> Vec<Mechanic> {
        let has = |mechanic: &Mechanic| match mechanic {
            Mechanic::Switch => !(self.levers.is_empty() && self.plates.is_empty()),
            Mechanic::Alarm => !self.alarms.is_empty(),
            Mechanic::Dog => !self.dogs.is_empty(),
            Mechanic::Partner => self.has_tile(Tile::Partner),
            Mechanic::Coin => false,
        };
        Mechanic::VARIANTS.iter().copied().filter(has).collect()
    }

    /// The same level where no switch responds, the alarm never rings, or there is no dog, partner or coin.
    pub fn without(&self, mechanic: Mechanic) -> Self {
        let mut level = self.clone();
        match mechanic {
            Mechanic::Switch => {
                level.levers.clear();
                // A dead plate is still a place to pass the turn.
                let plates = Vec::from_iter(level.plates.drain(..).map(|plate| plate.at));
                level.replace_tiles(Tile::Floor, Tile::Post, |cell| plates.contains(&cell));
                level.cut(|circuit| circuit != Circuit::Alarm);
            }
            Mechanic::Alarm => {
                level.alarms.clear();
                level.guards.iter_mut().for_each(|guard| guard.alarm = None);
                level.cut(|circuit| circuit == Circuit::Alarm);
            }
            Mechanic::Dog => level.dogs.clear(),
            Mechanic::Partner => level.replace_tiles(Tile::Partner, Tile::Floor, |_| true),
            Mechanic::Coin => level.coins = 0,
        }
        level
    }

    /// Whether the first version of the rules can play it.
    pub(super) fn fits_first_rules(&self) -> bool {
        self.mechanics().is_empty()
            && self.shutters.is_empty()
            && self.blackouts.is_empty()
            && !self.has_tile(Tile::Post)
            && (self.pass, self.getaway) == (None, None)
    }

    /// Whether it has a plinth with a prize on it.
    pub fn has_prize(&self) -> bool {
        self.has_tile(Tile::Prize)
    }

    fn has_tile(&self, tile: Tile) -> bool {
        self.rows.iter().any(|row| row.contains(tile.symbol()))
    }

    pub(super) fn replace_tiles(&mut self, old: Tile, new: Tile, is_chosen: impl Fn(Cell) -> bool) {
        for (y, row) in (0..).zip(&mut self.rows) {
            let replaced = |(x, symbol)| {
                if symbol == old.symbol() && is_chosen(Cell(x, y)) { new.symbol() } else { symbol }
            };
            *row = (0..).zip(row.chars()).map(replaced).collect();
        }
    }

    /// Leaves all that is wired as it is while these circuits are dead.
    fn cut(&mut self, is_dead: impl Fn(Circuit) -> bool) {
        let ids = Vec::from_iter(self.watchers().map(|(id, _)| id));
        let mut idle = Vec::new();
        for (id, watcher) in ids.into_iter().zip(self.watchers_mut()) {
            let Some(wiring) = watcher.wiring_mut() else { continue };
            wiring.unless.take_if(|circuit| is_dead(*circuit));
            idle.extend(wiring.when.is_some_and(&is_dead).then_some(id));
        }
        idle.into_iter().rev().for_each(|id| self.remove_watcher(id).expect("it was just listed"));
    }
}
