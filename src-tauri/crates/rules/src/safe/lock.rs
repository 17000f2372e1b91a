//! A safe being cracked.

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    level::{SafeAid, SafeLevel},
    pack::{NUMBER, Pack, Sweep, TURN, apart},
    sense::{self, GATE_DEPTH, LOUDEST, SIGHT},
    view::{SafeAdvice, SafeEvent, SafeScene, SafeView, SafeWheelView},
};
use crate::game::{Fault, Pace, Rules, Score, Stars, Status, Stop};

const PULLS: u8 = 3;

/// What a safe-cracker can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SafeInput {
    /// Turns the dial by up to a turn's steps, clockwise if positive.
    Turn(i32),
    /// Pulls the handle.
    Pull,
}

/// A position in the Safe.
#[derive(Debug, Clone)]
pub struct Safe {
    level: SafeLevel,
    pack: Pack,
    graph: Vec<Vec<Option<u8>>>,
    travel: u32,
    ticks: u32,
    failed_pulls: u8,
    open: bool,
}

impl Rules for Safe {
    const PACE: Pace = Pace::RealTime { ticks_per_second: 60 };
    const TAKE_BACKS: bool = false;

    type Level = SafeLevel;
    type Input = SafeInput;
    type Scene = SafeScene;
    type View = SafeView;
    type Event = SafeEvent;
    type Query = ();
    type Answer = ();

    fn start(level: &SafeLevel) -> Result<Self, Fault> {
        level.validate()?;
        let rows = if level.aid == SafeAid::Graph { level.wheels.len() } else { 0 };
        Ok(Self {
            level: level.clone(),
            pack: Pack::new(level.wheels.len()),
            graph: vec![vec![None; (TURN / NUMBER) as usize]; rows],
            travel: 0,
            ticks: 0,
            failed_pulls: 0,
            open: false,
        })
    }

    fn apply(&mut self, input: &SafeInput, events: &mut Vec<SafeEvent>) -> Result<(), Fault> {
        match *input {
            SafeInput::Turn(steps) if (-TURN..=TURN).contains(&steps) => self.turn(steps, events),
            SafeInput::Turn(steps) => {
                return Err(Fault::new(msg!("safe-turn-too-far", most = TURN, steps)));
            }
            SafeInput::Pull if self.first_unseated().is_none() => {
                self.open = true;
                events.push(SafeEvent::Opened);
            }
            SafeInput::Pull => {
                self.failed_pulls = PULLS.min(self.failed_pulls + 1);
                events.push(SafeEvent::Rattle);
            }
        }
        Ok(())
    }

    fn tick(&mut self, _: &mut Vec<SafeEvent>) {
        self.ticks += 1;
    }

    fn status(&self) -> Status {
        if !self.open {
            return if self.failed_pulls == PULLS { Status::Lost } else { Status::Playing };
        }
        let millis = Self::PACE.millis(self.ticks) as u32;
        let light = self.failed_pulls == 0 && self.travel <= self.level.par_turns() * TURN as u32;
        let quick = millis <= self.level.par_seconds() * 1000;
        Status::Won(Score { stars: Stars([true, light, quick]), measure: millis })
    }

    fn scene(&self) -> SafeScene {
        SafeScene {
            wheels: self.level.wheels.len(),
            aid: self.level.aid,
            loot: self.level.loot,
            turn: TURN,
            tolerance: self.level.tolerance,
            sight: SIGHT,
            gate_depth: GATE_DEPTH,
            pulls: PULLS,
            loudest: LOUDEST,
            par_turns: self.level.par_turns(),
            par_seconds: self.level.par_seconds(),
        }
    }

