//! Polls a source in the background, so that a slow source holds up nothing else.

use std::sync::Arc;

use crate::{Platform, SourceState, Task, TrendError, TrendSettings};

/// A source's state, and its poll if one is under way.
pub struct Poller {
    state: SourceState,
    poll: Task<SourceState>,
}

impl Poller {
    /// Nothing is requested until [`Poller::poll_if_due_on`].
    pub fn new(state: SourceState) -> Self {
        Self { state, poll: Task::default() }
    }

    /// The state as of its last finished poll.
    pub fn state(&self) -> &SourceState {
        &self.state
    }

    /// Starts a poll on `platform` if it is time for one.
    pub fn poll_if_due_on(&mut self, platform: Arc<dyn Platform>, now: i64) {
        if !self.is_polling() && self.state.is_due(now) {
            let mut state = self.state.clone();
            self.poll = Task::start_async(&*Arc::clone(&platform), async move || {
                if let Err(error) = state.poll_async(&*platform, now).await {
                    log::warn!("{}: {error}", state.settings().source);
                }
                state
            });
        }
    }

    /// Takes in a finished poll, and says whether there was one.
    pub fn collect(&mut self, now: i64) -> bool {
        match self.poll.take() {
            Some(Ok(state)) => self.state = state,
            Some(Err(crash)) => self.back_off(now, crash),
            None => return false,
        }
        true
    }

    /// Whether a poll is under way.
    pub fn is_polling(&self) -> bool {
        self.poll.is_pending()
    }

    /// Backs off as after a failed poll.
    pub fn back_off(&mut self, now: i64, error: TrendError) {
        self.state.back_off(now, error);
    }

    /// Makes the next poll as early as the server allows.
    pub fn skip_wait(&mut self) {
        self.state.skip_wait();
    }

    /// Changes the settings, and forgets any poll that was started with the old ones.
    pub fn configure(&mut self, settings: TrendSettings) {
        if settings != *self.state.settings() {
            self.poll = Task::default();
            self.state.configure(settings);
        }
    }
}
