//! Levers and pressure plates, which work the circuits.

use std::fmt;

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use super::{
    Watch,
    interface::{Behaviour, Layer, Settings, Site},
};
use crate::{
    game::Fault,
    heist::{
        Cell, Circuit, Problem, Tile, check, museum::Museum, security::Security, space::Grid, words::Words,
    },
};

/// Each time that a thief steps on its cell, its circuit's levers go on or off. Nobody else works it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistLever")]
pub struct Lever {
    /// Where it is.
    pub at: Cell,
    /// What it works.
    pub circuit: Circuit,
}

/// Its circuit is live while a thief, a guard or a dog stands on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistPlate")]
pub struct Plate {
    /// Where it is.
    pub at: Cell,
    /// What it works.
    pub circuit: Circuit,
    /// The ticks for which it stays down after that.
    pub hold: u8,
}

/// A lever or a plate at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistSwitchView")]
#[non_exhaustive]
pub struct SwitchView {
    /// Where it is.
    pub at: Cell,
    /// What it works.
    pub circuit: Circuit,
    /// Whether the switches of its kind make that circuit live.
    pub is_on: bool,
    /// A plate's setting, and 0 for a lever.
    pub hold: u8,
    /// How much of that is left.
    pub hold_left: u16,
}

impl fmt::Display for Lever {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.at, self.circuit)
    }
}

impl fmt::Display for Plate {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {} hold {}", self.at, self.circuit, self.hold)
    }
}

impl Lever {
    fn view(self, is_on: bool) -> SwitchView {
        SwitchView { at: self.at, circuit: self.circuit, is_on, hold: 0, hold_left: 0 }
    }
}

impl Plate {
    fn view(self, held: u16) -> SwitchView {
        let Self { at, circuit, hold } = self;
        SwitchView { at, circuit, is_on: held > 0, hold, hold_left: held.saturating_sub(1) }
    }
}

/// The circuit that another tap of the editor's tool gives a switch.
fn next(circuit: Circuit) -> Circuit {
    Circuit::VARIANTS[(circuit as usize + 1) % Circuit::SWITCHED]
}

fn check_switch(site: &Site, at: Cell, circuit: Circuit) -> Result<(), Problem> {
    if circuit == Circuit::Alarm {
        return Err(Problem::at(at, msg!("heist-level-switch-on-alarm", name = &site.name, at)));
    }
    check::fitting(site, at)
}

impl Settings for Lever {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        Ok(Self { at: words.cell()?, circuit: words.circuit()? })
    }

    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        let Some(&at) = stroke.last() else { return Ok(()) };
        match list.iter_mut().find(|lever| lever.at == at) {
            Some(lever) => lever.circuit = next(lever.circuit),
            None => list.push(Self { at: check::bare_floor(tiles, at)?, circuit: Circuit::A }),
        }
        Ok(())
    }

    fn prepare(&self, site: &mut Site) -> Result<Box<dyn Behaviour>, Problem> {
        check_switch(site, self.at, self.circuit)?;
        site.fittings.levers.push(*self);
        Ok(Box::new(*self))
    }

    fn show_faulty(&self, _: &Museum, watch: &mut Watch) {
        watch.levers.push(self.view(false));
    }

    fn covers(&self, cell: Cell) -> bool {
        self.at == cell
    }

    fn layer(&self) -> Layer {
        Layer::Fitting
    }

    fn anchors(&mut self) -> Vec<&mut Cell> {
        vec![&mut self.at]
    }
}

impl Behaviour for Lever {
    fn show(&self, _: &Museum, now: &Security, watch: &mut Watch) {
        watch.levers.push(self.view(now.mains.levers & self.circuit.bit() != 0));
    }
}

impl Settings for Plate {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        let mut plate = Self { at: words.cell()?, circuit: words.circuit()?, hold: 0 };
        words.settings([("hold", &mut plate.hold)])?;
        Ok(plate)
    }

    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        let Some(&at) = stroke.last() else { return Ok(()) };
        match list.iter_mut().find(|plate| plate.at == at) {
            Some(plate) => plate.circuit = next(plate.circuit),
            None => list.push(Self { at: check::bare_floor(tiles, at)?, circuit: Circuit::A, hold: 0 }),
        }
        Ok(())
    }

    fn prepare(&self, site: &mut Site) -> Result<Box<dyn Behaviour>, Problem> {
        check_switch(site, self.at, self.circuit)?;
        site.fittings.plates.push(*self);
        Ok(Box::new(*self))
    }

    fn show_faulty(&self, _: &Museum, watch: &mut Watch) {
        watch.plates.push(self.view(0));
    }

    fn covers(&self, cell: Cell) -> bool {
        self.at == cell
    }

    fn layer(&self) -> Layer {
        Layer::Fitting
    }

    fn anchors(&mut self) -> Vec<&mut Cell> {
        vec![&mut self.at]
    }
}

impl Behaviour for Plate {
    fn show(&self, _: &Museum, now: &Security, watch: &mut Watch) {
        watch.plates.push(self.view(now.mains.held[self.circuit as usize]));
    }
}
