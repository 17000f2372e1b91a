//! Reads an archive's documents from its server.

use super::documents::{ArchivedHour, Hour, Index, hour_name};
use crate::{Base, HOUR, Platform, TIMEOUT, TrendError, http::Http, web_address};

/// The reader of one archive. Its requests block.
pub struct ArchiveClient<'a> {
    base: Base,
    http: Http<'a>,
}

impl<'a> ArchiveClient<'a> {
    /// Checks an address as a player typed it. Nothing is requested yet.
    pub fn new(platform: &'a dyn Platform, address: &str, now: i64) -> Result<Self, TrendError> {
        let base = Base::new(web_address(address)?, &["/v1/index.json", "/v1/latest.json", "/health"]);
        Ok(Self { base, http: Http::new(platform, "", TIMEOUT, now) })
    }

    /// When each finished hour starts, newest first.
    pub fn hours(&self) -> Result<Vec<i64>, TrendError> {
        let index: Index = self.http.get(self.base.at(&["v1", "index.json"]))?.json()?;
        index.heading.check()?;
        // Only the starts are used, so an index cannot send the app to another address.
        let mut starts: Vec<_> = index.hours.iter().map(|hour| hour.start).collect();
        starts.retain(|start| start % HOUR == 0);
        starts.sort_unstable_by(|a, b| b.cmp(a));
        starts.dedup();
        Ok(starts)
    }

    /// The hour that begins at `start`.
    pub fn hour(&self, start: i64) -> Result<ArchivedHour, TrendError> {
        self.http.get(self.base.at(&["v1", "hours", &hour_name(start)]))?.json::<Hour>()?.unpack(start)
    }
}
