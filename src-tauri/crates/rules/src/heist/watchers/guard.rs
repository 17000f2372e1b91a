//! Guards, who stand, turn or patrol, and go to look at a coin.

use std::fmt;

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Watch,
    interface::{Behaviour, Settings, Site},
    round::{Pose, Round},
    walker::Walker,
};
use crate::{
    game::Fault,
    heist::{
        Advice, Cell, Facing, Problem, Tile, check,
        level::MOST_OF_A_KIND,
        museum::Museum,
        security::Security,
        sight::{Eye, USUAL_SIGHT, best_view, turned},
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
}

impl Guard {
    const USUAL_LOOK: u8 = 6;
    const USUAL_REST: u8 = 2;

    pub(in crate::heist) fn standing(at: Cell, looks: Vec<Facing>) -> Self {
        Self { stops: vec![at], looks, pause: Self::USUAL_LOOK, sight: USUAL_SIGHT }
    }

    pub(in crate::heist) fn patrolling(stops: Vec<Cell>) -> Self {
        Self { stops, looks: Vec::new(), pause: Self::USUAL_REST, sight: USUAL_SIGHT }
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
}

impl fmt::Display for Guard {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let stops = Vec::from_iter(self.stops.iter().map(Cell::to_string)).join(" to ");
        write!(out, "{stops}{} pause {} sight {}", Looks(&self.looks), self.pause, self.sight)
    }
}

impl Settings for Guard {
    fn read(words: &mut Words) -> Result<Self, Fault> {
        let mut stops = vec![words.cell()?];
        while words.take("to") {
            stops.push(words.cell()?);
            check::count(stops.len(), "stops")?;
        }
        let mut guard = match stops[..] {
            [at] => Self::standing(at, words.looks()),
            _ => Self::patrolling(stops),
        };
        words.settings([("pause", &mut guard.pause), ("sight", &mut guard.sight)])?;
        Ok(guard)
    }

    fn place(list: &mut Vec<Self>, tiles: &Grid<Tile>, stroke: &[Cell]) -> Result<(), Fault> {
        let mut cells =
            Vec::from_iter(stroke.iter().copied().filter(|&cell| tiles.holds(cell, Tile::is_open)));
        cells.dedup();
        let &post = cells.first().ok_or(msg!("heist-edit-guard-needs-floor"))?;
        let old = list.iter_mut().find(|guard| guard.covers(post));
        let guard = match (cells.len(), old.as_deref()) {
            (1, Some(old)) if old.stops.len() == 1 => Self { looks: turned(&old.looks), ..old.clone() },
            (1, Some(old)) => old.clone(),
            (1, None) => Self::standing(post, vec![best_view(tiles, post)]),
            (_, old) => {
                Self { sight: old.map_or(USUAL_SIGHT, |old| old.sight), ..Self::patrolling(stops(cells)) }
            }
        };
        check::count(guard.stops.len(), "turns")?;
        match old {
            Some(old) => *old = guard,
            None => list.push(guard),
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), Fault> {
        check::count(self.stops.len().max(self.looks.len()), "stops-or-looks")
    }

    fn prepare(&self, site: &Site) -> Result<Box<dyn Behaviour>, Problem> {
        let name = &site.name;
        let &at =
            self.stops.first().ok_or_else(|| Problem::anywhere(msg!("heist-level-guard-nowhere", name)))?;
        if self.stops.len() > MOST_OF_A_KIND {
            return Err(Problem::at(
                at,
                msg!("heist-level-guard-many-stops", name, at, most = MOST_OF_A_KIND),
            ));
        }
        check::place(site, at, Tile::is_open, |place| msg!("heist-level-guard-stands", name, place))?;
        for &stop in &self.stops[1..] {
            check::place(site, stop, Tile::is_open, |place| msg!("heist-level-guard-stops", name, place))?;
        }
        if self.stops.len() == 1 {
            check::looks(name, at, &self.looks, self.pause)?;
        } else if !self.looks.is_empty() {
            return Err(Problem::at(at, msg!("heist-level-guard-patrols-and-looks", name, at)));
        }
        check::sight(name, at, self.sight)?;
        Ok(Box::new(OnDuty { round: Round::new(site, self)?, sight: self.sight, slot: site.slot }))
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
        self.stops.iter_mut().collect()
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

/// A guard in play.
#[derive(Debug)]
struct OnDuty {
    round: Round,
    sight: u8,
    slot: usize,
}

impl OnDuty {
    fn eye(&self, Pose { at, facing }: Pose) -> Eye {
        Eye { at, facing, sight: self.sight }
    }
}

impl Behaviour for OnDuty {
    fn sees(&self, museum: &Museum, now: &Security, cell: Cell) -> bool {
        self.eye(now.walkers[self.slot].pose).sees(&museum.tiles, cell)
    }

    fn show(&self, museum: &Museum, now: &Security, watch: &mut Watch) {
        let walker = now.walkers[self.slot];
        watch.guards.push(GuardView {
            at: walker.pose.at,
            facing: walker.pose.facing,
            mood: walker.mood(),
            route: walker.route(museum, &self.round),
            sees: self.eye(walker.pose).watched(&museum.tiles),
        });
    }

    fn advice(&self, museum: &Museum, now: &Security, cell: Cell, bumped: bool) -> Advice {
        if now.walkers[self.slot].mood() != Mood::Calm {
            Advice::MindErrand
        } else if bumped && self.round.cells().len() > 1 {
            Advice::MindPatrol
        } else if !self.round.poses.iter().all(|&pose| self.eye(pose).sees(&museum.tiles, cell)) {
            Advice::Wait
        } else if museum.coins > 0 {
            Advice::Lure
        } else {
            Advice::GoRound
        }
    }

    fn walker(&self) -> Option<Walker> {
        Some(Walker::new(&self.round))
    }

    fn step(&self, museum: &Museum, walker: Walker, heard: Option<Cell>) -> Walker {
        heard.map_or_else(|| walker.next(museum, &self.round), |noise| walker.startled(noise))
    }

    fn patrol(&self) -> Option<Vec<Cell>> {
        Some(self.round.cells())
    }
}
