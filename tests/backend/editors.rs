//! The editors of a safe, a pocket and a bomb, through their commands.

use caper_tests::{TestApp, sample::close};
use serde_json::{Value, json};

fn create(app: &TestApp, game: &str, variety: &str) -> Value {
    let from = json!({ "from": "endless", "seed": "7", "difficulty": 1, "variety": variety });
    app.call(&format!("{game}Editor.create"), json!({ "name": variety, "from": from }))
}

#[track_caller]
fn edit(app: &TestApp, opened: &Value, edit: Value) -> Value {
    let frame = app.act(opened, 0, json!({ "do": "input", "input": edit }));
    assert_eq!(frame["refusal"], Value::Null);
    frame["view"].clone()
}

#[test]
fn a_draft_of_every_variety_is_changed_proved_listed_and_won() {
    let app = TestApp::new();
    for (game, change) in [
        ("safe", json!({ "tolerance": 41 })),
        ("pickpocket", json!({ "mark": "baron" })),
        ("bomb", json!({ "seconds": 333 })),
    ] {
        let varieties = app.call("play.levels", json!(game))["varieties"].clone();
        for variety in varieties.as_array().unwrap() {
            let id = create(&app, game, variety.as_str().unwrap());
            let run = |command| app.call(&format!("{game}Editor.{command}"), id.clone());
            let first = run("publish");
            let opened = app.call("blueprints.open", id.clone());
            edit(&app, &opened, change.clone());
            assert_eq!(run("check")["is"], "winnable", "{game} {variety}");

            let level = run("publish");
            assert_ne!(level, first);
            close(&app, &opened);
            app.win(&json!({ "to": "play", "game": game, "level": level }));
        }
        let own = app.call("play.levels", json!(game))["own"].clone();
        let listed = own.as_array().unwrap().iter().rev().map(|card| card["variety"].clone());
        assert_eq!(Value::from_iter(listed), varieties);
    }
}

#[test]
fn a_draft_that_breaks_a_rule_is_saved_but_is_no_level() {
    let app = TestApp::new();
    let id = create(&app, "bomb", "plain");
    let broken = edit(&app, &app.call("blueprints.open", id.clone()), json!({ "removeClue": 0 }));

    let app = app.restart();
    assert_eq!(app.call("bombEditor.check", id.clone())["why"]["key"], "bomb-clues-too-few");
    for command in ["bombEditor.try", "bombEditor.publish", "bombEditor.share"] {
        assert!(app.fail(command, id.clone()).message.contains("More than one order"));
    }
    let opened = app.call("blueprints.open", id.clone());
    assert_eq!(opened["started"]["frame"]["view"], broken);

    edit(&app, &opened, json!("mend"));
    let file = app.export(&app.call("bombEditor.share", id), "json");
    let other = TestApp::new();
    let level = other.import("bomb.json", file).unwrap()["level"].clone();
    let copy = other.call("bombEditor.create", json!({ "name": "Copy", "from": level }));
    assert_eq!(other.call("bombEditor.check", copy)["is"], "winnable");
}

#[test]
fn an_editor_takes_no_other_games_draft_or_level() {
    let app = TestApp::new();
    let id = create(&app, "safe", "plain");
    app.fail("bombEditor.check", id.clone());
    let from = app.call("safeEditor.publish", id);
    app.fail("bombEditor.create", json!({ "name": "Odd", "from": from }));
    assert_eq!(app.call("blueprints.list", json!("bomb")), json!([]));
}
