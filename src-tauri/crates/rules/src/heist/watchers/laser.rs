//! Lasers, which go on and off by the clock.

use std::fmt;

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Watch,
    interface::{Behaviour, Settings, Site},
};
use crate::{
    game::Fault,
    heist::{
        Advice, Cell, Problem, Tile, Wiring, check, museum::Museum, security::Security, space::Grid,
        words::Words,
    },
};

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
    /// When it has power.
    #[serde(default, skip_serializing_if = "Wiring::is_empty")]
    #[ts(as = "Option<Wiring>", optional)]
    pub wiring: Wiring,
}

impl Laser {
    pub(in crate::heist) fn between(from: Cell, to: Cell) -> Self {
        Self { from, to, on: 4, off: 4, delay: 0, wiring: Wiring::default() }
    }

    /// Whether it is on, and the ticks until that changes.
    fn phase(&self, clock: u32) -> (bool, u32) {
        let (cycle, on) = (self.cycle(), u32::from(self.on));
        let phase = (clock % cycle + cycle - u32::from(self.delay) % cycle) % cycle;
        if phase < on { (true, on - phase) } else { (false, cycle - phase) }
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        std::iter::once(self.from).chain(self.from.line_to(self.to))
    }
}

/// A laser at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistLaserView")]
pub struct LaserView {
    /// Its first cell.
    pub from: Cell,
    /// Its last cell.
    pub to: Cell,
    /// The cells in which it catches the thief: none while it is off.
    pub sees: Vec<Cell>,
    /// The ticks until it switches, if the clock switches it.
    pub switches_in: Option<u32>,
    /// When it has power.
    #[serde(skip_serializing_if = "Wiring::is_empty")]
    #[ts(as = "Option<Wiring>", optional)]
    pub wiring: Wiring,
}

impl fmt::Display for Laser {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { from, to, on, off, delay, wiring } = self;
        write!(out, "{from} to {to} on {on} off {off} delay {delay}{wiring}")
    }
}

impl Settings for Laser {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        let (from, to) = words.span()?;
        let mut laser = Self::between(from, to);
        laser.wiring = words.settings_and_wiring([
            ("on", &mut laser.on),
            ("off", &mut laser.off),
            ("delay", &mut laser.delay),
        ])?;
        Ok(laser)
    }

    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        let Some((&from, &to)) = stroke.first().zip(stroke.last()) else { return Ok(()) };
        let (right, down) = from.offset_to(to);
        let end = if right.abs() >= down.abs() { Cell(to.0, from.1) } else { Cell(from.0, to.1) };
        let is_clear = |cell: &Cell| tiles.holds(*cell, |tile| tile != Tile::Wall);
        let mut beam =
            Self::between(from, end).cells().skip_while(|cell| !is_clear(cell)).take_while(is_clear);
        let first = beam.next().ok_or(msg!("heist-edit-laser-needs-floor"))?;
        list.push(Self::between(first, beam.last().unwrap_or(first)));
        Ok(())
    }

    fn prepare(&self, site: &mut Site) -> Result<Box<dyn Behaviour>, Problem> {
        let (name, from, to) = (&site.name, self.from, self.to);
        if from.0 != to.0 && from.1 != to.1 {
            return Err(Problem::at(from, msg!("heist-level-laser-slants", name, from, to)));
        }
        if self.on == 0 {
            return Err(Problem::at(from, msg!("heist-level-laser-never-on", name, at = from)));
        }
        let shines = |place| msg!("heist-level-laser-shines", name, place);
        self.cells().try_for_each(|cell| check::place(site, cell, |tile| tile != Tile::Wall, shines))?;
        check::wiring(site, from, self.wiring)?;
        Ok(Box::new(self.clone()))
    }

    fn show_faulty(&self, _: &Museum, watch: &mut Watch) {
        watch.lasers.push(LaserView {
            from: self.from,
            to: self.to,
            sees: vec![],
            switches_in: None,
            wiring: self.wiring,
        });
    }

    fn covers(&self, cell: Cell) -> bool {
        cell.is_between(self.from, self.to)
    }

    fn anchors(&mut self) -> Vec<&mut Cell> {
        vec![&mut self.from, &mut self.to]
    }

    fn wiring_mut(&mut self) -> Option<&mut Wiring> {
        Some(&mut self.wiring)
    }
}

impl Behaviour for Laser {
    fn sees(&self, museum: &Museum, now: &Security, cell: Cell) -> bool {
        self.covers(cell)
            && self.wiring.works(now.mains.live)
            && self.phase(now.clock).0
            && museum.tiles[cell].can_be_watched()
    }

    fn show(&self, museum: &Museum, now: &Security, watch: &mut Watch) {
        let sees = self.cells().filter(|&cell| self.sees(museum, now, cell)).collect();
        let switches_in =
            (self.off > 0 && self.wiring.works(now.mains.live)).then(|| self.phase(now.clock).1);
        watch.lasers.push(LaserView { from: self.from, to: self.to, sees, switches_in, wiring: self.wiring });
    }

    fn advice(&self, _: &Museum, _: &Security, _: Cell, _: bool) -> Advice {
        if self.off == 0 { self.wiring.advice() } else { Advice::Wait }
    }

    fn cycle(&self) -> u32 {
        u32::from(self.on) + u32::from(self.off)
    }
}
