//! Polls the sources, and takes a snapshot every 30 seconds.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::Duration,
};

use caper_backend::trends::{Listener, Station, snapshot_time};
use serde_json::json;

use super::shelf::Shelf;
use crate::trends::now;

const HEARTBEAT: Duration = Duration::from_millis(200);

/// Works until the other end of `stop` is dropped. No failure ends it: the disk may be freed, and
/// the stored hours can be served meanwhile.
pub fn run(stations: Vec<Station>, shelf: &Shelf, stop: Receiver<()>) {
    let mut listeners: Vec<_> = stations.into_iter().map(Listener::new).collect();
    let mut last_snapshot = None;
    loop {
        let now = now();
        let mut heard = false;
        for listener in &mut listeners {
            if listener.collect(now) {
                heard = true;
                if let Some(fault) = listener.station().fault() {
                    eprintln!("caper-cli: {}: {fault}", listener.station().settings().source);
                }
            }
            listener.poll_if_due(now);
        }
        if last_snapshot.replace(snapshot_time(now)) != Some(snapshot_time(now)) || heard {
            take_snapshot(&listeners, shelf, now);
        }
        if stop.recv_timeout(HEARTBEAT) != Err(RecvTimeoutError::Timeout) {
            break;
        }
    }
}

fn take_snapshot(listeners: &[Listener], shelf: &Shelf, now: i64) {
    let stations = || listeners.iter().map(Listener::station);
    let rankings: Vec<_> =
        stations().filter(|station| station.is_current(now)).map(Station::ranking).collect();
    let fault = shelf.record(now, &rankings).err().map(|failure| failure.message);
    if let Some(fault) = &fault {
        eprintln!("caper-cli: {fault}");
    }
    let source = |station: &Station| {
        let fault = station.fault().map(ToString::to_string);
        json!({ "source": station.settings().source, "current": station.is_current(now), "fault": fault })
    };
    shelf.set_health(fault, stations().map(source).collect());
}
