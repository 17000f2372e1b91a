//! A safe being cracked.

use caper_messages::msg;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    TICKS_PER_SECOND,
    clues::{Case, Notes, SafeHint},
    graph,
    level::{SafeAid, SafeLevel},
    pack::{NUMBER, Pack, Sweep, TURN, apart},
    patrol::Watchman,
    sense::{self, GATE_DEPTH, LOUDEST, SIGHT},
    view::{SafeAdvice, SafeEvent, SafeScene, SafeView, SafeWheelView},
};
use crate::game::{Fault, Help, Pace, Rules, Score, Stars, Status, Stop};

const PULLS: u8 = 3;

/// What a safe-cracker can do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SafeInput {
    /// Turns the dial by up to a turn's steps, clockwise if positive.
    Turn(i32),
    /// Pulls the handle.
    Pull,
    /// On a lock with clues, drills a hole through which a wheel can be heard.
    Drill(usize),
    /// On a lock with clues, notes what a wheel's number is taken to be.
    Pencil {
        /// Which wheel, from 0.
        wheel: usize,
        /// The number, or none to rub it out.
        number: Option<u8>,
    },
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
    notes: Notes,
    watchman: Option<Watchman>,
    /// How many wheels were set when the stethoscope could last hear.
    last_heard_set: usize,
}

impl Rules for Safe {
    const PACE: Pace = Pace::RealTime { ticks_per_second: TICKS_PER_SECOND };
    const TAKE_BACKS: bool = false;

    type Level = SafeLevel;
    type Input = SafeInput;
    type Scene = SafeScene;
    type View = SafeView;
    type Event = SafeEvent;
    type Query = ();
    type Answer = Option<SafeHint>;

    fn start(level: &SafeLevel) -> Result<Self, Fault> {
        level.validate().map_err(|flaw| Fault::new(flaw.why))?;
        let rows = if level.aid == SafeAid::Graph { level.wheels.len() } else { 0 };
        let mut notes =
            level.room.as_ref().map(|room| Notes::new(level.wheels.len(), room.holes)).unwrap_or_default();
        notes.wheels.iter_mut().take(1).for_each(|first| first.pencil = level.noted());
        Ok(Self {
            level: level.clone(),
            pack: Pack::new(level.wheels.len()),
            graph: vec![vec![None; (TURN / NUMBER) as usize]; rows],
            travel: 0,
            ticks: 0,
            failed_pulls: 0,
            open: false,
            notes,
            watchman: level.patrol.as_ref().map(Watchman::new),
            last_heard_set: 0,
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
                self.failed_pulls = self.pulls().min(self.failed_pulls + 1);
                events.push(SafeEvent::Rattle);
                self.clunk(events);
            }
            SafeInput::Drill(wheel) => {
                self.notes.drill(wheel, &self.level.wheels)?;
                events.push(SafeEvent::Drilled { wheel });
            }
            SafeInput::Pencil { wheel, number } => self.notes.pencil(wheel, number)?,
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<SafeEvent>) {
        self.ticks += 1;
        if self.watchman.is_some() {
            self.last_heard_set = self.known_set();
        }
        if let Some(watchman) = &mut self.watchman {
            watchman.tick(events);
        }
    }

    fn status(&self) -> Status {
        let is_locked_out =
            self.level.room.as_ref().is_some_and(|room| self.has_turned_over(room.turns.into()));
        let is_caught = self.watchman.as_ref().is_some_and(Watchman::has_come_in);
        if self.open {
            Status::Won(self.score())
        } else if self.failed_pulls == self.pulls() || is_locked_out || is_caught {
            Status::Lost
        } else {
            Status::Playing
        }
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
            pulls: self.pulls(),
            loudest: LOUDEST,
            par_turns: self.level.par_turns(),
            par_seconds: self.level.par_seconds(),
            lesson: super::lesson(&self.level),
            room: self.level.room.clone(),
            patrol: self.level.patrol.clone(),
            noted: self.level.noted(),
        }
    }

    fn view(&self) -> SafeView {
        let SafeLevel { wheels, aid, .. } = &self.level;
        let cut_open = *aid == SafeAid::Cutaway;
        let drive = self.pack.drive();
        let set = self.known_set();
        let shown = |(index, wheel)| {
            let position = self.pack.position(index);
            let notches = if cut_open && !self.level.is_worn(index) {
                sense::notches(wheel, position, self.tolerance())
            } else {
                Vec::new()
            };
            SafeWheelView { position, slack: self.pack.slack(index, 1), notches }
        };
        SafeView {
            dial: self.pack.dial(),
            clockwise: drive.direction > 0,
            turning: drive.turning,
            set,
            travel: self.travel,
            pulls_left: self.pulls() - self.failed_pulls,
            loudness: self.loudness(drive.turning),
            wheels: wheels.iter().enumerate().map(shown).collect(),
            advice: self.evident_step(set).map(|step| self.advice(set, step)),
            graph: self.graph.clone(),
            astray: graph::first_astray(&self.graph, &self.pack, self.tolerance()),
            notes: self.level.room.as_ref().map(|_| self.notes.wheels.clone()),
            watch: self.watchman.as_ref().map(|watchman| watchman.watch(self.pack.to_next_wheel())),
        }
    }

    fn ask(&self, (): &(), _: Stop) -> Option<SafeHint> {
        self.hint()
    }

    fn help(&self, (): &()) -> Help {
        match self.hint() {
            None => Help::None,
            Some(SafeHint::Deduce { .. }) => Help::Move,
            Some(_) => Help::Nudge,
        }
    }

    fn is_blank(answer: &Option<SafeHint>) -> bool {
        answer.is_none()
    }

