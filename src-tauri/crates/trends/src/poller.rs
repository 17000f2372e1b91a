//! Polls a source in the background, so that a slow source holds up nothing else.

use std::thread::{self, JoinHandle};

use crate::{SourceState, TrendFault, TrendSettings};

/// A source's state, and its poll if one is under way.
pub struct Poller {
    state: SourceState,
    poll: Option<JoinHandle<SourceState>>,
}

impl Poller {
    /// Nothing is requested until [`Poller::poll_if_due`].
    pub fn new(state: SourceState) -> Self {
        Self { state, poll: None }
    }

    /// The state as of its last finished poll.
    pub fn state(&self) -> &SourceState {
        &self.state
    }

    /// Starts a poll if it is time for one.
    pub fn poll_if_due(&mut self, now: i64) {
        if self.poll.is_none() && self.state.is_due(now) {
            let mut state = self.state.clone();
            self.poll = Some(thread::spawn(move || {
                if let Err(fault) = state.poll(now) {
                    log::warn!("{}: {fault}", state.settings().source);
                }
                state
            }));
        }
    }

    /// Takes in a finished poll, and says whether there was one.
    pub fn collect(&mut self, now: i64) -> bool {
        let Some(poll) = self.poll.take_if(|poll| poll.is_finished()) else { return false };
        match poll.join() {
            Ok(state) => self.state = state,
            Err(_) => self.back_off(now, TrendFault::Unreadable("it crashed the reader".to_owned())),
        }
        true
    }

    /// Whether a poll is under way.
    pub fn is_polling(&self) -> bool {
        self.poll.is_some()
    }

    /// Backs off as after a failed poll.
    pub fn back_off(&mut self, now: i64, fault: TrendFault) {
        self.state.back_off(now, fault);
    }

    /// Makes the next poll as early as the server allows.
    pub fn skip_wait(&mut self) {
        self.state.skip_wait();
    }

    /// Changes the settings, and forgets any poll that was started with the old ones.
    pub fn configure(&mut self, settings: TrendSettings) {
        if settings != *self.state.settings() {
            self.poll = None;
            self.state.configure(settings);
        }
    }
}
