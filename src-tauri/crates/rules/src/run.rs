//! A run is a level plus a list of timed inputs. [`Play`] is the one place that executes it.

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::game::{Fault, Help, Pace, Rules, Score, Stars, Status};

/// The longest real-time run, which bounds the work of checking one from a file.
const LONGEST_REAL_TIME_HOURS: u32 = 2;

/// The last tick of a run. Inputs made at it still count.
const fn last_tick(pace: Pace) -> u32 {
    match pace {
        Pace::TurnBased => u32::MAX,
        Pace::RealTime { ticks_per_second } => LONGEST_REAL_TIME_HOURS * 60 * 60 * ticks_per_second,
    }
}

/// An input, applied once `tick` ticks have passed.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Timed<I> {
    /// Ticks since the start.
    pub tick: u32,
    /// What the player did.
    pub input: I,
}

/// All that a player did in a level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run<I> {
    /// The inputs in order.
    pub inputs: Vec<Timed<I>>,
    /// How long the run lasted.
    pub ticks: u32,
    /// What the inputs do not show.
    #[serde(flatten)]
    pub conduct: Conduct,
}

/// What a run remembers beside its inputs. Each part is left out of its JSON while it is false.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conduct {
    /// A hint gave a move away. It outlasts undo and starting over.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub assisted: bool,
    /// A hint said where to look, or why. It lasts as long.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub nudged: bool,
    /// A wrong move was made. It outlasts undo, but not starting over. Until the win it is a secret,
    /// since it would tell the player which moves are right.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub slipped: bool,
}

impl Conduct {
    /// What is left of it after starting over.
    pub fn restarted(self) -> Self {
        Self { slipped: false, ..self }
    }

    /// All that holds of either.
    pub fn union(self, other: Self) -> Self {
        Self {
            assisted: self.assisted || other.assisted,
            nudged: self.nudged || other.nudged,
            slipped: self.slipped || other.slipped,
        }
    }

    fn judge(self, score: Score) -> Score {
        let [won, second, third] = score.stars.0;
        Score {
            stars: Stars([won, second && !self.assisted && !self.nudged, third && !self.slipped]),
            ..score
        }
    }
}

impl<I> Default for Run<I> {
    fn default() -> Self {
        Self::new(Vec::new(), 0)
    }
}

impl<I> Run<I> {
    /// A run with no hint and no undone wrong move.
    pub fn new(inputs: Vec<Timed<I>>, ticks: u32) -> Self {
        Self { inputs, ticks, conduct: Conduct::default() }
    }

    /// Refuses a run that states a time past the limit for a game of this `pace`.
    pub fn check_length(&self, pace: Pace) -> Result<(), Fault> {
        if self.inputs.iter().map(|timed| timed.tick).fold(self.ticks, u32::max) > last_tick(pace) {
            return Err(Fault::new(msg!("run-too-long", most = LONGEST_REAL_TIME_HOURS)));
        }
        Ok(())
    }
}

/// A game under way: its position, and the run that led there.
#[derive(Clone)]
pub struct Play<R: Rules> {
    first: R,
    position: R,
    run: Run<R::Input>,
    undone: Vec<R::Input>,
    is_out_of_time: bool,
}

impl<R: Rules> Play<R> {
    /// Validates `level` and starts it.
    pub fn new(level: &R::Level) -> Result<Self, Fault> {
        let first = R::start(level)?;
        Ok(Self {
            position: first.clone(),
            first,
            run: Run::default(),
            undone: Vec::new(),
            is_out_of_time: false,
        })
    }

    /// Plays `run` on `level`, refusing a run that the rules would not have recorded.
    pub fn replay(level: &R::Level, run: &Run<R::Input>) -> Result<Self, Fault> {
        Self::new(level)?.after(run)
    }

    /// [`Play::replay`], on a level that is started already.
    pub fn after(mut self, run: &Run<R::Input>) -> Result<Self, Fault> {
        run.check_length(R::PACE)?;
        self.follow(run)?;
        Ok(self)
    }

    /// The present position.
    pub fn position(&self) -> &R {
        &self.position
    }

    /// The run so far.
    pub fn run(&self) -> &Run<R::Input> {
        &self.run
    }

    /// Where the present position stands.
    pub fn status(&self) -> Status {
        match self.position.status() {
            _ if self.is_out_of_time => Status::Lost,
            Status::Won(score) if self.position.has_stars_for_conduct() => {
                Status::Won(self.run.conduct.judge(score))
            }
            status => status,
        }
    }

    /// Notes that the player is getting the answer to `query`. Returns whether that changed the run,
    /// which then needs saving even if it has no inputs.
    pub fn note_query(&mut self, query: &R::Query) -> bool {
        let before = self.run.conduct;
        match self.position.help(query) {
            // What is learnt after a loss still helps the next try.
            _ if self.is_over() && self.status() != Status::Lost => {}
            Help::None => {}
            Help::Nudge => self.run.conduct.nudged = true,
            Help::Move => self.run.conduct.assisted = true,
        }
        self.run.conduct != before
    }

