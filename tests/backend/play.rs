//! What the play layer gives every game.

mod assisted;
mod drafts;
mod own_levels;
mod wins;

use caper_backend::FailureCode;
use caper_rules::game::GameId;
use caper_tests::{TestApp, sample::add_block};
use serde_json::{Value, json};

/// Won with blocks at [0, 0, 0] and [1, 0, 1]. It has room for seven more in the layers above.
const SQUARE: &str = "3 3\n...\n...\nXX.\n\n...\n...\n.XX\n";

fn square(app: &TestApp) -> Value {
    app.import("Square.txt", SQUARE).unwrap()["level"].take()
}

/// Wins the square in an open session, and returns the id of the run.
fn win_square(app: &TestApp, opened: &Value) -> Value {
    add_block(app, opened, [0, 0, 0]);
    add_block(app, opened, [1, 0, 1])["win"]["run"].take()
}

fn reopen(app: &TestApp, run: &Value) -> Value {
    app.call("play.open", json!({ "to": "reopen", "run": run }))
}

fn close(app: &TestApp, opened: &Value) {
    app.call("play.close", opened["started"]["session"].clone());
}

fn first_level(app: &TestApp, game: GameId) -> Value {
    let level = app.call("play.levels", json!(game))["chapters"][0]["levels"][0]["level"].take();
    json!({ "to": "play", "game": game, "level": level })
}

#[test]
fn every_game_resumes_where_it_was_left() {
    for game in GameId::ALL {
        let app = TestApp::new();
        let source = first_level(&app, game);
        let inputs = app.solve(&source)["inputs"].as_array().unwrap().clone();
        let half = &inputs[..inputs.len().div_ceil(2)];
        let opened = app.call("play.open", source.clone());
        let left = app.follow(&opened, &json!({ "inputs": half, "ticks": half.last().unwrap()["tick"] }));
        app.call("play.saveAll", Value::Null);

        let app = app.restart();
        assert_eq!(app.call("play.latest", Value::Null)["level"], source["level"], "{game:?}");
        let found = app.call("play.open", source)["started"]["frame"].take();
        assert_eq!((&found["view"], &found["tick"]), (&left["view"], &left["tick"]), "{game:?}");
    }
}

#[test]
fn every_games_win_is_recorded_replayed_and_shared() {
    for game in GameId::ALL {
        let app = TestApp::new();
        let source = first_level(&app, game);
        let win = app.win(&source);

        let app = app.restart();
        assert_eq!(app.call("play.latest", Value::Null), Value::Null, "{game:?}");
        let replay = app.call("play.open", json!({ "to": "watch", "run": win["run"] }));
        let (session, until) = (&replay["started"]["session"], &replay["started"]["replayTicks"]);
        let end = app.call("play.step", json!({ "session": session, "actions": [], "until": until }));
        assert_eq!(end["status"]["stars"], win["score"]["stars"], "{game:?}");

        let file = app.export(&app.call("play.shareRun", win["run"].clone()), "json");
        for (device, own_best) in [(&app, &win["score"]["measure"]), (&TestApp::new(), &Value::Null)] {
            let kept = device.import("run.json", file.clone()).unwrap();
            assert_eq!(device.import("again.json", file.clone()).unwrap(), kept);
            let shown = device.call("play.run", kept["run"].clone());
            assert_eq!((&shown["score"], &shown["ownBest"]), (&win["score"], own_best), "{game:?}");
            let rows = device.call("play.records", replay["about"]["digest"].clone())["byTime"].take();
            assert_eq!(rows.as_array().unwrap().len(), 1, "{game:?}");
            assert_eq!((&rows[0]["measure"], &rows[0]["millis"]), (&win["score"]["measure"], &win["millis"]));
        }
    }
}

#[test]
fn a_game_with_a_secret_allows_no_take_back() {
    let app = TestApp::new();
    let source = first_level(&app, GameId::Bomb);
    let opened = app.call("play.open", source.clone());
    let cut =
        app.act(&opened, 0, json!({ "do": "input", "input": app.solve(&source)["inputs"][0]["input"] }));
    for action in [json!({ "do": "undo" }), json!({ "do": "rewind", "to": 0 })] {
        assert_eq!(app.act(&opened, 0, action)["view"], cut["view"]);
    }
}

#[test]
fn a_closed_session_is_gone() {
    let app = TestApp::new();
    let session = app.call("play.open", first_level(&app, GameId::Safe))["started"]["session"].take();
    app.call("play.close", session.clone());
    let step = json!({ "session": session, "actions": [], "until": 1 });
    assert_eq!(app.fail("play.step", step).code, FailureCode::NotFound);
}
