//! One open game: takes the page's steps and answers with frames.

use std::any::Any;

use caper_rules::{
    game::{Rules, Score, Status, Stop},
    run::{Play, Run, Timed},
};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, Failure, Result, protocol::Json};

/// Something the player does. The page stamps it with a tick, so frame rate plays no part.
#[derive(Deserialize, TS)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(super) enum PlayAction {
    Input { input: Json },
    Undo,
    Redo,
    Rewind { to: u32 },
    Restart,
}

/// The answer to a step.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct PlayFrame {
    tick: u32,
    status: Status,
    is_over: bool,
    can_undo: bool,
    can_redo: bool,
    /// Set when the page must draw afresh. It then includes this frame's events.
    scene: Option<Json>,
    view: Json,
    events: Json,
    /// Why the last refused input was refused.
    refusal: Option<String>,
    /// A win to announce.
    win: Option<Win>,
    /// Why the work is only in memory. Saving is tried again with every step.
    unsaved: Option<Failure>,
}

#[derive(Serialize, TS)]
pub(crate) struct Win {
    pub(super) run: String,
    pub(super) score: Score,
    pub(super) millis: u64,
}

/// Saves a session's work.
pub(crate) trait Keeper<R: Rules>: Send + 'static {
    /// Notes that the run's inputs changed, all but the first `unchanged_inputs`.
    fn changed(&mut self, play: &Play<R>, unchanged_inputs: usize);

    /// Looks at the position after each change, for a win to announce.
    fn win(&mut self, _play: &Play<R>) -> Option<Win> {
        None
    }

    /// Called after every step. It may put off saving, unless `now`.
    fn save(&mut self, app: &App, play: &Play<R>, now: bool) -> Result<()>;
}

enum Driver<R: Rules> {
    Player(Box<dyn Keeper<R>>),
    Script { run: Run<R::Input>, played: usize },
}

pub(super) struct Session<R: Rules> {
    pub play: Play<R>,
    driver: Driver<R>,
}

/// What a step has brought about so far.
struct Outcome<R: Rules> {
    events: Vec<R::Event>,
    redraw: bool,
    refusal: Option<String>,
    win: Option<Win>,
}

impl<R: Rules> Outcome<R> {
    fn new(redraw: bool) -> Self {
        Self { events: Vec::new(), redraw, refusal: None, win: None }
    }
}

impl<R: Rules> Session<R> {
    pub fn playing(play: Play<R>, keeper: impl Keeper<R>) -> Self {
        Self { play, driver: Driver::Player(Box::new(keeper)) }
    }

    pub fn watching(play: Play<R>, run: Run<R::Input>) -> Self {
        Self { play, driver: Driver::Script { run, played: 0 } }
    }

    /// How long the replay is, if this is one.
    pub fn script_ticks(&self) -> Option<u32> {
        match &self.driver {
            Driver::Player(_) => None,
            Driver::Script { run, .. } => Some(run.ticks),
        }
    }

    pub fn first_frame(&self) -> Result<PlayFrame> {
        self.frame(Outcome::new(true), None)
    }

    fn advance(&mut self, tick: u32, outcome: &mut Outcome<R>) {
        match &mut self.driver {
            Driver::Player(keeper) => {
                self.play.advance(tick, &mut outcome.events);
                outcome.win = keeper.win(&self.play).or(outcome.win.take());
            }
            Driver::Script { run, played } => {
                for timed in run.inputs[*played..].iter().take_while(|timed| timed.tick <= tick) {
                    self.play.advance(timed.tick, &mut outcome.events);
                    let applied = self.play.apply(timed.input.clone(), &mut outcome.events);
                    outcome.refusal = applied.err().map(|fault| fault.0);
                    *played += 1;
                }
                self.play.advance(tick.min(run.ticks), &mut outcome.events);
            }
        }
    }

