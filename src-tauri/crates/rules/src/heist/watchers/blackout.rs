//! Parts of the map whose lights can go out.

use std::fmt;

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Watch,
    interface::{Behaviour, Layer, Settings, Site},
};
use crate::{
    game::Fault,
    heist::{
        Cell, Problem, Tile, Wiring, check, museum::Museum, security::Security, space::Grid, words::Words,
    },
};

/// A rectangle. While it is dark, guards and cameras see a cell in it only from next to that cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistBlackout")]
pub struct Blackout {
    /// One corner.
    pub from: Cell,
    /// The opposite corner.
    pub to: Cell,
    /// When it is dark.
    pub wiring: Wiring,
}

/// A blackout at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistBlackoutView")]
#[non_exhaustive]
pub struct BlackoutView {
    /// One corner.
    pub from: Cell,
    /// The opposite corner.
    pub to: Cell,
    /// When it is dark.
    pub wiring: Wiring,
    /// Whether it is now.
    pub is_dark: bool,
}

impl Blackout {
    pub(in crate::heist) fn contains(self, cell: Cell) -> bool {
        cell.is_between(self.from, self.to)
    }

    fn view(self, live: u8) -> BlackoutView {
        let Self { from, to, wiring } = self;
        BlackoutView { from, to, wiring, is_dark: wiring.works(live) }
    }
}

impl fmt::Display for Blackout {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} to {}{}", self.from, self.to, self.wiring)
    }
}

impl Settings for Blackout {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        let (from, to) = words.span()?;
        Ok(Self { from, to, wiring: words.settings_and_wiring([])? })
    }

    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        let mut cells = stroke.iter().copied().filter(|&cell| tiles.get(cell).is_some());
        let from = cells.next().ok_or(msg!("heist-edit-outside"))?;
        let to = cells.next_back().unwrap_or(from);
        match list.iter_mut().find(|blackout| blackout.from == from) {
            Some(blackout) if to != from => blackout.to = to,
            Some(_) => {}
            None => list.push(Self { from, to, wiring: Wiring::default() }),
        }
        Ok(())
    }

    fn prepare(&self, site: &mut Site) -> Result<Box<dyn Behaviour>, Problem> {
        let name = &site.name;
        for corner in [self.from, self.to] {
            check::place(site, corner, |_| true, |place| msg!("heist-level-is", name, place))?;
        }
        check::wiring(site, self.from, self.wiring)?;
        site.fittings.blackouts.push(*self);
        Ok(Box::new(*self))
    }

    fn show_faulty(&self, _: &Museum, watch: &mut Watch) {
        watch.blackouts.push(self.view(0));
    }

    fn covers(&self, cell: Cell) -> bool {
        self.contains(cell)
    }

    fn layer(&self) -> Layer {
        Layer::Area
    }

    fn anchors(&mut self) -> Vec<&mut Cell> {
        vec![&mut self.from, &mut self.to]
    }

    fn wiring_mut(&mut self) -> Option<&mut Wiring> {
        Some(&mut self.wiring)
    }
}

impl Behaviour for Blackout {
    fn show(&self, _: &Museum, now: &Security, watch: &mut Watch) {
        watch.blackouts.push(self.view(now.mains.live));
    }
}
