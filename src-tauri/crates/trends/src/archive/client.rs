//! Reads an archive's documents from its server.

use super::documents::{ArchivedHour, Hour, Index, hour_name};
use crate::http::{Caller, Http};
use crate::remote::{self, Question};
use crate::{Base, HOUR, Platform, TIMEOUT, TrendError, web_address};

/// The reader of one archive. Its requests block, unless the platform has a relay.
pub struct ArchiveClient<'a> {
    platform: &'a dyn Platform,
    caller: Caller,
    address: String,
}

impl<'a> ArchiveClient<'a> {
    /// Checks an address as a player typed it. Nothing is requested yet.
    pub fn new(platform: &'a dyn Platform, address: &str, now: i64) -> Result<Self, TrendError> {
        base(address)?;
        let caller = Caller { contact: String::new(), timeout: TIMEOUT, now };
        Ok(Self { platform, caller, address: address.to_owned() })
    }

    /// When each finished hour starts, newest first.
    pub async fn hours_async(&self) -> Result<Vec<i64>, TrendError> {
        let question = Question::ArchiveIndex { address: self.address.clone() };
        remote::ask(self.platform, &self.caller, question).await
    }

    /// The hour that begins at `start`.
    pub async fn hour_async(&self, start: i64) -> Result<ArchivedHour, TrendError> {
        let question = Question::ArchiveHour { address: self.address.clone(), start };
        remote::ask::<Hour>(self.platform, &self.caller, question).await?.unpack(start)
    }
}

pub(crate) fn fetch_index(http: &Http, address: &str) -> Result<Vec<i64>, TrendError> {
    let index: Index = http.get(base(address)?.at(&["v1", "index.json"]))?.json()?;
    index.heading.check()?;
    // Only the starts are used, so an index cannot send the app to another address.
    let mut starts: Vec<_> = index.hours.iter().map(|hour| hour.start).collect();
    starts.retain(|start| start % HOUR == 0);
    starts.sort_unstable_by(|a, b| b.cmp(a));
    starts.dedup();
    Ok(starts)
}

pub(crate) fn fetch_hour(http: &Http, address: &str, start: i64) -> Result<Hour, TrendError> {
    http.get(base(address)?.at(&["v1", "hours", &hour_name(start)]))?.json()
}

fn base(address: &str) -> Result<Base, TrendError> {
    Ok(Base::new(web_address(address)?, &["/v1/index.json", "/v1/latest.json", "/health"]))
}
