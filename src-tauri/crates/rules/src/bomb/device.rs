//! A bomb being defused.

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    duo::Pair,
    fact::Fact,
    level::BombLevel,
    reason::{self, BombPassage, Reasoner},
    tangle::{self, BombPoint, POINTS_PER_SPAN},
    view::{BombBlunder, BombDrawnWire, BombEvent, BombScene, BombView},
};
use crate::game::{Fault, Help, Pace, Rules, Score, Stars, Status, Stop};

const TICKS_PER_SECOND: u32 = 10;
const PENALTY_SECONDS: u32 = 15;
const STRIKES: u8 = 3;
/// The point at which a wire parts when it is cut by its index.
const NEAR_SOCKET: usize = 2;

/// What the player can do to a bomb.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BombInput {
    /// Draws the cutters in a straight line. They close only if it crosses one whole wire.
    Swipe([BombPoint; 2]),
    /// Cuts the wire with this index, near its socket.
    Cut(usize),
    /// Plays the rest of the run untimed, which gives up the third star.
    StopClock,
}

/// A position in the Bomb.
#[derive(Debug, Clone)]
pub struct Bomb {
    scene: BombScene,
    facts: Vec<Fact>,
    pair: Option<Pair>,
    order: Vec<usize>,
    /// How many wires are cut.
    done: usize,
    /// The wires that have thrown the cutters off since the last cut, the latest last.
    sparked: Vec<usize>,
    lie: Option<usize>,
    cuts: Vec<Option<usize>>,
    strikes: u8,
    /// Ticks played, plus those lost to wrong cuts.
    used: u32,
    timed: bool,
}

impl BombLevel {
    /// The wires must be valid. The note need not have an answer.
    pub(super) fn scene(&self, facts: &[Fact]) -> BombScene {
        let wires = self.wires.iter().map(|wire| BombDrawnWire {
            colour: wire.colour,
            pattern: wire.pattern,
            terminal: wire.terminal(),
            points: tangle::curve(&wire.route, self.wires.len()),
        });
        let bare_spans = self.wires[0].route.len() - 1 - usize::from(self.sleeved);
        BombScene {
            size: tangle::SIZE,
            wires: wires.collect(),
            sleeve: (self.sleeved > 0).then_some(bare_spans * POINTS_PER_SPAN),
            clues: self.clues.clone(),
            named_wires: facts.iter().map(|fact| fact.named().collect()).collect(),
            seconds: self.seconds,
            penalty_seconds: PENALTY_SECONDS,
            spare_seconds: self.seconds / 2,
            // A forgiven cut would test a line for the player, and so find the lie.
            strikes: if self.has_lie() { 1 } else { STRIKES },
            variety: (!self.variety.is_plain()).then_some(self.variety),
            casing: self.duo.as_ref().map(|duo| duo.casing),
        }
    }
}

impl Rules for Bomb {
    const PACE: Pace = Pace::RealTime { ticks_per_second: TICKS_PER_SECOND };
    const TAKE_BACKS: bool = false;

    type Level = BombLevel;
    type Input = BombInput;
    type Scene = BombScene;
    type View = BombView;
    type Event = BombEvent;
    type Query = ();
    type Answer = Vec<BombPassage>;

    fn start(level: &BombLevel) -> Result<Self, Fault> {
        let order = level.order()?;
        let facts = level.facts()?;
        let scene = level.scene(&facts);
        let cuts = vec![None; level.wires.len()];
        let lie = reason::lie_among(&facts, &order);
        Ok(Self {
            scene,
            facts,
            pair: Pair::of(level)?,
            order,
            done: 0,
            sparked: Vec::new(),
            lie,
            cuts,
            strikes: 0,
            used: 0,
            timed: true,
        })
    }

