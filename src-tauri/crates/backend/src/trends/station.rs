//! One source being listened to: when to ask it again, and the last good thing that it said.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::heat::Momentum;
use super::http::{Http, TIMEOUT, Validators};
use super::sources::{self, Ask};
use super::{HOUR, MINUTE, Ranking, Topic, TrendFault, TrendSettings};

/// When to ask a server again: soon enough to be fresh, later after each failure, and never
/// before the server allows.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Schedule {
    tried_at: Option<i64>,
    wait: i64,
    /// The part of `wait` that the server asked for.
    pause: i64,
    failures: u32,
    fault: Option<TrendFault>,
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
    pub fn hurry(&mut self) {
        self.wait = self.pause;
    }

    pub fn fault(&self) -> Option<&TrendFault> {
        self.fault.as_ref()
    }

    pub fn succeeded(&mut self, now: i64, period: i64, pause: Option<i64>) {
        let pause = pause.unwrap_or(0);
        *self = Self { tried_at: Some(now), wait: period.max(pause), pause, failures: 0, fault: None };
    }

    /// Waits two minutes, then twice as long after each further failure, up to an hour. A server
    /// that asks us to slow down is also left for at least its usual period.
    pub fn failed(&mut self, now: i64, period: i64, fault: TrendFault) {
        let failures = self.failures.saturating_add(1);
        let back_off = (MINUTE << failures.min(6)).min(HOUR);
        let (pause, least) = match fault {
            TrendFault::Throttled { .. } => (fault.pause().unwrap_or(back_off), period),
            _ => (0, 0),
        };
        let wait = back_off.max(pause).max(least);
        *self = Self { tried_at: Some(now), wait, pause, failures, fault: Some(fault) };
    }
}

/// A source with its schedule and its last good topics. It can be stored and resumed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Station {
    settings: TrendSettings,
    #[serde(default)]
    schedule: Schedule,
    #[serde(default)]
    topics: Vec<Topic>,
    #[serde(default)]
    heard_at: Option<i64>,
    /// Set while `topics` come from an earlier address or region, and are only there to be shown.
    #[serde(default)]
    retuned: bool,
    #[serde(default)]
    validators: Validators,
    #[serde(skip)]
    momentum: Momentum,
    #[serde(skip)]
    timeout: Option<Duration>,
}

impl Station {
    /// A station that has not been polled. Nothing is requested until [`Station::poll`].
    pub fn new(settings: TrendSettings) -> Self {
        Self {
            settings,
            schedule: Schedule::default(),
            topics: Vec::new(),
            heard_at: None,
            retuned: false,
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

    /// Asks the source, blocking until it has answered. A failure keeps the last good topics.
    pub fn poll(&mut self, now: i64) -> Result<(), TrendFault> {
        let period = self.settings.source.period();
        let ask = Ask {
            settings: &self.settings,
            http: self.http(now),
            now,
            previous: if self.retuned { &[] } else { &self.topics },
            validators: &self.validators,
        };
        let mut fetched =
            sources::fetch(&ask).inspect_err(|fault| self.schedule.failed(now, period, fault.clone()))?;
        self.momentum.measure(&mut fetched.topics, now);
        self.schedule.succeeded(now, period, fetched.pause);
        (self.topics, self.validators) = (fetched.topics, fetched.validators);
        (self.heard_at, self.retuned) = (Some(now), false);
        Ok(())
    }

    /// The last good topics, which are none before the first good poll.
    pub fn ranking(&self) -> Ranking {
        Ranking { source: self.settings.source, topics: self.topics.clone() }
    }

    /// Why the last poll failed, if it did.
    pub fn fault(&self) -> Option<&TrendFault> {
        self.schedule.fault()
    }

    /// Whether the topics are the source's present word, and so belong in a record of `now`.
    pub fn is_current(&self, now: i64) -> bool {
        let recent = |heard_at| now - heard_at <= 2 * self.settings.source.period();
        !self.retuned && self.schedule.fault.is_none() && self.heard_at.is_some_and(recent)
    }

    /// The settings in use.
    pub fn settings(&self) -> &TrendSettings {
        &self.settings
    }

    pub(crate) fn topics(&self) -> &[Topic] {
        &self.topics
    }

    pub(crate) fn heard_at(&self) -> Option<i64> {
        self.heard_at
    }

    pub(crate) fn schedule(&self) -> &Schedule {
        &self.schedule
    }

    pub(super) fn hurry(&mut self) {
        self.schedule.hurry();
    }

    pub(super) fn give_up(&mut self, now: i64, fault: TrendFault) {
        self.schedule.failed(now, self.settings.source.period(), fault);
    }

    /// Changes the settings. The old topics stay on show until the new address has answered.
    pub(super) fn retune(&mut self, settings: TrendSettings) {
        if (&settings.url, &settings.region) == (&self.settings.url, &self.settings.region) {
            self.settings = settings;
        } else {
            let topics = std::mem::take(&mut self.topics);
            *self = Self { topics, heard_at: self.heard_at, retuned: true, ..Self::new(settings) };
        }
    }

    /// Fetches a few comments or posts about a topic, unless the source is in trouble.
    pub(crate) fn voices(&self, id: &str, now: i64) -> Result<Vec<String>, TrendFault> {
        if self.schedule.fault.is_some() || self.schedule.pause > 0 {
            return Ok(Vec::new());
        }
        sources::voices(&self.settings, &self.http(now), id)
    }

    fn http(&self, now: i64) -> Http {
        Http::new(&self.settings.contact, self.timeout.unwrap_or(TIMEOUT), now)
    }
}
