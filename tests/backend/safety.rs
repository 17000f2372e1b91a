//! Nothing lost: backups, damage, crashes and mangled input.

mod backups;
mod damage;
mod kills;
mod mangled;

use std::time::{Duration, UNIX_EPOCH};

use caper_tests::TestApp;
use serde_json::Value;

const DAY: u64 = 24 * 60;

fn set_clock(app: &TestApp, minutes: u64) {
    app.host.desk().now = Some(UNIX_EPOCH + Duration::from_secs((20_000 * DAY + minutes) * 60));
}

fn restore(app: &TestApp, parcel: &Value) {
    app.call("safety.restore", parcel["ticket"].clone());
}

fn current_name(app: &TestApp) -> Value {
    app.call("player.current", Value::Null)["name"].take()
}

/// One field of each item of a list.
fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

fn blocks(app: &TestApp, design: &Value) -> u64 {
    app.call("forgery.open", design.clone())["started"]["frame"]["view"]["blocks"].as_u64().unwrap()
}
