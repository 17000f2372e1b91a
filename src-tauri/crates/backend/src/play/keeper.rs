//! Starts a game's session, and saves its draft and its wins as it goes.

use caper_rules::{
    game::{Game, Pace, Stars, Status},
    run::{Play, Run},
};

use super::{
    Keeper, Puzzle, Started,
    drafts::Seat,
    open::Opening,
    records::{Finished, Owner},
    session::{Session, Win},
    sessions,
};
use crate::{App, Result};

/// How much real-time play may pass between saves.
const SAVE_EVERY_MILLIS: u64 = 500;

pub(super) fn start<G: Game>(app: &App, puzzle: &Puzzle, Opening { seat, run }: Opening) -> Result<Started> {
    let level = puzzle.level::<G>()?;
    let given: Option<Run<G::Input>> = run.map(|run| serde_json::from_str(&run)).transpose()?;
    let Some(seat) = seat else {
        return sessions::add(app, Session::watching(Play::<G>::new(&level)?, given.unwrap_or_default()));
    };
    let is_resumed = given.is_none();
    let run = given.map_or_else(|| app.store.read(|db| seat.load::<G>(db, puzzle)), Ok)?;
    let play = Play::<G>::replay(&level, &run)?;
    let won = if let Status::Won(score) = play.status() { Some(score.stars) } else { None };
    let keeper = GameKeeper {
        puzzle: puzzle.clone(),
        seat,
        saved_inputs: if is_resumed { run.inputs.len() } else { 0 },
        saved_ticks: run.ticks,
        has_new_inputs: false,
        is_won: won.is_some(),
        announced: won.unwrap_or_default(),
        has_better_finish: false,
        unsaved_wins: Vec::new(),
    };
    sessions::start(app, play, keeper)
}

struct GameKeeper {
    puzzle: Puzzle,
    seat: Seat,
    /// How many of the run's first inputs the draft holds.
    saved_inputs: usize,
    saved_ticks: u32,
    has_new_inputs: bool,
    is_won: bool,
    /// The stars that this attempt has been cheered for.
    announced: Stars,
    /// Whether play went on from a win to another that is not stored yet.
    has_better_finish: bool,
    unsaved_wins: Vec<Finished>,
}

impl GameKeeper {
    fn finish<G: Game>(&mut self, play: &Play<G>) -> Option<Win> {
        let Status::Won(score) = play.status() else { return None };
        let (run, millis) = (serde_json::to_string(play.run()).ok()?, G::PACE.millis(play.run().ticks));
        let finished = Finished::new(&self.seat.name(), &self.puzzle, run, score, millis);
        let win = Win { run: finished.id.clone(), score, millis };
        self.unsaved_wins.push(finished);
        self.has_better_finish = false;
        Some(win)
    }

    fn is_due<G: Game>(&self, play: &Play<G>, now: bool) -> bool {
        let waited = G::PACE.millis(play.run().ticks.abs_diff(self.saved_ticks));
        let has_changed = self.has_new_inputs || (waited > 0 && !play.run().inputs.is_empty());
        let is_time = now || G::PACE == Pace::TurnBased || play.is_over() || waited >= SAVE_EVERY_MILLIS;
        !self.unsaved_wins.is_empty() || (has_changed && is_time)
    }
}

impl<G: Game> Keeper<G> for GameKeeper {
    fn changed(&mut self, play: &Play<G>, unchanged_inputs: usize) {
        self.saved_inputs = self.saved_inputs.min(unchanged_inputs);
        self.has_new_inputs = true;
        self.has_better_finish = G::PLAYS_ON_AFTER_WIN;
        if play.run().inputs.is_empty() || !G::PLAYS_ON_AFTER_WIN {
            self.announced = Stars::default();
        }
    }

    fn win(&mut self, play: &Play<G>) -> Option<Win> {
        let Status::Won(score) = play.status() else {
            self.is_won = false;
            return None;
        };
        let was_won = std::mem::replace(&mut self.is_won, true);
        let stars = self.announced.union(score.stars);
        let has_new_star = std::mem::replace(&mut self.announced, stars) != stars;
        // Every return to a win is stored, but only a new star interrupts the player.
        if was_won && !has_new_star { None } else { self.finish(play).filter(|_| has_new_star) }
    }

    fn save(&mut self, app: &App, play: &Play<G>, now: bool) -> Result<()> {
        if now && self.has_better_finish {
            self.finish(play);
        }
        if !self.is_due(play, now) {
            return Ok(());
        }
        let is_draft = !play.is_over() && !play.run().inputs.is_empty();
        app.store.write(|db| {
            self.puzzle.store(db)?;
            for win in &self.unsaved_wins {
                win.store(db, &self.puzzle, &Owner::Player(&self.seat), app.now())?;
            }
            if is_draft {
                self.seat.save(db, &self.puzzle, play, self.saved_inputs, app.now())
            } else {
                self.seat.discard(db, &self.puzzle)
            }
        })?;
        self.unsaved_wins.clear();
        self.saved_inputs = if is_draft { play.run().inputs.len() } else { 0 };
        self.saved_ticks = play.run().ticks;
        self.has_new_inputs = false;
        Ok(())
    }
}
