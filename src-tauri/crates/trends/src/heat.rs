//! How fast a topic is rising or falling, from -100 to 100.
//!
//! A source that counts by the day says so itself. For the others heat is measured between polls,
//! and until there are enough of those it leans on the source's estimate.

use std::collections::{HashMap, VecDeque};

use crate::{MINUTE, Topic};

/// How far back a topic is compared with itself.
const WINDOW: i64 = 20 * MINUTE;
/// Added to ranks and scores before they are compared, so that second to first is no doubling.
const DAMPING: f64 = 8.0;

/// The heat of a count that has been multiplied by `ratio`. A doubling gives 39.
pub(crate) fn of_ratio(ratio: f64) -> i8 {
    of_pace(0.6 * ratio.max(f64::MIN_POSITIVE).ln())
}

/// The heat of something that rises when new, is steady at `steady_at`, and then falls.
pub(crate) fn of_age(age: i64, steady_at: i64) -> i8 {
    of_ratio(1.2 * steady_at as f64 / (age.max(0) + steady_at / 5) as f64)
}

fn of_pace(pace: f64) -> i8 {
    (pace.tanh() * 100.0).round() as i8
}

/// Each topic's rank and score, by its id.
type Places = HashMap<String, (usize, u32)>;

/// The recent rankings of one source.
#[derive(Debug, Clone, Default)]
pub(crate) struct Momentum {
    /// Each with when it was read. Oldest first.
    past: VecDeque<(i64, Places)>,
}

impl Momentum {
    /// Sets the heat of `topics` from how they have moved, and remembers them.
    pub fn measure(&mut self, topics: &mut [Topic], now: i64) {
        self.past.retain(|(at, _)| (0..=6 * WINDOW).contains(&(now - at)));
        while self.past.get(1).is_some_and(|(at, _)| now - at >= WINDOW) {
            self.past.pop_front();
        }
        if let Some((then, before)) = self.past.front() {
            let trust = ((now - then) as f64 / WINDOW as f64).min(1.0);
            let growth = |new: f64, old: f64| ((new + DAMPING) / (old + DAMPING)).ln();
            for (rank, topic) in
                topics.iter_mut().enumerate().filter(|(_, topic)| topic.detail.days.is_empty())
            {
                let (old_rank, old_score) =
                    before.get(&topic.id).copied().unwrap_or((before.len().max(rank) + 4, topic.score));
                let measured = 1.6 * growth(old_rank as f64, rank as f64)
                    + 1.6 * growth(topic.score.into(), old_score.into());
                let estimated = (f64::from(topic.heat) / 101.0).atanh();
                topic.heat = of_pace(measured + (1.0 - trust) * estimated);
            }
        }
        let places = topics.iter().enumerate().map(|(rank, topic)| (topic.id.clone(), (rank, topic.score)));
        self.past.push_back((now, places.collect()));
    }
}
