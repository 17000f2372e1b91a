//! Guards, who stand, turn or patrol, and go to look at a coin.

use std::fmt;

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Watch,
    interface::{Behaviour, Settings, Site},
    on_duty::OnDuty,
    round::{self, Round},
};
use crate::{
    game::Fault,
    heist::{
        Cell, Circuit, Facing, Problem, Tile, Wiring, check,
        museum::Museum,
        sight::{USUAL_SIGHT, best_view, turned},
        space::Grid,
        words::{Looks, Words},
    },
};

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
    /// What he does once the alarm rings, if he leaves his round for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub alarm: Option<AlarmRound>,
}

/// A guard's second round. He goes to its first stop by the shortest way.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "HeistAlarmRound")]
pub struct AlarmRound {
    /// See [`Guard::stops`].
    pub stops: Vec<Cell>,
    /// See [`Guard::looks`].
    pub looks: Vec<Facing>,
    /// See [`Guard::pause`].
    pub pause: u8,
}

impl From<Guard> for AlarmRound {
    fn from(Guard { stops, looks, pause, .. }: Guard) -> Self {
        Self { stops, looks, pause }
    }
}

impl Guard {
    const USUAL_LOOK: u8 = 6;
    const USUAL_REST: u8 = 2;

    pub(in crate::heist) fn standing(at: Cell, looks: Vec<Facing>) -> Self {
        Self { stops: vec![at], looks, pause: Self::USUAL_LOOK, sight: USUAL_SIGHT, alarm: None }
    }

    pub(in crate::heist) fn patrolling(stops: Vec<Cell>) -> Self {
        Self { stops, looks: Vec::new(), pause: Self::USUAL_REST, sight: USUAL_SIGHT, alarm: None }
    }

    /// The post or the patrol that a stroke in the editor stands for.
    pub(in crate::heist) fn drawn(tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<Self, Fault> {
        let mut cells =
            Vec::from_iter(stroke.iter().copied().filter(|&cell| tiles.holds(cell, Tile::is_open)));
        cells.dedup();
        let guard = match cells[..] {
            [] => return Err(msg!("heist-edit-guard-needs-floor").into()),
            [post] => Self::standing(post, vec![best_view(tiles, post)]),
            _ => Self::patrolling(stops(cells)),
        };
        check::count(guard.stops.len(), "turns")?;
        Ok(guard)
    }

    /// Himself as he is once the alarm rings, if that differs.
    fn alarmed(&self) -> Option<Self> {
        let AlarmRound { stops, looks, pause } = self.alarm.clone()?;
        Some(Self { stops, looks, pause, sight: self.sight, alarm: None })
    }

    /// Reads stops and looks.
    fn read_round(words: &mut Words) -> Result<Self, Fault> {
        let mut stops = vec![words.cell()?];
        while words.take("to") {
            stops.push(words.cell()?);
            check::count(stops.len(), "stops")?;
        }
        Ok(match stops[..] {
            [at] => Self::standing(at, words.looks()),
            _ => Self::patrolling(stops),
        })
    }

    fn write_round(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let stops = Vec::from_iter(self.stops.iter().map(Cell::to_string)).join(" to ");
        write!(out, "{stops}{} pause {}", Looks(&self.looks), self.pause)
    }
}

/// A guard at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "HeistGuardView")]
pub struct GuardView {
    /// Where he is.
    pub at: Cell,
    /// Where he looks.
    pub facing: Facing,
    /// What he is doing.
    pub mood: Mood,
    /// The cells he has yet to walk, to a noise or back from it.
    pub route: Vec<Cell>,
    /// The cells in which he catches the thief, his own among them.
    pub sees: Vec<Cell>,
}

/// What a guard is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "HeistMood")]
pub enum Mood {
    /// Standing, turning or patrolling.
    Calm,
    /// He has just heard a coin.
    Startled,
    /// Walking to it.
    Going,
    /// Looking about.
    Looking,
    /// Walking back.
    Returning,
    /// Hurrying to his alarm round.
    Alarmed,
}

impl fmt::Display for Guard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.write_round(out)?;
        write!(out, " sight {}", self.sight)?;
        self.alarmed().map_or(Ok(()), |alarmed| out.write_str(" alarm ").and(alarmed.write_round(out)))
    }
}

impl Settings for Guard {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        let mut guard = Self::read_round(words)?;
        words.settings([("pause", &mut guard.pause), ("sight", &mut guard.sight)])?;
        if words.take("alarm") {
            let mut alarmed = Self::read_round(words)?;
            words.settings([("pause", &mut alarmed.pause), ("sight", &mut guard.sight)])?;
            guard.alarm = Some(alarmed.into());
        }
        Ok(guard)
    }

    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        let drawn = Self::drawn(tiles, stroke)?;
        let old = list.iter_mut().find(|guard| guard.covers(drawn.stops[0]));
        let guard = match (drawn.stops.len(), old.as_deref()) {
            (_, None) => drawn,
            (1, Some(old)) if old.stops.len() == 1 => Self { looks: turned(&old.looks), ..old.clone() },
            (1, Some(old)) => old.clone(),
            (_, Some(old)) => Self { sight: old.sight, alarm: old.alarm.clone(), ..drawn },
        };
        match old {
            Some(old) => *old = guard,
            None => list.push(guard),
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), Fault> {
        check::count(self.stops.len().max(self.looks.len()), "stops-or-looks")?;
        self.alarmed().map_or(Ok(()), |alarmed| alarmed.check_limits())
    }

    fn prepare(&self, site: &mut Site) -> Result<Box<dyn Behaviour>, Problem> {
        let round = Round::new(site, self)?;
        let alarm_round = self.alarmed().map(|alarmed| Round::new(site, &alarmed)).transpose()?;
        if let Some(alarm_round) = &alarm_round {
            let (from, to) = (self.stops[0], alarm_round.poses[0].at);
            check::wiring(site, from, Wiring { when: Some(Circuit::Alarm), unless: None })?;
            round::walk(site, from, to)?;
        }
        Ok(Box::new(OnDuty { round, alarm_round, sight: self.sight, slot: site.slot }))
    }

    fn show_faulty(&self, museum: &Museum, watch: &mut Watch) {
        let at = self.stops.first().copied().unwrap_or(museum.start);
        let facing = self.looks.first().copied().unwrap_or(Facing::S);
        watch.guards.push(GuardView { at, facing, mood: Mood::Calm, route: vec![], sees: vec![] });
    }

    fn faulty_patrol(&self) -> Option<Vec<Cell>> {
        Some(self.stops.clone())
    }

    fn covers(&self, cell: Cell) -> bool {
        self.stops.first() == Some(&cell)
    }

    fn anchors(&mut self) -> Vec<&mut Cell> {
        self.stops.iter_mut().chain(self.alarm.iter_mut().flat_map(|alarm| &mut alarm.stops)).collect()
    }

    fn sight_mut(&mut self) -> Option<&mut u8> {
        Some(&mut self.sight)
    }
}

/// The corners of a stroke, there and back unless it closes a loop.
fn stops(mut cells: Vec<Cell>) -> Vec<Cell> {
    let (first, last) = (cells[0], cells[cells.len() - 1]);
    if first.manhattan(last) > 1 {
        let back = Vec::from_iter(cells.iter().rev().skip(1).copied());
        cells.extend(back);
    } else if first != last {
        cells.push(first);
    }
    let turns =
        cells.windows(3).filter(|run| Facing::towards(run[0], run[1]) != Facing::towards(run[1], run[2]));
    std::iter::once(first).chain(turns.map(|run| run[1])).collect()
}