    fn act(&mut self, action: PlayAction, outcome: &mut Outcome<R>) -> Result<()> {
        let keeper = match &mut self.driver {
            Driver::Player(keeper) => keeper,
            Driver::Script { played, .. } => {
                let to = match action {
                    PlayAction::Restart => 0,
                    PlayAction::Rewind { to } => to,
                    _ => return Ok(()),
                };
                self.play.restart();
                *played = 0;
                self.advance(to, outcome);
                *outcome = Outcome::new(true);
                return Ok(());
            }
        };
        let before = self.play.run().inputs.len();
        outcome.redraw |= matches!(action, PlayAction::Rewind { .. } | PlayAction::Restart);
        match action {
            // The page runs a little ahead, so it may act on a game that has just ended.
            PlayAction::Input { .. } if self.play.is_over() => return Ok(()),
            PlayAction::Input { input } => self.play.apply(input.parse()?, &mut outcome.events)?,
            PlayAction::Redo => self.play.redo(&mut outcome.events)?,
            PlayAction::Undo => {
                let undone = self.play.position().clone();
                self.play.undo();
                match self.play.position().changes_from(&undone) {
                    Some(changes) => outcome.events.extend(changes),
                    None => outcome.redraw = true,
                }
            }
            PlayAction::Rewind { to } => self.play.rewind(to),
            PlayAction::Restart => self.play.restart(),
        }
        if outcome.redraw {
            outcome.events.clear();
        }
        keeper.changed(&self.play, before.min(self.play.run().inputs.len()));
        outcome.win = keeper.win(&self.play).or(outcome.win.take());
        Ok(())
    }

    fn frame(&self, outcome: Outcome<R>, unsaved: Option<Failure>) -> Result<PlayFrame> {
        let position = self.play.position();
        Ok(PlayFrame {
            tick: self.play.run().ticks,
            status: self.play.status(),
            is_over: self.play.is_over(),
            can_undo: self.play.can_undo(),
            can_redo: self.play.can_redo(),
            scene: outcome.redraw.then(|| Json::of(&position.scene())).transpose()?,
            view: Json::of(&position.view())?,
            events: Json::of(&outcome.events)?,
            refusal: outcome.refusal,
            win: outcome.win,
            unsaved,
        })
    }
}

/// A query bound to a copy of the position.
pub(super) type Question = Box<dyn FnOnce(Stop) -> Result<Json>>;

/// A [`Session`] of any rules.
pub(super) trait AnySession: Any + Send {
    /// Carries out `actions` at their ticks, then lets time pass until the tick `until`, if given.
    fn step(&mut self, app: &App, actions: Vec<Timed<PlayAction>>, until: Option<u32>) -> Result<PlayFrame>;
    fn question(&self, query: Json) -> Result<Question>;
    fn save(&mut self, app: &App, now: bool) -> Result<()>;
}

impl<R: Rules> AnySession for Session<R> {
    fn step(&mut self, app: &App, actions: Vec<Timed<PlayAction>>, until: Option<u32>) -> Result<PlayFrame> {
        let mut outcome = Outcome::new(false);
        for Timed { tick, input: action } in actions {
            self.advance(tick, &mut outcome);
            if let Err(failure) = self.act(action, &mut outcome) {
                outcome.refusal = Some(failure.message);
            }
        }
        if let Some(until) = until {
            self.advance(until, &mut outcome);
        }
        let unsaved = self.save(app, false).err();
        self.frame(outcome, unsaved)
    }

    fn question(&self, query: Json) -> Result<Question> {
        let (position, query) = (self.play.position().clone(), query.parse()?);
        Ok(Box::new(move |stop| Json::of(&position.ask(&query, stop))))
    }

    fn save(&mut self, app: &App, now: bool) -> Result<()> {
        match &mut self.driver {
            Driver::Player(keeper) => keeper.save(app, &self.play, now),
            Driver::Script { .. } => Ok(()),
        }
    }
}
