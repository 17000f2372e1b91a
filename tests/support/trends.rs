//! Loopback servers that stand in for the trend sources, and the Street as the page drives it.

mod answers;
mod server;
mod street;

pub use answers::{front_page, healthy};
pub use server::{Message, Reply, Server, connect, request};
pub use street::wait_for;

/// In milliseconds.
pub const MINUTE: i64 = 60_000;
/// In milliseconds.
pub const HOUR: i64 = 60 * MINUTE;
/// In milliseconds.
pub const DAY: i64 = 24 * HOUR;
/// 14 March 2026 at 12:00 UTC, when most tests take place.
pub const NOON: i64 = 1_773_489_600_000;
