//! One open game: takes the page's steps and answers with frames.

use std::any::Any;

use caper_formats::AnyLevel;
use caper_messages::Message;
use caper_rules::{
    game::{Pace, Rules},
    run::{Play, Run, Timed},
};

use super::{
    frame::{PlayAction, PlayFrame, Started, Win},
    queries::{self, Question},
};
use crate::{App, Failure, Result, app::Json};

/// Saves a session's work.
pub(crate) trait Autosave<R: Rules>: Send + 'static {
    /// The id of the work, while some of it is only in memory.
    fn unsaved(&self) -> Option<&str>;

    /// Notes that the run's inputs changed, all but the first `unchanged_inputs`.
    fn changed(&mut self, play: &Play<R>, unchanged_inputs: usize);

    /// Notes that the run's conduct changed, which it may do with no change of inputs.
    fn conduct_changed(&mut self) {}

    /// What is played, if it is a game and no editor.
    fn level(&self) -> Option<&AnyLevel> {
        None
    }

    /// Whether the level teaches its game, and so may show moves unasked and at no cost.
    fn is_lesson(&self) -> bool {
        false
    }

    /// Notes that a new input, and no redone one, now follows the first `kept`.
    fn moved(&mut self, _kept: usize) {}

    /// Whether an input throws away so much that the position before it should be set aside.
    fn wipes(&self, _input: &R::Input) -> bool {
        false
    }

    /// Keeps a position that was thrown away, for "Recently deleted".
    fn set_aside(&mut self, _play: &Play<R>) {}

    /// Notes that the game has started again, or with `is_undone`, that this was taken back.
    fn restarted(&mut self, _play: &Play<R>, _is_undone: bool) {}

    /// Looks at the position after each change, for a win to announce.
    fn win(&mut self, _app: &App, _play: &Play<R>) -> Option<Win> {
        None
    }

    /// Called after every step. It may put off saving, unless `now`.
    fn save(&mut self, app: &App, play: &Play<R>, now: bool) -> Result<()>;
}

enum Driver<R: Rules> {
    Player(Box<dyn Autosave<R>>),
    Script { run: Run<R::Input>, played: usize },
}

pub(super) struct Session<R: Rules> {
    pub play: Play<R>,
    driver: Driver<R>,
    /// The game that was last started over. Undo returns to it once there is nothing else to undo.
    abandoned: Option<Play<R>>,
}

/// What a step has brought about so far.
struct Outcome<R: Rules> {
    events: Vec<R::Event>,
    redraw: bool,
    refusal: Option<Message>,
    win: Option<Win>,
}

impl<R: Rules> Outcome<R> {
    fn new(redraw: bool) -> Self {
        Self { events: Vec::new(), redraw, refusal: None, win: None }
    }
}

impl<R: Rules> Session<R> {
    pub fn playing(play: Play<R>, autosave: impl Autosave<R>) -> Self {
        Self { play, driver: Driver::Player(Box::new(autosave)), abandoned: None }
    }

    pub fn watching(mut play: Play<R>, run: Run<R::Input>) -> Self {
        play.inherit(run.conduct);
        Self { play, driver: Driver::Script { run, played: 0 }, abandoned: None }
    }

    fn advance(&mut self, app: &App, tick: u32, outcome: &mut Outcome<R>) {
        match &mut self.driver {
            Driver::Player(autosave) => {
                self.play.advance(tick, &mut outcome.events);
                outcome.win = autosave.win(app, &self.play).or(outcome.win.take());
            }
            Driver::Script { run, played } => {
                for timed in run.inputs[*played..].iter().take_while(|timed| timed.tick <= tick) {
                    self.play.advance(timed.tick, &mut outcome.events);
                    let applied = self.play.apply(timed.input.clone(), &mut outcome.events);
                    outcome.refusal = applied.err().map(|fault| fault.text().clone());
                    *played += 1;
                }
                self.play.advance(tick.min(run.ticks), &mut outcome.events);
            }
        }
    }

    fn act(&mut self, app: &App, action: PlayAction, outcome: &mut Outcome<R>) -> Result<()> {
        let autosave = match &mut self.driver {
            Driver::Player(autosave) => autosave,
            Driver::Script { run, played } => {
                let to = match action {
                    PlayAction::Restart => 0,
                    PlayAction::Rewind { to } => to,
                    _ => return Ok(()),
                };
                self.play.restart();
                self.play.inherit(run.conduct);
                *played = 0;
                self.advance(app, to, outcome);
                *outcome = Outcome::new(true);
                return Ok(());
            }
        };
        let (before, ticks_before) = (self.play.run().inputs.len(), self.play.run().ticks);
        let conduct = self.play.run().conduct;
        outcome.redraw |= matches!(action, PlayAction::Rewind { .. } | PlayAction::Restart);
        match action {
            // The page runs a little ahead, so it may act on a game that has just ended.
            PlayAction::Input { .. } if self.play.is_over() => return Ok(()),
            PlayAction::Input { input } => {
                let input = input.parse()?;
                let wiped = autosave.wipes(&input).then(|| self.play.clone());
                self.play.apply(input, &mut outcome.events)?;
                autosave.moved(before);
                wiped.inspect(|wiped| autosave.set_aside(wiped));
            }
            PlayAction::Redo => self.play.redo(&mut outcome.events)?,
            PlayAction::Undo => match self.abandoned.take_if(|_| before == 0) {
                Some(abandoned) => {
                    (self.play, outcome.redraw) = (abandoned, true);
                    self.play.inherit(conduct);
                    autosave.restarted(&self.play, true);
                }
                None => {
                    let undone = self.play.position().clone();
                    self.play.undo();
                    match self.play.position().changes_from(&undone) {
                        Some(changes) => outcome.events.extend(changes),
                        None => outcome.redraw = true,
                    }
                }
            },
            PlayAction::Rewind { to } => self.play.rewind(to),
            PlayAction::Restart => {
                if before > 0 {
                    self.abandoned = (!self.play.is_over()).then(|| self.play.clone());
                    self.abandoned.iter().for_each(|abandoned| autosave.set_aside(abandoned));
                }
                self.play.restart();
                autosave.restarted(&self.play, false);
            }
        }
        if outcome.redraw {
            outcome.events.clear();
        }
        if self.play.run().conduct != conduct {
            autosave.conduct_changed();
        }
        let after = self.play.run().inputs.len();
        if after != before || self.play.run().ticks < ticks_before {
            autosave.changed(&self.play, before.min(after));
        }
        outcome.win = autosave.win(app, &self.play).or(outcome.win.take());
        Ok(())
    }

