//! Requests for a caller that may block, and whose platform therefore has no relay.

use pollster::block_on;

use crate::{ArchiveClient, ArchivedHour, Platform, SourceState, TrendError};

impl SourceState {
    /// Waits for [`SourceState::poll_async`].
    pub fn poll_on(&mut self, platform: &dyn Platform, now: i64) -> Result<(), TrendError> {
        block_on(self.poll_async(platform, now))
    }

    /// Waits for [`SourceState::comments_async`].
    pub fn comments(&self, platform: &dyn Platform, id: &str, now: i64) -> Result<Vec<String>, TrendError> {
        block_on(self.comments_async(platform, id, now))
    }
}

impl ArchiveClient<'_> {
    /// Waits for [`ArchiveClient::hours_async`].
    pub fn hours(&self) -> Result<Vec<i64>, TrendError> {
        block_on(self.hours_async())
    }

    /// Waits for [`ArchiveClient::hour_async`].
    pub fn hour(&self, start: i64) -> Result<ArchivedHour, TrendError> {
        block_on(self.hour_async(start))
    }
}
