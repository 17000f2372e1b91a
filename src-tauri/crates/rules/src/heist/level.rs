//! A level as it is stored and shared.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Cell, Facing, space::Grid};

/// The editor makes no smaller map.
pub(crate) const SHORTEST_SIDE: u8 = 3;
pub(crate) const LONGEST_SIDE: usize = 128;
/// The limit on guards, on cameras, on lasers, on a patrol's stops and on a list of looks.
pub(super) const MOST_OF_A_KIND: usize = 64;
pub(crate) const SIGHT: RangeInclusive<u8> = 1..=12;

/// A museum and all that is in it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Level {
    /// The map from the top, a [`Tile`]'s symbol for each cell.
    pub rows: Vec<String>,
    /// The guards.
    #[serde(default)]
    pub guards: Vec<Guard>,
    /// The cameras.
    #[serde(default)]
    pub cameras: Vec<Camera>,
    /// The lasers.
    #[serde(default)]
    pub lasers: Vec<Laser>,
    /// How many coins the thief can throw.
    #[serde(default)]
    pub coins: u8,
    /// The most ticks that earn the third star. Without a par, that star comes with the second.
    pub par: Option<u32>,
}

impl Level {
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
}

impl Tile {
    const SYMBOLS: [(Self, char); 10] = [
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

    pub(super) fn can_be_watched(self) -> bool {
        !self.is_solid() && self != Self::Hide
    }

    /// Whether the thief's first visit changes it.
    pub(super) fn is_thing(self) -> bool {
        matches!(self, Self::Prize | Self::Gem | Self::Key | Self::Door)
    }
}

/// A guard. With one stop he stands or turns, and with more he patrols.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistGuard")]
pub struct Guard {
    /// He walks from each to the next by the shortest way, and from the last to the first.
    pub stops: Vec<Cell>,
    /// The ways he faces in turn, if he has one stop.
    pub looks: Vec<Facing>,
    /// The ticks he spends on each look, or at each stop.
    pub pause: u8,
    /// How many cells ahead he sees, from 1 to 12.
    pub sight: u8,
}

impl Guard {
    pub(super) const USUAL_SIGHT: u8 = 4;
    pub(super) const USUAL_LOOK: u8 = 6;
    pub(super) const USUAL_REST: u8 = 2;

    pub(super) fn standing(at: Cell, looks: Vec<Facing>) -> Self {
        Self { stops: vec![at], looks, pause: Self::USUAL_LOOK, sight: Self::USUAL_SIGHT }
    }

    pub(super) fn patrolling(stops: Vec<Cell>) -> Self {
        Self { stops, looks: Vec::new(), pause: Self::USUAL_REST, sight: Self::USUAL_SIGHT }
    }
}

/// A camera, on a wall or over the floor. It hears nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistCamera")]
pub struct Camera {
    /// Where it hangs.
    pub at: Cell,
    /// The ways it faces in turn.
    pub looks: Vec<Facing>,
    /// The ticks it spends on each look.
    pub pause: u8,
    /// How many cells ahead it sees, from 1 to 12.
    pub sight: u8,
}

impl Camera {
    /// One that sweeps to each side of `facing`.
    pub(super) fn sweeping(at: Cell, facing: Facing) -> Self {
        let looks = [7, 0, 1, 0].map(|eighths| facing.turned(eighths)).to_vec();
        Self { at, looks, pause: 4, sight: Guard::USUAL_SIGHT }
    }

    pub(super) fn cycle(&self) -> u32 {
        self.looks.len() as u32 * u32::from(self.pause)
    }

    pub(super) fn facing(&self, clock: u32) -> Facing {
        self.looks[(clock / u32::from(self.pause)) as usize % self.looks.len()]
    }
}

/// A beam along a row or a column. Guards walk through it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistLaser")]
pub struct Laser {
    /// Its first cell.
    pub from: Cell,
    /// Its last cell.
    pub to: Cell,
    /// The ticks it stays on.
    pub on: u8,
    /// The ticks it then stays off.
    pub off: u8,
    /// The ticks by which its cycle runs late.
    pub delay: u8,
}

impl Laser {
    pub(super) fn between(from: Cell, to: Cell) -> Self {
        Self { from, to, on: 4, off: 4, delay: 0 }
    }

    pub(super) fn cycle(&self) -> u32 {
        u32::from(self.on) + u32::from(self.off)
    }

    /// Whether it is on, and the ticks until that changes.
    pub(super) fn phase(&self, clock: u32) -> (bool, u32) {
        let (cycle, on) = (self.cycle(), u32::from(self.on));
        let phase = (clock % cycle + cycle - u32::from(self.delay) % cycle) % cycle;
        if phase < on { (true, on - phase) } else { (false, cycle - phase) }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        std::iter::once(self.from).chain(self.from.line_to(self.to))
    }

    pub(super) fn crosses(&self, cell: Cell) -> bool {
        self.from.manhattan(cell) + cell.manhattan(self.to) == self.from.manhattan(self.to)
    }
}
