//! The state of one source: when to ask it again, and the last good thing that it said.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::heat::Momentum;
use crate::http::{Caller, TIMEOUT, Validators};
use crate::remote::{self, Question};
use crate::sources::Fetched;
use crate::{HOUR, MINUTE, Platform, Ranking, Topic, TrendError, TrendSettings};

/// When to ask a server again: soon enough to be fresh, later after each failure, and never
/// before the server allows.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Schedule {
    tried_at: Option<i64>,
    wait: i64,
    /// The part of `wait` that the server asked for.
    pause: i64,
    failures: u32,
    #[serde(rename = "fault")]
    error: Option<TrendError>,
}

impl Schedule {
    /// When the next attempt is due.
    pub fn due_at(&self, now: i64) -> i64 {
        self.tried_at.map_or(now, |tried_at| tried_at.min(now) + self.wait)
    }

    /// Whether to try now. If the clock was set back, the wait starts again from the new time.
    pub fn is_due(&mut self, now: i64) -> bool {
        self.tried_at = self.tried_at.map(|tried_at| tried_at.min(now));
        self.due_at(now) <= now
    }

    /// When the pause that the server asked for ends, if it has not yet.
    pub fn paused_until(&self, now: i64) -> Option<i64> {
        Some(self.tried_at?.min(now) + self.pause).filter(|&until| until > now)
    }

    /// Cuts the wait down to what the server asked for.
    pub fn skip_wait(&mut self) {
        self.wait = self.pause;
    }

    /// Why the last attempt failed, if it did.
    pub fn error(&self) -> Option<&TrendError> {
        self.error.as_ref()
    }

    /// Waits for `period`, or for the server's `pause` if that is longer.
    pub fn succeeded(&mut self, now: i64, period: i64, pause: Option<i64>) {
        let pause = pause.unwrap_or(0);
        *self = Self { tried_at: Some(now), wait: period.max(pause), pause, failures: 0, error: None };
    }

    /// Waits two minutes, then twice as long after each further failure, up to an hour. A server
    /// that asks us to slow down is also left for at least its usual period.
    pub fn failed(&mut self, now: i64, period: i64, error: TrendError) {
        let failures = self.failures.saturating_add(1);
        let back_off = (MINUTE << failures.min(6)).min(HOUR);
        let (pause, least) =
            if error.is_throttled() { (error.pause().unwrap_or(back_off), period) } else { (0, 0) };
        let wait = back_off.max(pause).max(least);
        *self = Self { tried_at: Some(now), wait, pause, failures, error: Some(error) };
    }
}

/// A source with its schedule and its last good topics. It can be stored and resumed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SourceState {
    settings: TrendSettings,
    #[serde(default)]
    schedule: Schedule,
    #[serde(default)]
    topics: Vec<Topic>,
    #[serde(default, rename = "heard_at")]
    fetched_at: Option<i64>,
    /// Set while `topics` come from an earlier address or region, and are only there to be shown.
    #[serde(default, rename = "retuned")]
    is_outdated: bool,
    #[serde(default)]
    validators: Validators,
    #[serde(skip)]
    momentum: Momentum,
    #[serde(skip)]
    timeout: Option<Duration>,
}

impl SourceState {
    /// A source that has not been polled. Nothing is requested until [`SourceState::poll_on`].
    pub fn new(settings: TrendSettings) -> Self {
        Self {
            settings,
            schedule: Schedule::default(),
            topics: Vec::new(),
            fetched_at: None,
            is_outdated: false,
            validators: Validators::default(),
            momentum: Momentum::default(),
            timeout: None,
        }
    }

    /// Gives each request `timeout` instead of [`TIMEOUT`].
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// Whether it is time to poll.
    pub fn is_due(&mut self, now: i64) -> bool {
        self.schedule.is_due(now)
    }

    /// Asks the source. A failure keeps the last good topics.
    pub async fn poll_async(&mut self, platform: &dyn Platform, now: i64) -> Result<(), TrendError> {
        let period = self.settings.source.period();
        let question = Question::Topics {
            settings: self.settings.clone(),
            previous: if self.is_outdated { Vec::new() } else { self.topics.clone() },
            validators: self.validators.clone(),
        };
        let fetched = remote::ask::<Fetched>(platform, &self.caller(now), question).await;
        let mut fetched = fetched.inspect_err(|error| self.schedule.failed(now, period, error.clone()))?;
        self.momentum.measure(&mut fetched.topics, now);
        self.schedule.succeeded(now, period, fetched.pause);
        (self.topics, self.validators) = (fetched.topics, fetched.validators);
        (self.fetched_at, self.is_outdated) = (Some(now), false);
        Ok(())
    }

    /// The last good topics, which are none before the first good poll.
    pub fn ranking(&self) -> Ranking {
        Ranking { source: self.settings.source, topics: self.topics.clone() }
    }

    /// Why the last poll failed, if it did.
    pub fn error(&self) -> Option<&TrendError> {
        self.schedule.error()
    }

    /// Whether the topics are the source's present word, and so belong in a record of `now`.
    pub fn is_current(&self, now: i64) -> bool {
        let recent = |fetched_at| now - fetched_at <= 2 * self.settings.source.period();
        !self.is_outdated && self.schedule.error.is_none() && self.fetched_at.is_some_and(recent)
    }

    /// The settings in use.
    pub fn settings(&self) -> &TrendSettings {
        &self.settings
    }

    /// The last good topics.
    pub fn topics(&self) -> &[Topic] {
        &self.topics
    }

    /// When they were fetched.
    pub fn fetched_at(&self) -> Option<i64> {
        self.fetched_at
    }

    /// When to poll next.
    pub fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    pub(crate) fn skip_wait(&mut self) {
        self.schedule.skip_wait();
    }

    pub(crate) fn back_off(&mut self, now: i64, error: TrendError) {
        self.schedule.failed(now, self.settings.source.period(), error);
    }

    /// Changes the settings. The old topics stay on show until the new address has answered.
    pub fn configure(&mut self, settings: TrendSettings) {
        if (&settings.url, &settings.region) == (&self.settings.url, &self.settings.region) {
            self.settings = settings;
        } else {
            let topics = std::mem::take(&mut self.topics);
            *self = Self { topics, fetched_at: self.fetched_at, is_outdated: true, ..Self::new(settings) };
        }
    }

    /// Fetches a few comments or posts about a topic, unless the source is in trouble.
    pub async fn comments_async(
        &self,
        platform: &dyn Platform,
        id: &str,
        now: i64,
    ) -> Result<Vec<String>, TrendError> {
        if self.schedule.error.is_some() || self.schedule.pause > 0 {
            return Ok(Vec::new());
        }
        let question = Question::Comments { settings: self.settings.clone(), id: id.to_owned() };
        remote::ask(platform, &self.caller(now), question).await
    }

    fn caller(&self, now: i64) -> Caller {
        Caller { contact: self.settings.contact.clone(), timeout: self.timeout.unwrap_or(TIMEOUT), now }
    }
}
