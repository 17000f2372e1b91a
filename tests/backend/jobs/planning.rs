//! Approaches, takings and tools.

use caper_tests::TestApp;
use serde_json::{Value, json};

use super::{
    attempts::{exchange, make_a_move, pair},
    begin_first, begin_short, board, case_file, open_stage, win_stage,
};

const FORKED: &str = "title: Two Ways
prize: owl
approach: Loud | Blow it.
stage: bomb first-snip
stage: bomb sooner-or-later
stage: safe petty-cash
approach: Quiet | Crack it.
stage: safe petty-cash
stage: safe the-pawnshop
stage: bomb first-snip
stage: shadow first-steps
";

fn begin_forked(app: &TestApp) -> Value {
    app.import("job.txt", FORKED).unwrap()["id"].take()
}

fn choice(attempt: &Value, approach: usize, tools: &[&str]) -> Value {
    json!({ "attempt": attempt, "approach": approach, "tools": tools })
}

fn takings(app: &TestApp) -> Value {
    case_file(app, &begin_forked(app))["planning"]["rack"]["takings"].take()
}

/// Finishes the first two jobs, which pay 500 when they are clean.
fn earn(app: &TestApp) {
    let next = app.finish_job(&begin_first(app))["next"].take();
    app.finish_job(&app.call("jobs.begin", next));
}

#[test]
fn an_approach_can_be_changed_until_a_stage_is_won_and_keeps_its_game_in_progress() {
    let app = TestApp::new();
    let loud = app.call("jobs.plan", choice(&begin_forked(&app), 0, &[]));
    let left = make_a_move(&app, &loud);
    let quiet = app.call("jobs.plan", choice(&loud, 1, &[]));
    let app = app.restart();
    let file = case_file(&app, &begin_forked(&app));
    assert_eq!((&file["approach"], &file["stages"][3]["game"]), (&json!("Quiet"), &json!("shadow")));
    assert_eq!(file["underWay"], json!([]));

    assert_eq!(app.call("jobs.plan", choice(&quiet, 0, &[])), loud);
    assert_eq!(open_stage(&app, &begin_forked(&app))["started"]["frame"]["view"], left);
    assert!(app.fail("jobs.plan", choice(&loud, 2, &[])).message.contains("no such approach"));

    assert_eq!(app.call("jobs.plan", choice(&loud, 1, &[])), quiet);
    win_stage(&app, &quiet);
    assert_eq!(case_file(&app, &quiet)["planning"], Value::Null);
    assert!(app.fail("jobs.plan", choice(&quiet, 0, &[])).message.contains("no longer"));
}

#[test]
fn leaving_the_board_with_an_empty_bag_keeps_a_game_that_was_begun_without_it() {
    let app = TestApp::new();
    let attempt = begin_short(&app);
    let left = make_a_move(&app, &attempt);
    assert_eq!(app.call("jobs.plan", choice(&attempt, 0, &[])), attempt);
    assert_eq!(open_stage(&app, &begin_short(&app))["started"]["frame"]["view"], left);
}

#[test]
fn two_devices_that_take_different_approaches_keep_both() {
    let devices = pair();
    let attempt = begin_forked(&devices[0]);
    exchange(&devices);
    let attempts = [0, 1].map(|way| devices[way].call("jobs.plan", choice(&attempt, way, &[])));
    win_stage(&devices[0], &attempts[0]);
    devices[1].finish_job(&attempts[1]);
    exchange(&devices);
    for app in &devices {
        assert_eq!(case_file(app, &attempts[1])["underWay"][0]["attempt"], attempts[0]);
        assert_eq!(board(app)["others"][0]["stars"][0], true);
    }
}

#[test]
fn takings_are_neither_minted_nor_lost_by_a_second_go_or_a_merge() {
    let devices = pair();
    assert!(devices[0].fail("jobs.buy", json!("oil")).message.contains("your takings are 0"));
    devices.iter().for_each(earn);
    devices[0].finish_job(&devices[0].call("jobs.again", begin_first(&devices[0])));
    exchange(&devices);
    assert_eq!(takings(&devices[0]), 500);

    for (device, tool) in [(0, "oil"), (0, "oil"), (1, "coins")] {
        assert_eq!(devices[device].call("jobs.buy", json!(tool))["takings"], 200);
    }
    exchange(&devices);
    assert_eq!(devices.each_ref().map(takings), [-100, -100]);
}

#[test]
fn a_tool_eases_its_game_and_is_lent_to_whoever_takes_the_challenge_but_stays_out_of_the_daily() {
    let app = TestApp::new();
    let attempt = begin_forked(&app);
    assert!(app.fail("jobs.plan", choice(&attempt, 1, &["oil"])).message.contains("Buy"));
    earn(&app);
    app.call("jobs.buy", json!("oil"));
    assert!(app.fail("jobs.plan", choice(&attempt, 1, &["oil", "oil"])).message.contains("2 different"));
    super::daily::set_hours_after_monday(&app, 0);
    let daily = app.call("jobs.begin", board(&app)["daily"]["offer"].take());
    assert!(app.fail("jobs.plan", choice(&daily, 0, &["oil"])).message.contains("cannot be taken"));

    let attempt = app.call("jobs.plan", choice(&attempt, 1, &["oil"]));
    let oiled = open_stage(&app, &attempt);
    assert_eq!(oiled["started"]["frame"]["scene"]["tolerance"], 80);
    app.finish_job(&attempt);

    let rival = TestApp::new();
    let challenge = app.export(&app.call("jobs.challenge", attempt), "json");
    let taken = rival.import("job", challenge).unwrap()["id"].take();
    assert_eq!(case_file(&rival, &taken)["planning"], Value::Null);
    rival.finish_job(&taken);
    let about = open_stage(&rival, &rival.call("jobs.again", taken))["about"].take();
    assert_eq!((&about["digest"], &about["stage"]["tool"]), (&oiled["about"]["digest"], &json!("oil")));
}
