//! A level as it is stored and shared.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, Setting, space::Grid, watchers};
use crate::jobs::Prize;

/// The editor makes no smaller map.
pub(crate) const SHORTEST_SIDE: u8 = 3;
pub(crate) const LONGEST_SIDE: usize = 128;
/// The limit on each kind of watcher, on a patrol's stops and on a list of looks.
pub(super) const MOST_OF_A_KIND: usize = 64;
pub(crate) const SIGHT: RangeInclusive<u8> = 1..=12;

/// A museum and all that is in it.
///
/// Its JSON is its identity, so a new field must be left out of it while it is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// The map from the top, a [`Tile`]'s symbol for each cell.
    pub rows: Vec<String>,
    /// The guards.
    #[serde(default)]
    pub guards: Vec<watchers::Guard>,
    /// The cameras.
    #[serde(default)]
    pub cameras: Vec<watchers::Camera>,
    /// The lasers.
    #[serde(default)]
    pub lasers: Vec<watchers::Laser>,
    /// The dogs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub dogs: Vec<watchers::Dog>,
    /// The alarm. A level that can be played has at most one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub alarms: Vec<watchers::Alarm>,
    /// The shutters.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shutters: Vec<watchers::Shutter>,
    /// The levers.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub levers: Vec<watchers::Lever>,
    /// The pressure plates.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub plates: Vec<watchers::Plate>,
    /// The parts of the map that can be dark.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub blackouts: Vec<watchers::Blackout>,
    /// How many coins the thief can throw.
    #[serde(default)]
    pub coins: u8,
    /// The most ticks that earn the third star. Without a par, that star comes with the second.
    pub par: Option<u32>,
    /// What the place looks like, if the level says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setting: Option<Setting>,
    /// What the prize is, if the level says.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub prize: Option<Prize>,
    /// The door whose key the thief brings with him. That key fits no other door. On an exit, it is a door across
    /// that exit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pass: Option<Cell>,
    /// The most ticks between taking a prize and getting out, if there is a limit.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub getaway: Option<u32>,
}

impl Level {
    /// The same without what a job has added: the door for a lifted key, and the getaway.
    pub(super) fn outside_job(&self) -> Self {
        let mut level = Self { pass: None, getaway: None, ..self.clone() };
        level.replace_tiles(Tile::Door, Tile::Floor, |cell| Some(cell) == self.pass);
        level
    }

    /// The map's width and height.
    pub fn size(&self) -> [usize; 2] {
        [self.rows.first().map_or(0, |row| row.chars().count()), self.rows.len()]
    }
}

pub(super) fn rows_of(tiles: &Grid<Tile>) -> Vec<String> {
    tiles.rows().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
}

/// What a cell holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "HeistTile")]
pub enum Tile {
    /// Open floor.
    Floor,
    /// Stops feet, sight and coins.
    Wall,
    /// A glass case: stops feet, but not sight or coins.
    Case,
    /// Where the thief begins.
    Start,
    /// The way out, once every prize is taken.
    Exit,
    /// Loot that must be taken.
    Prize,
    /// Loot that only the second star needs.
    Gem,
    /// Unlocks any one door.
    Key,
    /// Locked until the thief brings a key. It always stops guards, sight and noise.
    Door,
    /// A hiding place, where the thief is never seen and guards never step.
    Hide,
    /// Where the partner begins.
    Partner,
    /// A place where the turn can pass from one thief to the other.
    Post,
}

impl Tile {
    const SYMBOLS: [(Self, char); 12] = [
        (Self::Floor, '.'),
        (Self::Wall, '#'),
        (Self::Case, '='),
        (Self::Start, 'S'),
        (Self::Exit, 'E'),
        (Self::Prize, '*'),
        (Self::Gem, '$'),
        (Self::Key, 'K'),
        (Self::Door, 'D'),
        (Self::Hide, 'H'),
        (Self::Partner, '@'),
        (Self::Post, '+'),
    ];

    pub(super) fn from_symbol(symbol: char) -> Option<Self> {
        Self::SYMBOLS.iter().find(|(_, known)| known.eq_ignore_ascii_case(&symbol)).map(|&(tile, _)| tile)
    }

    pub(super) fn symbol(self) -> char {
        Self::SYMBOLS[self as usize].1
    }

    pub(super) fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Case)
    }

    pub(super) fn is_opaque(self) -> bool {
        matches!(self, Self::Wall | Self::Door)
    }

    /// Whether guards walk, coins land and noise travels here.
    pub(super) fn is_open(self) -> bool {
        !self.is_solid() && !matches!(self, Self::Door | Self::Hide)
    }

    /// Whether a lever, a plate or a shutter can be fitted here.
    pub(super) fn is_bare(self) -> bool {
        matches!(self, Self::Floor | Self::Start | Self::Partner | Self::Post)
    }

    pub(super) fn can_be_watched(self) -> bool {
        !self.is_solid() && self != Self::Hide
    }

    /// Whether the thief's first visit changes it.
    pub(super) fn is_thing(self) -> bool {
        matches!(self, Self::Prize | Self::Gem | Self::Key | Self::Door)
    }
}
