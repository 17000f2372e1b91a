//! A heist as the page plays it.

use caper_rules::{
    game::{Game, Solved},
    heist::Heist,
};
use caper_tests::TestApp;
use serde_json::{Value, json};

#[test]
fn a_capture_names_the_guard_and_can_be_rewound() {
    let app = TestApp::new();
    let kept = app.import("a.txt", "guard: 4,0 looks W sight 2\nS....\n####E").unwrap();
    let opened = app.play("heist", kept["level"].clone());
    let route = json!({ "do": "route", "cells": [[1, 0], [2, 0]] });
    let frame = app.follow(&opened, &json!({ "inputs": [{ "tick": 0, "input": route }], "ticks": 9 }));
    assert_eq!((&frame["status"]["is"], &frame["tick"]), (&json!("lost"), &json!(2)));
    assert_eq!(frame["view"]["caught"]["by"], json!({ "kind": "guard", "index": 0 }));

    let frame = app.act(&opened, 2, json!({ "do": "rewind", "to": 1 }));
    assert_eq!((&frame["status"]["is"], &frame["view"]["thief"]), (&json!("playing"), &json!([1, 0])));
}

#[test]
fn the_ghost_follows_the_best_stored_run() {
    let app = TestApp::new();
    let opened = app.play("heist", json!({ "from": "campaign", "id": "first-steps" }));
    let ghost = || app.call("heist.ghost", opened["about"]["digest"].clone());
    assert_eq!(ghost(), Value::Null);

    let Ok(Solved::Run(best)) = Heist::solve(&Heist::campaign()[0].levels[0].level, &|| false) else {
        panic!()
    };
    for delay in [3, 0, 5] {
        let mut run = best.clone();
        run.inputs.iter_mut().for_each(|timed| timed.tick += delay);
        run.ticks += delay;
        assert_eq!(app.follow(&opened, &json!(run))["status"]["is"], "won");
        app.act(&opened, run.ticks, json!({ "do": "restart" }));
    }
    let cells = ghost()["cells"].as_array().unwrap().clone();
    assert_eq!(cells[0], opened["started"]["frame"]["view"]["thief"]);
    assert_eq!(json!(cells[1..]), json!(best.inputs[0].input)["cells"]);
}
