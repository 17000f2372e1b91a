//! The operating system's clocks.

use std::{
    sync::LazyLock,
    time::{Duration, Instant, SystemTime},
};

pub(crate) fn now() -> SystemTime {
    SystemTime::now()
}

pub(crate) fn elapsed() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
