//! The pickpocket room, as the page drives it.

use caper_rules::{
    campaign,
    game::Game,
    pickpocket::{Pickpocket, fair_run},
    rng::Rng,
};
use caper_tests::TestApp;
use serde_json::{Value, json};

const LAST_LEVEL: &str = "graduation";

fn open_last_level(app: &TestApp) -> Value {
    app.play("pickpocket", json!({ "from": "campaign", "id": LAST_LEVEL }))
}

fn run_by_the_fair_bot() -> Value {
    let shipped = campaign::levels(Pickpocket::campaign()).find(|level| level.id == LAST_LEVEL).unwrap();
    json!(fair_run(&shipped.level, &mut Rng::new(3)).unwrap().run())
}

#[test]
fn the_same_inputs_give_the_same_result_at_30_60_and_120_frames_a_second() {
    let run = run_by_the_fair_bot();
    let [slow, usual, fast] = [30, 60, 120].map(|rate| {
        let app = TestApp::new();
        let session = open_last_level(&app)["started"]["session"].clone();
        let mut inputs = run["inputs"].as_array().unwrap().iter().peekable();
        let mut events = Vec::new();
        for until in (1..).map(|frame: u64| frame * 60 / rate) {
            let due = std::iter::from_fn(|| inputs.next_if(|timed| timed["tick"].as_u64() <= Some(until)));
            let actions: Vec<_> = due
                .map(|timed| json!({ "tick": timed["tick"], "input": { "do": "input", "input": timed["input"] } }))
                .collect();
            let frame = app.call("play.step", json!({ "session": session, "actions": actions, "until": until }));
            assert!(frame.to_string().len() < 1024);
            events.extend(frame["events"].as_array().unwrap().clone());
            if frame["isOver"] == true {
                return (frame["status"].clone(), frame["view"].clone(), frame["tick"].clone(), events);
            }
        }
        unreachable!("every walk ends")
    });
    assert_eq!((&usual.0["is"], &usual.1["taken"]), (&json!("won"), &json!(3)));
    assert_eq!(slow, usual);
    assert_eq!(fast, usual);
}

#[test]
fn a_lift_resumes_where_it_was_left() {
    let mut run = run_by_the_fair_bot();
    run["inputs"].as_array_mut().unwrap().truncate(200);
    run["ticks"] = run["inputs"][199]["tick"].clone();
    let app = TestApp::new();
    let left = app.follow(&open_last_level(&app), &run);
    app.call("play.saveAll", Value::Null);

    let resumed = open_last_level(&app.restart());
    assert_eq!(left["view"]["phase"], "lifting");
    assert_eq!(resumed["started"]["frame"]["view"], left["view"]);
}

#[test]
fn the_page_cannot_tell_when_the_glances_come() {
    let app = TestApp::new();
    let [one, other] = [1, 2].map(|seed| {
        let text = format!("seed: {seed}\nglance: 3\npocket: key\npath: 500,40 500,900");
        let kept = app.import("level.txt", text).unwrap();
        app.play("pickpocket", kept["level"].clone())
    });
    assert_ne!(one["about"]["digest"], other["about"]["digest"]);
    assert_eq!(one["started"]["frame"], other["started"]["frame"]);
}

#[test]
fn a_text_level_is_imported_or_refused_with_the_line_at_fault() {
    let app = TestApp::new();
    let kept =
        app.import("a.txt", "\u{feff}Title: Mine\r\nseed: 4\r\ndifficulty: 2\rMark: Captain\r\n").unwrap();
    let opened = app.play("pickpocket", kept["level"].clone());
    assert_eq!(opened["about"]["title"], "Mine");
    assert_eq!(opened["started"]["frame"]["scene"]["mark"], "captain");

    let failure = app.import("b.txt", "title: Bad\npocket: key\ncolour: red").unwrap_err();
    assert!(failure.to_string().contains("Line 3: A pickpocket level has no field called \"colour\"."));
}
