//! Sync: the server's routes, and a player's devices against them.

mod convergence;
mod devices;
mod routes;
mod trouble;

use std::{
    fs,
    io::{self, Cursor, Read},
    sync::Arc,
};

use caper_backend::{Request, Response};
use caper_tests::{
    TestApp,
    sample::{add_block, blocks_in, close, each},
};
use caper_trends::{Native, Platform};
use serde_json::{Value, json};

/// A fresh device that is signed in to the same account.
fn other_device(first: &TestApp) -> TestApp {
    let app = TestApp::new();
    fs::copy(first.folder().join("online.sqlite"), app.folder().join("online.sqlite")).unwrap();
    app
}

/// Has each catch up in turn, without a failure.
#[track_caller]
fn sync<const COUNT: usize>(devices: [&TestApp; COUNT]) {
    for app in devices {
        assert_eq!(try_sync(app), Value::Null);
    }
}

/// The failure, if any.
fn try_sync(app: &TestApp) -> Value {
    app.call("online.catchUp", Value::Null)["failure"].take()
}

fn status(app: &TestApp) -> Value {
    app.call("online.syncStatus", Value::Null)
}

/// Gives a device's requests for sync to `network`, until [`mend`].
fn intercept(app: &TestApp, network: impl Fn(Request) -> io::Result<Response> + Send + Sync + 'static) {
    let choose = move |request: Request| {
        if request.url.contains("/v1/sync") { network(request) } else { Native.fetch(request) }
    };
    app.host.state().network = Some(Arc::new(choose));
}

fn mend(app: &TestApp) {
    app.host.state().network = None;
}

/// Makes a request, and gives the size of its answer too.
fn fetch(request: Request) -> io::Result<(Response, usize)> {
    let (mut response, mut body) = (Native.fetch(request)?, Vec::new());
    let bytes = response.body.read_to_end(&mut body)?;
    response.body = Box::new(Cursor::new(body));
    Ok((response, bytes))
}

fn create(app: &TestApp, name: &str) -> Value {
    app.call("forgery.create", json!({ "name": name, "size": [8, 8, 8] }))
}

fn build(app: &TestApp, design: &Value, cell: [u8; 3]) {
    let opened = app.call("forgery.open", design.clone());
    add_block(app, &opened, cell);
    close(app, &opened);
}

fn blocks(app: &TestApp, design: &Value) -> u64 {
    let opened = app.call("forgery.open", design.clone());
    close(app, &opened);
    blocks_in(&opened)
}

/// The names of the current player's designs, sorted.
fn designs(app: &TestApp) -> Vec<String> {
    let mut names: Vec<String> =
        serde_json::from_value(each(&app.call("forgery.designs", Value::Null), "name")).unwrap();
    names.sort();
    names
}

/// Imports a design that fills about half of a cube, in no pattern.
fn import_large(app: &TestApp, name: &str, side: u32) -> Value {
    let is_filled =
        |n: &u32| (n.wrapping_mul(n + 7).wrapping_mul(0x9e37_79b1) >> 20).count_ones().is_multiple_of(2);
    let cells = (1..side.pow(3)).filter(is_filled).map(|n| [n % side, n / side % side, n / side / side]);
    let blocks = json!([{ "material": "wood", "cells": Vec::from_iter(cells) }]);
    let file = json!({
        "format": "caper", "version": 1, "kind": "shadow-design",
        "title": name, "design": { "size": [side, side, side], "blocks": blocks },
    });
    app.import("large.json", file.to_string()).unwrap()["id"].take()
}