    fn has_stars_for_conduct(&self) -> bool {
        self.level.room.is_some()
    }
}

impl Safe {
    /// If there is a watchman, how far the dial can go in this tick without his hearing it, up to `most`.
    pub(super) fn silent_steps(&self, direction: i32, most: i32) -> Option<i32> {
        let Some(steps) = self.watchman.as_ref()?.silent_steps() else { return Some(most) };
        Some(self.pack.to_pick_up(direction).map_or(most, |slack| slack - 1).min(steps as i32))
    }

    fn score(&self) -> Score {
        let millis = Self::PACE.millis(self.ticks) as u32;
        let is_thrifty = !self.has_turned_over(self.level.par_turns());
        if self.level.room.is_some() {
            return Score {
                stars: Stars([true, true, is_thrifty]),
                measure: self.travel.div_ceil(NUMBER as u32),
            };
        }
        let is_deft = self.watchman.as_ref().map_or(is_thrifty, |watchman| !watchman.is_wary());
        let is_quick = millis <= self.level.par_seconds() * 1000;
        Score { stars: Stars([true, is_deft && self.failed_pulls == 0, is_quick]), measure: millis }
    }

    fn hint(&self) -> Option<SafeHint> {
        let (case, notes) = (Case::new(self.level.room.as_ref()?, &self.level.wheels), &self.notes.wheels);
        // A hint can cite the note only as a pencilled number.
        case.with_note(self.level.is_noted && notes[0].pencil == self.level.noted()).hint(notes)
    }

    fn turn(&mut self, mut steps: i32, events: &mut Vec<SafeEvent>) {
        self.travel = self.travel.saturating_add(steps.unsigned_abs());
        if let Some(watchman) = &mut self.watchman {
            watchman.hear_turn(steps.unsigned_abs(), events);
        }
        let direction = steps.signum();
        while steps != 0 {
            let drive = self.pack.drive();
            let sweep = self.pack.sweep(steps);
            steps -= sweep.length * direction;
            match self.innermost(sweep.turning) {
                Some(wheel) if self.level.aid == SafeAid::Graph => self.plot(wheel, sweep),
                Some(_) if self.level.room.is_some() => {
                    self.notes.listen(&self.level.wheels, sweep, self.level.tolerance.into(), events);
                }
                Some(wheel) if !self.is_deafened() && !self.level.is_worn(wheel) => {
                    self.listen(wheel, sweep, events);
                }
                _ => {}
            }
            let turning = self.pack.turning(direction);
            // Taking up a wobble's slack is no news.
            let is_news = turning > sweep.turning && self.pack.drive() != drive;
            if let Some(wheel) = self.innermost(turning).filter(|_| is_news) {
                events.push(SafeEvent::PickedUp { wheel });
                self.clunk(events);
            }
        }
    }

    fn clunk(&mut self, events: &mut Vec<SafeEvent>) {
        if let Some(watchman) = &mut self.watchman {
            watchman.hear_clunk(events);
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

    fn loudness(&self, turning: usize) -> u8 {
        let (wheels, tolerance) = (&self.level.wheels, self.tolerance());
        if self.level.room.is_some() {
            let heard = |wheel| sense::loudness_alike(&wheels[wheel], self.pack.position(wheel), tolerance);
            return self.notes.audible(turning).map(heard).max().unwrap_or(0);
        }
        let audible =
            self.innermost(turning).filter(|_| self.level.aid != SafeAid::Graph && !self.is_deafened());
        audible
            .filter(|&wheel| !self.level.is_worn(wheel))
            .map_or(0, |wheel| sense::loudness(&wheels[wheel], self.pack.position(wheel), tolerance))
    }

    /// How many wheels, from the first on, the player has reason to think are set.
    fn known_set(&self) -> usize {
        let wheels = 0..self.level.wheels.len();
        if self.level.room.is_some() {
            let is_placed =
                |&wheel: &usize| self.evident_step(wheel).is_some_and(|step| self.is_at(wheel, step));
            return wheels.take_while(is_placed).count();
        }
        let set = self.first_unseated().unwrap_or(wheels.end);
        match self.level.aid {
            SafeAid::Graph => 0,
            _ if self.is_deafened() => set.min(self.last_heard_set),
            _ => set,
        }
    }

    /// Where `wheel` belongs, if the cutaway, a note or the player's own pencil says so.
    fn evident_step(&self, wheel: usize) -> Option<i32> {
        match self.level.aid {
            SafeAid::Cutaway => Some(self.level.wheels.get(wheel)?.gate_step()),
            _ if self.level.is_worn(wheel) => Some(self.level.wheels[wheel].gate_step()),
            _ => Some(i32::from(self.notes.wheels.get(wheel)?.pencil?) * NUMBER),
        }
    }

    fn advice(&self, wheel: usize, step: i32) -> SafeAdvice {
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
                let edge = step - self.tolerance();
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
        self.is_at(wheel, self.level.wheels[wheel].gate_step())
    }

    fn is_at(&self, wheel: usize, step: i32) -> bool {
        apart(self.pack.position(wheel), step) <= self.tolerance()
    }

    fn is_deafened(&self) -> bool {
        self.watchman.as_ref().is_some_and(Watchman::is_covered)
    }

    fn has_turned_over(&self, turns: u32) -> bool {
        self.travel > turns * TURN as u32
    }

    /// More than one would let a player try a wheel's notches in turn, and ignore the clues.
    fn pulls(&self) -> u8 {
        if self.level.room.is_some() { 1 } else { PULLS }
    }

    fn tolerance(&self) -> i32 {
        self.level.tolerance.into()
    }
}
