//! Trending topics: the sources, the rules for polling them, and the archive that records them.
//!
//! Nothing here reads the clock. Every time is an argument, in Unix milliseconds. Requests and
//! background work go through a [`Platform`].

mod address;
mod archive;
mod blocking;
pub mod browser;
mod dates;
mod fault;
mod heat;
mod http;
mod markup;
mod native;
mod platform;
mod poller;
mod released;
pub mod remote;
mod sources;
mod state;
mod text;
mod topic;

use address::{Base, web_address};
#[cfg(not(target_family = "wasm"))]
pub use archive::store::{Archive, Document};
pub use archive::{channel::Channel, client::ArchiveClient, documents::ArchivedHour};
pub use fault::{TrendError, TrendFault};
pub use http::TIMEOUT;
pub use native::Native;
pub use platform::{Platform, Request, Response, Task};
pub use poller::Poller;
pub use sources::{TrendSettings, TrendSource};
pub use state::{Schedule, SourceState};
pub use text::web_link;
pub use topic::{Detail, Ranking, TOP, Topic, in_turns};

const SECOND: i64 = 1000;
/// In milliseconds.
pub const MINUTE: i64 = 60 * SECOND;
/// In milliseconds.
pub const HOUR: i64 = 60 * MINUTE;
/// In milliseconds.
pub const DAY: i64 = 24 * HOUR;

/// The time between two snapshots, in the app and in an archive alike.
pub const SNAPSHOT_EVERY: i64 = 30 * SECOND;

/// The time of the snapshot that `now` falls in. All recorders share this grid, so theirs merge.
pub fn snapshot_time(now: i64) -> i64 {
    now - now.rem_euclid(SNAPSHOT_EVERY)
}