    fn view(&self) -> SafeView {
        let SafeLevel { wheels, aid, .. } = &self.level;
        let (cut_open, audible) = (*aid == SafeAid::Cutaway, *aid != SafeAid::Graph);
        let drive = self.pack.drive();
        let loudness = |wheel| sense::loudness(&wheels[wheel], self.pack.position(wheel), self.tolerance());
        let shown = |(index, wheel)| {
            let position = self.pack.position(index);
            let notches =
                if cut_open { sense::notches(wheel, position, self.tolerance()) } else { Vec::new() };
            SafeWheelView { position, slack: self.pack.slack(index, 1), notches }
        };
        SafeView {
            dial: self.pack.dial(),
            clockwise: drive.direction > 0,
            turning: drive.turning,
            set: if audible { self.first_unseated().unwrap_or(wheels.len()) } else { 0 },
            travel: self.travel,
            pulls_left: PULLS - self.failed_pulls,
            loudness: self.innermost(drive.turning).filter(|_| audible).map_or(0, loudness),
            wheels: wheels.iter().enumerate().map(shown).collect(),
            advice: self.first_unseated().filter(|_| cut_open).map(|wheel| self.advice(wheel)),
            graph: self.graph.clone(),
        }
    }

    fn ask(&self, (): &(), _: Stop) {}
}

impl Safe {
    fn turn(&mut self, mut steps: i32, events: &mut Vec<SafeEvent>) {
        self.travel = self.travel.saturating_add(steps.unsigned_abs());
        let direction = steps.signum();
        while steps != 0 {
            let drive = self.pack.drive();
            let sweep = self.pack.sweep(steps);
            steps -= sweep.length * direction;
            match self.innermost(sweep.turning) {
                Some(wheel) if self.level.aid == SafeAid::Graph => self.plot(wheel, sweep),
                Some(wheel) => self.listen(wheel, sweep, events),
                None => {}
            }
            let turning = self.pack.turning(direction);
            // Taking up a wobble's slack is no news.
            let is_news = turning > sweep.turning && self.pack.drive() != drive;
            if let Some(wheel) = self.innermost(turning).filter(|_| is_news) {
                events.push(SafeEvent::PickedUp { wheel });
            }
        }
    }

    fn listen(&self, wheel: usize, sweep: Sweep, events: &mut Vec<SafeEvent>) {
        let heard = &self.level.wheels[wheel];
        if heard.false_gate_steps().any(|gate| sweep.enters(gate, self.tolerance())) {
            events.push(SafeEvent::Tock);
        }
        let due = (0..wheel).all(|earlier| self.seated(earlier));
        if sweep.enters(heard.gate_step(), self.tolerance()) {
            events.push(SafeEvent::Click { wheel, due });
        }
        if due && sweep.leaves(heard.gate_step(), self.tolerance()) {
            events.push(SafeEvent::Overshot { wheel });
        }
    }

    fn plot(&mut self, innermost: usize, sweep: Sweep) {
        let turning = self.level.wheels.iter().enumerate().skip(innermost);
        for (step, reading) in (0..TURN).step_by(NUMBER as usize).zip(&mut self.graph[sweep.turning - 1]) {
            if reading.is_none() && sweep.reaches(step) {
                *reading = Some(turning.clone().map(|(index, wheel)| sense::pinch(wheel, index, step)).sum());
            }
        }
    }

    fn advice(&self, wheel: usize) -> SafeAdvice {
        let direction = match wheel.checked_sub(1) {
            None => {
                if self.pack.reach(wheel, 1) <= self.pack.reach(wheel, -1) {
                    1
                } else {
                    -1
                }
            }
            // Only one way reaches the gate without pushing the wheel that is already set.
            Some(set) => {
                let edge = self.level.wheels[wheel].gate_step() - self.tolerance();
                let clockwise = (edge - self.pack.position(wheel)).rem_euclid(TURN);
                if clockwise <= self.pack.slack(set, 1) { 1 } else { -1 }
            }
        };
        SafeAdvice { wheel, clockwise: direction > 0, reach: self.pack.reach(wheel, direction) }
    }

    /// The wheel that was picked up last when `turning` of them move.
    fn innermost(&self, turning: usize) -> Option<usize> {
        (turning > 0).then(|| self.level.wheels.len() - turning)
    }

    fn first_unseated(&self) -> Option<usize> {
        (0..self.level.wheels.len()).find(|&wheel| !self.seated(wheel))
    }

    fn seated(&self, wheel: usize) -> bool {
        apart(self.pack.position(wheel), self.level.wheels[wheel].gate_step()) <= self.tolerance()
    }

    fn tolerance(&self) -> i32 {
        self.level.tolerance.into()
    }
}
