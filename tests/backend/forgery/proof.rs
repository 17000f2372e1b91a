//! Counted levels that are made from designs.

use std::collections::BTreeSet;

use caper_rules::shadow::{Cell, Design, Input};
use caper_tests::TestApp;
use serde_json::{Value, json};

use super::{cells, edit, parcel, wood};

/// Returns the id of a design that is called "Decoy".
fn import(app: &TestApp, design: &Design) -> Value {
    app.call("files.keep", parcel(app, design)["ticket"].clone())["id"].take()
}

fn cells_in(list: &Value) -> Vec<Cell> {
    serde_json::from_value(list.clone()).unwrap()
}

#[test]
fn a_large_design_becomes_a_counted_level_that_its_proof_wins() {
    let app = TestApp::new();
    let stairs = (0..20).flat_map(|x| (0..=x).flat_map(move |y| (0..4).map(move |z| [x, y, z])));
    let id = import(&app, &wood([20; 3], stairs));
    let proof = app.call("forgery.prove", id.clone());
    assert_eq!(proof["figure"]["size"], json!([10, 10, 2]));
    assert_eq!(app.call("forgery.progress", Value::Null), 100);

    let game = app.play(
        "shadow",
        app.call("forgery.makeLevel", json!({ "id": id, "floor": true, "variety": "counted" })),
    );
    assert!(!game.to_string().contains("Decoy"));
    let settle = |step: &Value| {
        let deed = serde_json::from_value(step["move"]["deed"].clone()).unwrap();
        edit(&app, &game, 1, Input::Settle { deed, cells: cells_in(&step["move"]["cells"]) })
    };
    let frames = Vec::from_iter(proof["steps"].as_array().unwrap().iter().map(settle));
    let won = frames.iter().find(|frame| frame["status"]["is"] == "won").unwrap();
    assert_eq!(won["events"].as_array().unwrap().last().unwrap()["figure"]["name"], "Decoy");
    assert_eq!(app.call("forgery.showpieces", Value::Null)[0]["name"], "Decoy");
    assert!(app.fail("forgery.makeShowpiece", won["win"]["run"].clone()).message.contains("plain"));
}

#[test]
fn a_design_with_a_twin_gives_a_cell_away_and_the_proof_settles_the_rest() {
    let app = TestApp::new();
    let chequer = wood([2; 3], [[0, 0, 0], [1, 1, 0], [1, 0, 1], [0, 1, 1]]);
    let id = import(&app, &chequer);
    let proof = app.call("forgery.prove", id.clone());
    let given = cells_in(&proof["given"]);
    assert_eq!(given.len(), 1);
    assert!(cells(&chequer).contains(&given[0]));
    let settled = proof["steps"].as_array().unwrap().iter().flat_map(|step| cells_in(&step["move"]["cells"]));
    assert_eq!(BTreeSet::from_iter(settled.chain(given)).len(), 8);
    assert_eq!(app.call("play.levels", json!("shadow"))["own"], json!([]));

    let make = json!({ "id": id, "floor": true, "variety": "counted", "title": "Guess" });
    assert_eq!(app.play("shadow", app.call("forgery.makeLevel", make))["about"]["title"], "Guess");
    let empty = app.call("forgery.create", json!({ "name": "Bare", "size": [3, 3, 3] }));
    assert!(app.fail("forgery.prove", empty).message.contains("no blocks"));
}