    /// Adds `conduct` to the run's own, for a game that continues another or shows a recorded run.
    pub fn inherit(&mut self, conduct: Conduct) {
        self.run.conduct = self.run.conduct.union(conduct);
    }

    /// Whether the game was lost only because time went past the limit of a real-time run.
    pub fn is_out_of_time(&self) -> bool {
        self.is_out_of_time
    }

    /// Whether time and inputs have stopped counting.
    pub fn is_over(&self) -> bool {
        match self.status() {
            Status::Playing => false,
            Status::Won(_) => !self.position.plays_on_after_win(),
            Status::Lost => true,
        }
    }

    /// Lets time pass until `tick`, or until the game ends.
    pub fn advance(&mut self, tick: u32, events: &mut Vec<R::Event>) {
        match R::PACE {
            Pace::TurnBased if self.is_over() => {}
            Pace::TurnBased => self.run.ticks = self.run.ticks.max(tick),
            Pace::RealTime { .. } => {
                let until = tick.min(last_tick(R::PACE));
                while self.run.ticks < until && !self.is_over() {
                    self.position.tick(events);
                    self.run.ticks += 1;
                }
                self.is_out_of_time |= tick > until && !self.is_over();
            }
        }
    }

    /// Applies and records an input now.
    pub fn apply(&mut self, input: R::Input, events: &mut Vec<R::Event>) -> Result<(), Fault> {
        self.record(input, events)?;
        self.undone.clear();
        Ok(())
    }

    /// Whether [`Play::undo`] would do anything.
    pub fn can_undo(&self) -> bool {
        R::TAKE_BACKS && !self.run.inputs.is_empty()
    }

    /// Whether [`Play::redo`] would do anything.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the last input. A real-time game also returns to the moment before it.
    pub fn undo(&mut self) {
        if !R::TAKE_BACKS {
            return;
        }
        let Some(last) = self.run.inputs.pop() else { return };
        if R::PACE != Pace::TurnBased {
            self.run.ticks = last.tick;
        }
        self.undone.push(last.input);
        self.rebuild();
    }

    /// Applies the last input that was taken back.
    pub fn redo(&mut self, events: &mut Vec<R::Event>) -> Result<(), Fault> {
        self.undone.pop().map_or(Ok(()), |input| self.record(input, events))
    }

    /// Returns to `tick`, forgetting the inputs made from then on.
    pub fn rewind(&mut self, tick: u32) {
        if R::TAKE_BACKS && tick <= self.run.ticks {
            self.run.inputs.retain(|timed| timed.tick < tick);
            self.run.ticks = tick;
            self.undone.clear();
            self.rebuild();
        }
    }

    /// The conduct that the next try begins with. Hints are remembered until a win, which ends a run.
    pub fn lasting_conduct(&self) -> Conduct {
        let is_won = matches!(self.status(), Status::Won(_));
        if is_won { Conduct::default() } else { self.run.conduct.restarted() }
    }

    /// Starts the level again, with its [`Play::lasting_conduct`].
    pub fn restart(&mut self) {
        let conduct = self.lasting_conduct();
        self.position = self.first.clone();
        self.run = Run { conduct, ..Run::default() };
        self.undone.clear();
        self.is_out_of_time = false;
    }

    fn record(&mut self, input: R::Input, events: &mut Vec<R::Event>) -> Result<(), Fault> {
        if self.is_over() {
            return Err(Fault::new(msg!("run-over")));
        }
        let is_wrong = !self.run.conduct.slipped && self.position.is_wrong(&input);
        self.position.apply(&input, events)?;
        self.run.conduct.slipped |= is_wrong;
        self.run.inputs.push(Timed { tick: self.run.ticks, input });
        Ok(())
    }

    fn follow(&mut self, run: &Run<R::Input>) -> Result<(), Fault> {
        self.inherit(run.conduct);
        let mut events = Vec::new();
        for (number, Timed { tick, input }) in (1..).zip(&run.inputs) {
            let refused = |why: Message| Fault::new(msg!("run-move-refused", number, why));
            if *tick < self.run.ticks {
                return Err(refused(msg!("run-move-out-of-order")));
            }
            self.advance(*tick, &mut events);
            self.record(input.clone(), &mut events).map_err(|fault| refused(fault.text().clone()))?;
            events.clear();
        }
        self.advance(run.ticks, &mut events);
        Ok(())
    }

    fn rebuild(&mut self) {
        let run = std::mem::take(&mut self.run);
        self.position = self.first.clone();
        self.is_out_of_time = false;
        self.follow(&run).expect("the rules accept again what they recorded");
    }
}
