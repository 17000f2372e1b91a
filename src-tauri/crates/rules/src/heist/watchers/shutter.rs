//! Shutters, which circuits raise and lower.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Watch,
    interface::{Behaviour, Layer, Settings, Site},
};
use crate::{
    game::Fault,
    heist::{
        Cell, Circuit, Problem, Tile, Wiring, check, museum::Museum, security::Security, space::Grid,
        words::Words,
    },
};

/// Bars that stop all feet while they are shut, but not sight, coins or noise. They never fall on anybody.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistShutter")]
pub struct Shutter {
    /// Where it is.
    pub at: Cell,
    /// When it is shut.
    pub wiring: Wiring,
}

/// A shutter at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistShutterView")]
#[non_exhaustive]
pub struct ShutterView {
    /// Where it is.
    pub at: Cell,
    /// When it is shut.
    pub wiring: Wiring,
    /// Whether it is now.
    pub is_shut: bool,
}

impl fmt::Display for Shutter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.at, self.wiring)
    }
}

impl Settings for Shutter {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        Ok(Self { at: words.cell()?, wiring: words.settings_and_wiring([])? })
    }

    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        let Some(&at) = stroke.last() else { return Ok(()) };
        match list.iter_mut().find(|shutter| shutter.at == at) {
            Some(Self { wiring, .. }) => std::mem::swap(&mut wiring.when, &mut wiring.unless),
            None => {
                let wiring = Wiring { when: None, unless: Some(Circuit::A) };
                list.push(Self { at: check::bare_floor(tiles, at)?, wiring });
            }
        }
        Ok(())
    }

    fn prepare(&self, site: &mut Site) -> Result<Box<dyn Behaviour>, Problem> {
        check::fitting(site, self.at)?;
        check::wiring(site, self.at, self.wiring)?;
        site.fittings.shutters.push(*self);
        Ok(Box::new(*self))
    }

    fn show_faulty(&self, _: &Museum, watch: &mut Watch) {
        watch.shutters.push(ShutterView { at: self.at, wiring: self.wiring, is_shut: self.wiring.works(0) });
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

    fn wiring_mut(&mut self) -> Option<&mut Wiring> {
        Some(&mut self.wiring)
    }
}

impl Behaviour for Shutter {
    fn show(&self, museum: &Museum, now: &Security, watch: &mut Watch) {
        let Self { at, wiring } = *self;
        watch.shutters.push(ShutterView { at, wiring, is_shut: now.is_shut(museum, at) });
    }
}
