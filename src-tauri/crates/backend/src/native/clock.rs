//! The operating system's steady clock.

use std::{
    sync::LazyLock,
    time::{Duration, Instant},
};

pub(crate) fn elapsed() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}
