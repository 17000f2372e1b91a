//! Trending topics: the sources, the rules for polling them, and the archive that records them.
//!
//! Nothing here reads the clock. Every time is an argument, in Unix milliseconds.

mod address;
mod archive;
mod certificate;
mod channel;
mod dates;
mod fault;
mod heat;
mod hour;
mod http;
mod listener;
mod markup;
mod settings;
mod sources;
mod station;
mod text;
mod topic;

pub(crate) use address::{Base, web_address};
pub use archive::{Archive, Document};
pub(crate) use channel::Channel;
pub use fault::TrendFault;
pub(crate) use hour::{Hour, Index, Unpacked, hour_name};
pub(crate) use http::Http;
pub use http::TIMEOUT;
pub use listener::Listener;
pub use settings::{TrendSettings, TrendSource};
pub(crate) use station::Schedule;
pub use station::Station;
pub(crate) use text::web_link;
pub(crate) use topic::in_turns;
pub use topic::{Detail, Ranking, TOP, Topic};

pub(crate) const SECOND: i64 = 1000;
pub(crate) const MINUTE: i64 = 60 * SECOND;
pub(crate) const HOUR: i64 = 60 * MINUTE;
pub(crate) const DAY: i64 = 24 * HOUR;

/// The time between two snapshots, in the app and in an archive alike.
pub const SNAPSHOT_EVERY: i64 = 30 * SECOND;

/// The time of the snapshot that `now` falls in. All recorders share this grid, so theirs merge.
pub fn snapshot_time(now: i64) -> i64 {
    now - now.rem_euclid(SNAPSHOT_EVERY)
}
