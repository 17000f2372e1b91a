//! Methods as they were released: on [`Native`], with English faults, and under their names of then.

use std::sync::Arc;

use crate::{Native, Poller, SourceState, TrendFault, TrendSettings};

impl SourceState {
    /// [`SourceState::poll_on`] the [`Native`] platform.
    pub fn poll(&mut self, now: i64) -> Result<(), TrendFault> {
        self.poll_on(&Native, now).map_err(|error| error.fault)
    }

    /// The fault of [`SourceState::error`].
    pub fn fault(&self) -> Option<&TrendFault> {
        self.error().map(|error| &error.fault)
    }
}

impl Poller {
    /// [`Poller::poll_if_due_on`] the [`Native`] platform.
    pub fn poll_if_due(&mut self, now: i64) {
        self.poll_if_due_on(Arc::new(Native), now);
    }

    #[doc(hidden)]
    pub fn station(&self) -> &SourceState {
        self.state()
    }
}

impl TrendSettings {
    /// [`TrendSettings::validated`], with only the fault of its error.
    pub fn checked(self) -> Result<Self, TrendFault> {
        self.validated().map_err(|error| error.fault)
    }
}
