//! Repeats work on a thread of its own.

use std::{ops::ControlFlow, thread, time::Duration};

pub(crate) fn run_every(period: Duration, mut work: impl FnMut() -> ControlFlow<()> + Send + 'static) {
    thread::spawn(move || {
        thread::sleep(period);
        while work().is_continue() {
            thread::sleep(period);
        }
    });
}
