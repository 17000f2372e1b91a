//! The Bomb, played by bots and through the protocol.

mod bots;
mod duo;
mod duo_bots;
mod lazy_bots;
mod liar;
mod note;

use caper_tests::{
    TestApp,
    sample::{back_up, trash},
};
use serde_json::{Value, json};

use crate::fairness;

#[test]
fn a_bot_at_human_speed_defuses_every_bomb() {
    fairness::wins_every_level(bots::fair);
}

#[test]
fn guessing_almost_never_defuses_one() {
    fairness::almost_never_wins(bots::random);
}

#[test]
fn the_result_is_the_same_at_30_60_and_120_frames_a_second() {
    fairness::ignores_the_frame_rate(bots::fair);
}

#[test]
fn the_clock_of_a_bomb_that_is_left_before_the_first_cut_carries_on() {
    let open = |app: &TestApp| app.play("bomb", json!({ "from": "endless", "seed": "1", "difficulty": 1 }));
    let seconds_left = |opened: &Value| opened["started"]["frame"]["view"]["secondsLeft"].clone();
    let leave_at = |app: &TestApp, opened: &Value, tick: u32| {
        app.follow(opened, &json!({ "inputs": [], "ticks": tick }));
        app.call("play.close", opened["started"]["session"].clone());
    };
    let unfinished = |app: &TestApp| {
        let is_listed = app.call("play.recent", json!(1))["levels"][0]["isUnfinished"] == true;
        [is_listed, !app.call("play.latest", Value::Null).is_null()]
    };
    let app = TestApp::new();
    leave_at(&app, &open(&app), 200);
    let app = app.restart();
    assert_eq!(unfinished(&app), [true; 2]);
    let other = TestApp::new();
    other.import("backup", back_up(&app)).unwrap();
    assert_eq!(seconds_left(&open(&other)), 70, "a merge carries it");
    let resumed = open(&app);
    assert_eq!(seconds_left(&resumed), 70);

    app.act(&resumed, 200, json!({ "do": "restart" }));
    leave_at(&app, &resumed, 0);
    let fresh = open(&app);
    assert_eq!(seconds_left(&fresh), 90, "starting over winds it back");
    assert_eq!((unfinished(&app), trash(&app)), ([false; 2], json!([])));

    leave_at(&app, &fresh, 200);
    leave_at(&app, &open(&app), 900);
    assert_eq!(seconds_left(&open(&app)), 90, "and so does the blast");
    assert_eq!(unfinished(&app), [false; 2]);
}

#[test]
fn a_bomb_in_a_job_keeps_its_clock_too() {
    let app = TestApp::new();
    let job = include_str!("../../levels/jobs/edition-1/01-the-tin-crown.txt")
        .replace("pickpocket first-dip", "bomb first-snip");
    let attempt = app.import("job.txt", job).unwrap()["id"].take();
    let open = || app.call("play.open", app.call("jobs.get", attempt.clone())["play"].take());
    let opened = open();
    app.follow(&opened, &json!({ "inputs": [], "ticks": 200 }));
    app.call("play.close", opened["started"]["session"].clone());
    assert_eq!(open()["started"]["frame"]["tick"], 200);
    assert_eq!(app.call("play.recent", json!(1))["total"], 0);
}

#[test]
fn only_the_clues_tell_the_page_about_the_order() {
    let sent = |first: &str, last: &str| {
        let text = format!(
            "wire: red plain 1 2\nwire: blue lined 2 1\nwire: green dotted 3 4\nwire: pink banded 4 3
             clue: first {first}\nclue: in-order green pink {last}"
        );
        fairness::transcript("bomb", &text, &[json!({ "cut": 2 }), json!({ "swipe": [[0, 9], [640, 9]] })])
    };
    let clues = |first: &str, last: &str| {
        let colour = |name| json!({ "colour": name });
        let in_order =
            json!({ "rule": "in-order", "wires": [colour("green"), colour("pink"), colour(last)] });
        json!([{ "rule": "first", "wires": [colour(first)] }, in_order]).to_string()
    };
    assert_ne!(sent("red", "blue"), sent("blue", "red"));
    // `namedWires` says the clues again, with an index for each name.
    assert_eq!(
        sent("red", "blue").replace(&clues("red", "blue"), "").replace("[[0],[2,3,1]]", ""),
        sent("blue", "red").replace(&clues("blue", "red"), "").replace("[[1],[2,3,0]]", "")
    );
}
