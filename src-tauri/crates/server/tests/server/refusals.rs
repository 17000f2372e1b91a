//! What the app makes of refusals from a broken server, a later one or a proxy.

use std::{
    io::Cursor,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use caper_backend::{FailureCode, Request};
use caper_rules::game::GameId;
use caper_tests::TestApp;
use caper_trends::{Native, Platform};
use serde_json::{Value, json};

use crate::support::{TestServer, runs::first_level};

/// The next request to `route` never reaches it, and gets this answer.
fn refuse_once(app: &TestApp, route: &'static str, status: u16, body: String) {
    let is_done = AtomicBool::new(false);
    app.host.state().network = Some(Arc::new(move |mut request: Request| {
        if !request.url.contains(route) || is_done.swap(true, Ordering::Relaxed) {
            return Native.fetch(request);
        }
        request.url = request.url.replace(route, "/v1/nowhere");
        let mut response = Native.fetch(request)?;
        (response.status, response.body) = (status, Box::new(Cursor::new(body.clone())));
        Ok(response)
    }));
}

fn refusal(code: &str, message: &str) -> String {
    json!({ "code": code, "message": message, "text": { "key": "of-a-later-version", "args": {} } })
        .to_string()
}

#[test]
fn a_refusal_is_readable_and_never_blames_the_devices_data() {
    let server = TestServer::new();
    let app = server.app("Ada");
    let told = |body| {
        refuse_once(&app, "/v1/crews", 500, body);
        app.fail("crews.list", Value::Null)
    };
    assert_eq!(told(refusal("forbidden", "Not today.")).text.to_string(), "Not today.");
    assert_eq!(told(refusal("damaged", "Oh.")).code, FailureCode::Internal);
    assert_eq!(told(refusal("invalid", &"long".repeat(9999))).code, FailureCode::Network);
    assert_ne!(app.fail("gallery.card", json!("missing")).text.key(), "verbatim");
}

#[test]
fn a_win_that_cannot_get_through_holds_up_no_other() {
    for (status, body, in_the_end) in
        [(500, refusal("internal", "Oh."), [1, 1]), (413, "<html>".into(), [0, 1])]
    {
        let server = TestServer::new();
        let (app, games) = (server.app("Ada"), [GameId::Safe, GameId::Bomb]);
        for game in games {
            app.win(&json!({ "to": "play", "game": game, "level": first_level(game).reference() }));
        }
        let viewer = server.join("Bo");
        refuse_once(&app, "/v1/runs", status, body);
        for players in [[0, 1], in_the_end] {
            app.call("online.catchUp", Value::Null);
            let board = |game| format!("/v1/levels/{}/board", first_level(game).digest);
            let seen = games.map(|game| viewer.get(&board(game)).ok()["players"].take());
            assert_eq!(json!(seen), json!(players), "{status}");
        }
    }
}
