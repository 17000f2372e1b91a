//! Plain levels that are made by drawing their shadows.

use caper_tests::TestApp;
use serde_json::{Value, json};

fn create(app: &TestApp) -> (Value, Value) {
    let id = app.call("forgery.create", json!({ "name": "Steps", "size": [4, 4, 4], "sketch": true }));
    (id.clone(), app.call("forgery.open", id))
}

fn send(app: &TestApp, opened: &Value, input: Value) -> Value {
    app.act(opened, 0, json!({ "do": "input", "input": input }))
}

/// Returns the scene that follows.
fn draw(app: &TestApp, opened: &Value, wall: &str, spots: &[[u8; 2]]) -> Value {
    send(app, opened, json!({ "is": "draw", "wall": wall, "spots": spots, "on": true }))["events"][0].take()
}

fn shadows(app: &TestApp, id: &Value) -> usize {
    app.call("forgery.open", id.clone())["started"]["frame"]["scene"]["patches"].as_array().unwrap().len()
}

#[test]
fn each_stroke_gets_a_verdict_and_only_a_winnable_sketch_becomes_a_level() {
    let app = TestApp::new();
    let (id, opened) = create(&app);
    let make = json!({ "id": id, "floor": false });
    assert!(app.fail("forgery.makeLevel", make.clone()).message.contains("no shadow"));

    draw(&app, &opened, "right", &[[0, 0], [1, 0], [2, 0], [3, 1]]);
    let scene = draw(&app, &opened, "left", &[[0, 0], [1, 0]]);
    assert_eq!(scene["impossible"], json!([{ "wall": "right", "at": [3, 1], "shade": "missing" }]));
    assert!(scene["goals"].is_null());
    assert!(app.fail("forgery.makeLevel", make.clone()).message.contains("ringed"));

    let goals = send(&app, &opened, json!({ "is": "trim" }))["events"][0]["goals"].take();
    assert_eq!(goals, json!({ "fewest": 3, "proven": true, "most": 6 }));
    let game = app.play("shadow", app.call("forgery.makeLevel", make.clone()));
    assert_eq!(game["started"]["frame"]["scene"]["goals"], goals);

    // The floor starts as all that the walls allow, so each of its six spots needs a block.
    assert_eq!(send(&app, &opened, json!({ "is": "floor", "on": true }))["events"][0]["goals"]["fewest"], 6);
    app.call("forgery.makeLevel", make);
    assert_eq!(app.call("play.levels", json!("shadow"))["own"].as_array().unwrap().len(), 1);
}

#[test]
fn what_would_leave_the_walls_is_refused() {
    let app = TestApp::new();
    let (id, opened) = create(&app);
    draw(&app, &opened, "right", &[[3, 3]]);
    for input in [
        json!({ "is": "draw", "wall": "floor", "spots": [[0, 0]], "on": true }),
        json!({ "is": "draw", "wall": "left", "spots": [[0, 0], [200, 0]], "on": true }),
        json!({ "is": "resize", "size": [3, 4, 4] }),
        json!({ "is": "resize", "size": [13, 4, 4] }),
    ] {
        assert!(!send(&app, &opened, input)["refusal"].is_null());
    }
    assert_eq!(shadows(&app, &id), 1);
}

#[test]
fn a_sketch_outlasts_undo_a_crash_and_clearing() {
    let app = TestApp::new();
    let (id, opened) = create(&app);
    draw(&app, &opened, "right", &[[0, 0], [1, 0]]);
    draw(&app, &opened, "right", &[[2, 0]]);
    app.act(&opened, 0, json!({ "do": "undo" }));

    let app = app.restart();
    assert_eq!(shadows(&app, &id), 2);
    send(&app, &app.call("forgery.open", id.clone()), json!({ "is": "clear" }));
    let cleared = app.call("trash.list", json!({ "limit": 9 }))["cards"][0]["id"].take();
    app.call("trash.restore", json!({ "kind": "design", "id": cleared }));
    assert_eq!((shadows(&app, &id), shadows(&app, &cleared)), (0, 2));
}
