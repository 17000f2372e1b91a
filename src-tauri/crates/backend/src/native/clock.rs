//! The operating system's clocks, and its timer.

use std::{
    ops::ControlFlow,
    sync::LazyLock,
    thread,
    time::{Duration, Instant, SystemTime},
};

pub(crate) fn now() -> SystemTime {
    SystemTime::now()
}

pub(crate) fn elapsed() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

pub(crate) fn run_every(period: Duration, mut work: impl FnMut() -> ControlFlow<()> + Send + 'static) {
    thread::spawn(move || {
        thread::sleep(period);
        while work().is_continue() {
            thread::sleep(period);
        }
    });
}
