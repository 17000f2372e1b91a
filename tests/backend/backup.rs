//! Backups, recovery from damage, crashes and mangled input.

mod backups;
mod convergence;
mod damage;
mod kills;
mod mangled;
mod merges;

use std::time::{Duration, UNIX_EPOCH};

use caper_tests::{
    TestApp,
    sample::{blocks_in, each},
};
use serde_json::Value;

const DAY: u64 = 24 * 60;

fn set_clock(app: &TestApp, minutes: u64) {
    app.host.state().now = Some(UNIX_EPOCH + Duration::from_secs((20_000 * DAY + minutes) * 60));
}

fn restore(app: &TestApp, pending: &Value) {
    app.call("backup.restore", pending["ticket"].clone());
}

fn current_name(app: &TestApp) -> Value {
    app.call("player.current", Value::Null)["name"].take()
}

fn blocks(app: &TestApp, design: &Value) -> u64 {
    blocks_in(&app.call("forgery.open", design.clone()))
}
