//! Polls a station in the background, so that a slow source holds up nothing else.

use std::thread::{self, JoinHandle};

use super::{Station, TrendFault, TrendSettings};

/// A station, and its poll if one is under way.
pub struct Listener {
    station: Station,
    poll: Option<JoinHandle<Station>>,
}

impl Listener {
    /// Nothing is requested until [`Listener::poll_if_due`].
    pub fn new(station: Station) -> Self {
        Self { station, poll: None }
    }

    /// The station as of its last finished poll.
    pub fn station(&self) -> &Station {
        &self.station
    }

    /// Starts a poll if it is time for one.
    pub fn poll_if_due(&mut self, now: i64) {
        if self.poll.is_none() && self.station.is_due(now) {
            let mut station = self.station.clone();
            self.poll = Some(thread::spawn(move || {
                if let Err(fault) = station.poll(now) {
                    log::warn!("{}: {fault}", station.settings().source);
                }
                station
            }));
        }
    }

    /// Takes in a finished poll, and says whether there was one.
    pub fn collect(&mut self, now: i64) -> bool {
        let Some(poll) = self.poll.take_if(|poll| poll.is_finished()) else { return false };
        match poll.join() {
            Ok(station) => self.station = station,
            Err(_) => self.give_up(now, TrendFault::Unreadable("it crashed the reader".to_owned())),
        }
        true
    }

    pub(crate) fn is_polling(&self) -> bool {
        self.poll.is_some()
    }

    /// Backs off as after a failed poll.
    pub(crate) fn give_up(&mut self, now: i64, fault: TrendFault) {
        self.station.give_up(now, fault);
    }

    /// Makes the next poll as early as the server allows.
    pub(crate) fn hurry(&mut self) {
        self.station.hurry();
    }

    /// Changes the settings, and forgets any poll that was started with the old ones.
    pub(crate) fn retune(&mut self, settings: TrendSettings) {
        if settings != *self.station.settings() {
            self.poll = None;
            self.station.retune(settings);
        }
    }
}