    fn can_undo_restart(&self) -> bool {
        self.abandoned.is_some() && self.play.run().inputs.is_empty()
    }

    fn frame(&self, outcome: Outcome<R>, unsaved: Option<Failure>) -> Result<PlayFrame> {
        let position = self.play.position();
        Ok(PlayFrame {
            tick: self.play.run().ticks,
            status: self.play.status(),
            is_over: self.play.is_over(),
            is_out_of_time: self.play.is_out_of_time(),
            can_undo: self.play.can_undo() || self.can_undo_restart(),
            can_redo: self.play.can_redo(),
            scene: outcome.redraw.then(|| Json::of(&position.scene())).transpose()?,
            view: Json::of(&position.view())?,
            events: Json::of(&outcome.events)?,
            refusal: outcome.refusal.as_ref().map(Message::to_string),
            refusal_text: outcome.refusal,
            win: outcome.win,
            unsaved,
        })
    }
}

/// A [`Session`] of any rules.
pub(super) trait AnySession: Any + Send {
    /// Carries out `actions` at their ticks, then lets time pass until the tick `until`, if given.
    fn step(&mut self, app: &App, actions: Vec<Timed<PlayAction>>, until: Option<u32>) -> Result<PlayFrame>;
    fn question(&self, query: Json) -> Result<Question>;
    /// Notes in the run that the player got an answer to `query`, perhaps from the level's lesson.
    fn answered(&mut self, app: &App, query: Json, is_lesson: bool) -> Result<()>;
    fn save(&mut self, app: &App, now: bool) -> Result<()>;
    /// See [`Autosave::unsaved`].
    fn unsaved(&self) -> Option<&str>;
    /// What a page needs in order to draw it, under the number `session`.
    fn begin(&self, session: u32, unsaved: Option<Failure>) -> Result<Started>;
    fn restart_if_over(&mut self, app: &App) -> Result<()>;
}

impl<R: Rules> AnySession for Session<R> {
    fn step(&mut self, app: &App, actions: Vec<Timed<PlayAction>>, until: Option<u32>) -> Result<PlayFrame> {
        let mut outcome = Outcome::new(false);
        for Timed { tick, input: action } in actions {
            self.advance(app, tick, &mut outcome);
            if let Err(failure) = self.act(app, action, &mut outcome) {
                outcome.refusal = Some(failure.text);
            }
        }
        if let Some(until) = until {
            self.advance(app, until, &mut outcome);
        }
        let unsaved = self.save(app, false).err();
        self.frame(outcome, unsaved)
    }

    fn question(&self, query: Json) -> Result<Question> {
        let level = match &self.driver {
            Driver::Player(autosave) => autosave.level(),
            Driver::Script { .. } => None,
        };
        queries::question(&self.play, level, query)
    }

    fn answered(&mut self, app: &App, query: Json, is_lesson: bool) -> Result<()> {
        let Driver::Player(autosave) = &mut self.driver else { return Ok(()) };
        if (is_lesson && autosave.is_lesson()) || !self.play.note_query(&query.parse()?) {
            return Ok(());
        }
        autosave.conduct_changed();
        autosave.save(app, &self.play, false)
    }

    fn save(&mut self, app: &App, now: bool) -> Result<()> {
        match &mut self.driver {
            Driver::Player(autosave) => autosave.save(app, &self.play, now),
            Driver::Script { .. } => Ok(()),
        }
    }

    fn unsaved(&self) -> Option<&str> {
        match &self.driver {
            Driver::Player(autosave) => autosave.unsaved(),
            Driver::Script { .. } => None,
        }
    }

    fn begin(&self, session: u32, unsaved: Option<Failure>) -> Result<Started> {
        Ok(Started {
            session,
            ticks_per_second: R::PACE.ticks_per_second(),
            is_real_time: R::PACE != Pace::TurnBased,
            replay_ticks: match &self.driver {
                Driver::Player(_) => None,
                Driver::Script { run, .. } => Some(run.ticks),
            },
            frame: self.frame(Outcome::new(true), unsaved)?,
        })
    }

    fn restart_if_over(&mut self, app: &App) -> Result<()> {
        if self.play.is_over() { self.act(app, PlayAction::Restart, &mut Outcome::new(true)) } else { Ok(()) }
    }
}