    fn apply(&mut self, input: &BombInput, events: &mut Vec<BombEvent>) -> Result<(), Fault> {
        match *input {
            BombInput::Swipe(stroke) => self.swipe(stroke, events),
            BombInput::Cut(wire) => match self.cuts.get(wire) {
                Some(None) => self.cut(wire, NEAR_SOCKET, events),
                Some(Some(_)) => return Err(Fault::new(msg!("bomb-wire-cut"))),
                None => return Err(Fault::new(msg!("bomb-no-such-wire"))),
            },
            BombInput::StopClock => self.timed = false,
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<BombEvent>) {
        self.used += 1;
        match self.seconds_left() {
            Some(0) => events.push(BombEvent::Exploded),
            Some(left) if self.used.is_multiple_of(TICKS_PER_SECOND) => {
                events.push(BombEvent::Second { left });
            }
            _ => {}
        }
    }

    fn status(&self) -> Status {
        if self.is_defused() {
            let quick = self.seconds_left() >= Some(self.scene.spare_seconds);
            let measure = Self::PACE.millis(self.used) as u32;
            Status::Won(Score { stars: Stars([true, self.strikes == 0, quick]), measure })
        } else if self.strikes >= self.scene.strikes || self.seconds_left() == Some(0) {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn seconds_left(&self) -> Option<u32> {
        self.timed.then(|| self.scene.seconds.saturating_sub(self.used / TICKS_PER_SECOND))
    }

    fn scene(&self) -> BombScene {
        self.scene.clone()
    }

    fn view(&self) -> BombView {
        let spent = |fact: &Fact| fact.named().all(|wire| self.cuts[wire].is_some());
        BombView {
            seconds_left: self.seconds_left(),
            strikes: self.strikes,
            cuts: self.cuts.clone(),
            spent: self.facts.iter().map(spent).collect(),
            lamp: self.pair.as_ref().and_then(|pair| pair.lamp(self.done)),
            lie: self.lie.filter(|_| self.is_defused()),
            blunder: self.fatal_wire().map(|wire| {
                let cut = [&self.order[..self.done], &[wire]].concat();
                let line = reason::broken_by(&self.facts, self.order.len(), &cut);
                BombBlunder { wire, line: line.filter(|_| self.lie.is_none()) }
            }),
        }
    }

    /// The reasoning up to the next cut or, after a loss, to the last.
    fn ask(&self, (): &(), _: Stop) -> Vec<BombPassage> {
        if let Some(pair) = self.pair.as_ref().filter(|_| !self.is_defused()) {
            let cut = &self.order[..self.done];
            return vec![reason::remarks(self.order.len(), cut, pair.talking_points(cut))];
        }
        let reasoner = Reasoner::new(&self.facts, &self.order, self.done);
        match self.status() {
            Status::Playing => reasoner.hint(&self.sparked),
            Status::Lost => reasoner.post_mortem(self.fatal_wire()),
            Status::Won(_) => Vec::new(),
        }
    }

    fn help(&self, (): &()) -> Help {
        Help::Move
    }

    fn is_blank(answer: &Vec<BombPassage>) -> bool {
        answer.is_empty()
    }

    /// With no wrong cut to forgive, the second star is for taking no hint.
    fn has_stars_for_conduct(&self) -> bool {
        self.lie.is_some()
    }
}

impl Bomb {
    fn is_defused(&self) -> bool {
        self.done == self.order.len()
    }

    fn fatal_wire(&self) -> Option<usize> {
        self.sparked.last().copied().filter(|_| self.strikes >= self.scene.strikes)
    }

    fn swipe(&mut self, stroke: [BombPoint; 2], events: &mut Vec<BombEvent>) {
        let crossing =
            |&wire: &usize| Some((wire, tangle::crossing(&self.scene.wires[wire].points, stroke)?));
        match self.order[self.done..].iter().filter_map(crossing).collect::<Vec<_>>()[..] {
            [] => events.push(BombEvent::Missed),
            // A finger that traces a wire wanders over it, and must not cut it.
            [(wire, point)] if tangle::runs_along(&self.scene.wires[wire].points, point, stroke) => {
                events.push(BombEvent::Missed);
            }
            [(wire, point)] => self.cut(wire, point, events),
            _ => events.push(BombEvent::Snagged),
        }
    }

    fn cut(&mut self, wire: usize, point: usize, events: &mut Vec<BombEvent>) {
        let at = self.scene.wires[wire].points[point];
        if self.order.get(self.done) == Some(&wire) {
            self.done += 1;
            self.sparked.clear();
            self.cuts[wire] = Some(point);
            events.push(BombEvent::Cut { wire, at });
        } else {
            self.sparked.retain(|&earlier| earlier != wire);
            self.sparked.push(wire);
            self.strikes = self.scene.strikes.min(self.strikes + 1);
            self.used += PENALTY_SECONDS * TICKS_PER_SECOND;
            events.push(BombEvent::Sparked { wire, at });
        }
        match self.status() {
            Status::Playing => {}
            Status::Won(_) => events.push(BombEvent::Defused),
            Status::Lost => events.push(BombEvent::Exploded),
        }
    }
}
