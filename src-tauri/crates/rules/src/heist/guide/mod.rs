//! Tells the solver's plan as hints: the idea behind it, and its legs from one waypoint to the next.

mod idea;
mod waypoint;

use caper_messages::Message;

use super::{Cell, Guide, Heist, Leg, Plan, Tile, solver::Act};
use crate::game::Rules;

/// One act of a plan, with the positions on either side of it.
struct Beat {
    act: Act,
    before: Heist,
    after: Heist,
}

/// `plan` must start from `heist`.
pub(super) fn explain(heist: &Heist, plan: &Plan) -> Guide {
    let beats = rehearse(heist, plan);
    let idea = heist.idea.map_or_else(|| idea::behind(&beats), Message::from);
    Guide::Plan { idea, legs: legs(&beats) }
}

fn rehearse(heist: &Heist, plan: &Plan) -> Vec<Beat> {
    let play = |now: &mut Heist, &act: &Act| {
        let before = now.clone();
        now.apply(&act.input(), &mut Vec::new()).expect("the solver plays by the rules");
        if act != Act::Swap {
            now.tick(&mut Vec::new());
        }
        Some(Beat { act, before, after: now.clone() })
    };
    plan.acts.iter().scan(heist.clone(), play).collect()
}

fn legs(beats: &[Beat]) -> Vec<Leg> {
    let (mut legs, mut first) = (Vec::new(), 0);
    for (index, last) in beats.iter().enumerate() {
        let Some(reason) = waypoint::reason(last, &beats[index + 1..]) else { continue };
        legs.push(Leg {
            tick: beats[first].before.ticks,
            cells: beats[first..=index].iter().filter_map(Beat::step).collect(),
            throw: if let Act::Throw(at) = last.act { Some(at) } else { None },
            swap: last.act == Act::Swap,
            waypoint: last.place(),
            reason,
        });
        first = index + 1;
    }
    legs
}

impl Beat {
    /// Its cell in a route, if it is a step or a wait.
    fn step(&self) -> Option<Cell> {
        match self.act {
            Act::Go(cell) | Act::Leave(cell) => Some(cell),
            Act::Throw(_) | Act::Swap => None,
        }
    }

    /// Where it leaves the thief who acts.
    fn place(&self) -> Cell {
        self.step().unwrap_or(self.before.crew.thief.at)
    }

    fn tile(&self) -> Tile {
        self.before.museum.tiles[self.place()]
    }

    fn moves(&self) -> bool {
        self.place() != self.before.crew.thief.at
    }

    fn waits(&self) -> bool {
        self.step().is_some() && !self.moves()
    }

    /// Whether he picks up or unlocks a thing of this kind.
    fn takes(&self, tile: Tile) -> bool {
        self.tile() == tile && self.after.crew.thief.bag != self.before.crew.thief.bag
    }

    fn is_on_plate(&self) -> bool {
        self.before.museum.fittings.has_plate(self.place())
    }

    fn throws_lever(&self) -> bool {
        self.moves() && self.before.museum.fittings.lever_at(self.place()).is_some()
    }

    fn moves_shutter(&self) -> bool {
        self.before.security.mains.shut != self.after.security.mains.shut
    }

    fn trips_alarm(&self) -> bool {
        self.before.security.mains.rung.is_none() && self.after.security.mains.rung.is_some()
    }

    /// Whether each dog is awake, before and after.
    fn dogs(&self) -> impl Iterator<Item = (bool, bool)> {
        let hounds = self.before.security.hounds.iter().zip(&self.after.security.hounds);
        hounds.map(|(before, after)| (before.is_awake(), after.is_awake()))
    }

    fn wakes_dog(&self) -> bool {
        self.dogs().any(|(was_awake, is_awake)| !was_awake && is_awake)
    }

    fn loses_dog(&self) -> bool {
        self.dogs().any(|(was_awake, is_awake)| was_awake && !is_awake)
    }

    /// Whether he is where no dog can follow.
    fn is_in_cover(&self) -> bool {
        !self.tile().is_open()
    }

    /// Whether it is a throw whose errand takes a guard on to a plate.
    fn lures_on_to_plate(&self, later: &[Self]) -> bool {
        let Act::Throw(at) = self.act else { return false };
        let museum = &*self.before.museum;
        self.before.security.hearer(museum, at).is_some_and(|(slot, from)| {
            let walk = later.iter().map(|beat| beat.after.security.walkers[slot]);
            let mut errand = walk.take_while(|guard| guard.is_after_coin()).map(|guard| guard.pose.at);
            errand.any(|cell| cell != from && museum.fittings.has_plate(cell))
        })
    }
}
