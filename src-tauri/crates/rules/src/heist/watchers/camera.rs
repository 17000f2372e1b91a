//! Cameras, which turn by the clock.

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
        Advice, Cell, Facing, Problem, Tile, Wiring, check,
        museum::Museum,
        security::Security,
        sight::{Eye, USUAL_SIGHT, best_view, turned},
        space::Grid,
        words::{Looks, Words},
    },
};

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
    /// When it has power.
    #[serde(default, skip_serializing_if = "Wiring::is_empty")]
    #[ts(as = "Option<Wiring>", optional)]
    pub wiring: Wiring,
}

impl Camera {
    /// One that sweeps to each side of `facing`.
    pub(in crate::heist) fn sweeping(at: Cell, facing: Facing) -> Self {
        let looks = [7, 0, 1, 0].map(|eighths| facing.turned(eighths)).to_vec();
        Self { at, looks, pause: 4, sight: USUAL_SIGHT, wiring: Wiring::default() }
    }

    fn eye(&self, clock: u32) -> Eye {
        let facing = self.looks[(clock / u32::from(self.pause)) as usize % self.looks.len()];
        Eye { at: self.at, facing, sight: self.sight }
    }
}

/// A camera at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistCameraView")]
pub struct CameraView {
    /// Where it hangs.
    pub at: Cell,
    /// Where it looks.
    pub facing: Facing,
    /// The cells in which it catches the thief.
    pub sees: Vec<Cell>,
    /// When it has power.
    #[serde(skip_serializing_if = "Wiring::is_empty")]
    #[ts(as = "Option<Wiring>", optional)]
    pub wiring: Wiring,
    /// Whether it has none now.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub is_off: bool,
}

impl fmt::Display for Camera {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(
            out,
            "{}{} pause {} sight {}{}",
            self.at,
            Looks(&self.looks),
            self.pause,
            self.sight,
            self.wiring
        )
    }
}

impl Settings for Camera {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        let usual = Self::sweeping(words.cell()?, Facing::S);
        let mut camera = Self { looks: words.looks(), ..usual };
        camera.wiring =
            words.settings_and_wiring([("pause", &mut camera.pause), ("sight", &mut camera.sight)])?;
        Ok(camera)
    }

    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        let Some(&at) = stroke.last() else { return Ok(()) };
        match list.iter_mut().find(|camera| camera.at == at) {
            Some(camera) => camera.looks = turned(&camera.looks),
            None if tiles.get(at).is_none() => return Err(msg!("heist-edit-outside").into()),
            None => list.push(Self::sweeping(at, best_view(tiles, at))),
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), Fault> {
        check::count(self.looks.len(), "looks")
    }

    fn prepare(&self, site: &mut Site) -> Result<Box<dyn Behaviour>, Problem> {
        let name = &site.name;
        check::place(site, self.at, |_| true, |place| msg!("heist-level-camera-hangs", name, place))?;
        check::looks(name, self.at, &self.looks, self.pause)?;
        check::sight(name, self.at, self.sight)?;
        check::wiring(site, self.at, self.wiring)?;
        Ok(Box::new(self.clone()))
    }

    fn show_faulty(&self, _: &Museum, watch: &mut Watch) {
        let facing = self.looks.first().copied().unwrap_or(Facing::S);
        watch.cameras.push(CameraView {
            at: self.at,
            facing,
            sees: vec![],
            wiring: self.wiring,
            is_off: false,
        });
    }

    fn covers(&self, cell: Cell) -> bool {
        self.at == cell
    }

    fn anchors(&mut self) -> Vec<&mut Cell> {
        vec![&mut self.at]
    }

    fn sight_mut(&mut self) -> Option<&mut u8> {
        Some(&mut self.sight)
    }

    fn wiring_mut(&mut self) -> Option<&mut Wiring> {
        Some(&mut self.wiring)
    }
}

impl Behaviour for Camera {
    fn sees(&self, museum: &Museum, now: &Security, cell: Cell) -> bool {
        self.wiring.works(now.mains.live) && self.eye(now.clock).spots(museum, now, cell)
    }

    fn show(&self, museum: &Museum, now: &Security, watch: &mut Watch) {
        let (eye, is_off) = (self.eye(now.clock), !self.wiring.works(now.mains.live));
        let sees = if is_off { Vec::new() } else { eye.watched(museum, now) };
        watch.cameras.push(CameraView { at: eye.at, facing: eye.facing, sees, wiring: self.wiring, is_off });
    }

    fn advice(&self, museum: &Museum, _: &Security, cell: Cell, _: bool) -> Advice {
        let sees = |&facing: &Facing| Eye { facing, ..self.eye(0) }.sees(&museum.tiles, cell);
        if !self.looks.iter().all(sees) {
            Advice::Wait
        } else if museum.fittings.can_darken(cell) {
            Advice::Switch
        } else {
            self.wiring.advice()
        }
    }

    fn cycle(&self) -> u32 {
        self.looks.len() as u32 * u32::from(self.pause)
    }
}
