//! What was released here before [`caper_trends`] was a crate, under its names of then.

#[cfg(not(target_family = "wasm"))]
pub use caper_trends::{Archive, Document};
pub use caper_trends::{
    Detail, Poller as Listener, Ranking, SNAPSHOT_EVERY, SourceState as Station, TIMEOUT, TOP, Topic,
    TrendFault, TrendSettings, TrendSource, snapshot_time,
};
