//! Polls the sources, and takes a snapshot every 30 seconds.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use caper_trends::{Poller, SourceState, snapshot_time};
use serde_json::json;

use super::cache::DocumentCache;
use crate::trends::now;

const CHECK_EVERY: Duration = Duration::from_millis(200);

/// Works until the other end of `stop` is dropped. No failure ends it: the disk may be freed, and
/// the stored hours can be served meanwhile.
pub fn run(states: Vec<SourceState>, documents: &DocumentCache, stop: Receiver<()>) {
    let mut pollers: Vec<_> = states.into_iter().map(Poller::new).collect();
    let mut last_snapshot = None;
    loop {
        let now = now();
        let mut polled = false;
        for poller in &mut pollers {
            if poller.collect(now) {
                polled = true;
                if let Some(fault) = poller.state().fault() {
                    eprintln!("caper-cli: {}: {fault}", poller.state().settings().source);
                }
            }
            poller.poll_if_due(now);
        }
        if last_snapshot.replace(snapshot_time(now)) != Some(snapshot_time(now)) || polled {
            take_snapshot(&pollers, documents, now);
        }
        if stop.recv_timeout(CHECK_EVERY) != Err(RecvTimeoutError::Timeout) {
            break;
        }
    }
}

fn take_snapshot(pollers: &[Poller], documents: &DocumentCache, now: i64) {
    let states = || pollers.iter().map(Poller::state);
    let rankings: Vec<_> = states().filter(|state| state.is_current(now)).map(SourceState::ranking).collect();
    let fault = documents.record(now, &rankings).err().map(|failure| failure.message);
    if let Some(fault) = &fault {
        eprintln!("caper-cli: {fault}");
    }
    let source = |state: &SourceState| {
        let fault = state.fault().map(ToString::to_string);
        json!({ "source": state.settings().source, "current": state.is_current(now), "fault": fault })
    };
    documents.set_health(fault, states().map(source).collect());
}
