//! The alarm, which the first prize sets off.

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
        Advice, Cell, Problem, Tile, check, museum::Museum, security::Security, space::Grid, words::Words,
    },
};

/// A bell. Once it rings its circuit is live, guards take up their alarm rounds, and its countdown runs.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistAlarm")]
pub struct Alarm {
    /// Where it hangs, which makes no difference to the rules.
    pub at: Cell,
    /// The ticks that it leaves for getting out, or 0 for no limit.
    pub countdown: u8,
}

/// The alarm at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "HeistAlarmView")]
#[non_exhaustive]
pub struct AlarmView {
    /// Where it hangs.
    pub at: Cell,
    /// Whether a prize has set it off.
    pub is_ringing: bool,
    /// The ticks for getting out, if there is a limit. They run down while it rings.
    pub ticks_left: Option<u32>,
}

impl Alarm {
    fn view(self, rung: Option<u16>) -> AlarmView {
        let left = u32::from(self.countdown).saturating_sub(rung.unwrap_or(0).into());
        AlarmView {
            at: self.at,
            is_ringing: rung.is_some(),
            ticks_left: (self.countdown > 0).then_some(left),
        }
    }
}

impl fmt::Display for Alarm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} countdown {}", self.at, self.countdown)
    }
}

impl Settings for Alarm {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        let mut alarm = Self { at: words.cell()?, countdown: 0 };
        words.settings([("countdown", &mut alarm.countdown)])?;
        Ok(alarm)
    }

    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        let Some(&at) = stroke.last() else { return Ok(()) };
        tiles.get(at).ok_or(msg!("heist-edit-outside"))?;
        *list = vec![Self { at, countdown: list.first().map_or(0, |old| old.countdown) }];
        Ok(())
    }

    fn prepare(&self, site: &mut Site) -> Result<Box<dyn Behaviour>, Problem> {
        let (name, at) = (&site.name, self.at);
        check::place(site, at, |_| true, |place| msg!("heist-level-camera-hangs", name, place))?;
        if site.fittings.countdown.is_some() {
            return Err(Problem::at(at, msg!("heist-level-two-alarms", at)));
        }
        if !site.tiles.cells().any(|cell| site.tiles[cell] == Tile::Prize) {
            return Err(Problem::at(at, msg!("heist-level-alarm-needs-prize", at)));
        }
        site.fittings.countdown = Some(self.countdown);
        Ok(Box::new(*self))
    }

    fn show_faulty(&self, _: &Museum, watch: &mut Watch) {
        watch.alarms.push(self.view(None));
    }

    fn covers(&self, cell: Cell) -> bool {
        self.at == cell
    }

    fn layer(&self) -> Layer {
        Layer::Figure
    }

    fn anchors(&mut self) -> Vec<&mut Cell> {
        vec![&mut self.at]
    }
}

impl Behaviour for Alarm {
    /// Once the time is up, no cell is safe.
    fn sees(&self, museum: &Museum, now: &Security, _: Cell) -> bool {
        museum.fittings.ticks_left(&now.mains).is_some_and(|ticks| ticks < 0)
    }

    fn show(&self, _: &Museum, now: &Security, watch: &mut Watch) {
        watch.alarms.push(self.view(now.mains.rung));
    }

    fn advice(&self, _: &Museum, _: &Security, _: Cell, _: bool) -> Advice {
        Advice::Prepare
    }
}
