//! Several attempts at one job, on one device or two.

use caper_backend::FailureCode;
use caper_tests::{
    TestApp,
    sample::{back_up, bring_back, each, save_alias, trash},
};
use serde_json::{Value, json};

use super::{begin_first, begin_short, board, case_file, win_sloppily, win_stage};

/// Two devices with one alias.
pub fn pair() -> [TestApp; 2] {
    let [one, two] = [TestApp::new(), TestApp::new()];
    save_alias(&one, "Magpie");
    two.import("backup", back_up(&one)).unwrap();
    [one, two]
}

pub fn exchange([one, two]: &[TestApp; 2]) {
    one.import("backup", back_up(two)).unwrap();
    two.import("backup", back_up(one)).unwrap();
}

#[test]
fn after_a_merge_a_job_goes_on_from_the_furthest_attempt() {
    let devices = pair();
    let attempt = begin_first(&devices[0]);
    (0..2).for_each(|_| win_stage(&devices[0], &attempt));
    begin_first(&devices[1]);
    exchange(&devices);
    for app in &devices {
        assert_eq!((begin_first(app), &board(app)["campaign"][0]["stagesWon"]), (attempt.clone(), &json!(2)));
    }
}

/// Makes the first move of the next stage, and returns what the player then sees.
pub fn make_a_move(app: &TestApp, attempt: &Value) -> Value {
    let source = case_file(app, attempt)["play"].take();
    let first = app.solve(&source)["inputs"][0].take();
    let mut frame =
        app.follow(&app.call("play.open", source), &json!({ "inputs": [first], "ticks": first["tick"] }));
    app.call("play.saveAll", Value::Null);
    frame["view"].take()
}

#[test]
fn an_attempt_that_was_only_opened_hides_none_that_holds_work() {
    // Ids are random, so one pair could pass by luck.
    for _ in 0..5 {
        let devices = pair();
        let attempts = devices.each_ref().map(begin_short);
        make_a_move(&devices[0], &attempts[0]);
        exchange(&devices);
        assert_eq!(begin_short(&devices[1]), attempts[0]);
    }

    let devices = pair();
    let [finished, half_done] = devices.each_ref().map(begin_short);
    devices[0].finish_job(&finished);
    let again = devices[0].call("jobs.again", finished.clone());
    win_stage(&devices[1], &half_done);
    exchange(&devices);
    assert_eq!(
        (begin_short(&devices[0]), &case_file(&devices[0], &half_done)["best"]),
        (half_done.clone(), &finished)
    );

    make_a_move(&devices[0], &again);
    assert_eq!(begin_short(&devices[0]), again);
    assert_eq!(each(&case_file(&devices[0], &again)["underWay"], "attempt"), json!([half_done]));
}

#[test]
fn a_game_that_was_set_aside_in_a_stage_since_won_comes_back_outside_the_job() {
    let app = TestApp::new();
    let attempt = begin_short(&app);
    let left = make_a_move(&app, &attempt);
    app.act(&app.call("play.open", case_file(&app, &attempt)["play"].take()), 0, json!({ "do": "restart" }));
    win_sloppily(&app, &attempt);

    let level = bring_back(&app, &trash(&app)[0])["level"].take();
    assert_eq!((&app.play("bomb", level)["started"]["frame"]["view"], trash(&app)), (&left, json!([])));
}

#[test]
fn one_attempt_played_differently_on_two_devices_still_makes_a_challenge() {
    let devices = pair();
    let attempt = begin_short(&devices[0]);
    exchange(&devices);
    win_stage(&devices[0], &attempt);
    win_sloppily(&devices[1], &attempt);
    let finished = devices[1].finish_job(&attempt);
    exchange(&devices);
    for app in &devices {
        assert_eq!(case_file(app, &attempt), finished);
        app.call("jobs.challenge", attempt.clone());
    }
}

#[test]
fn a_finished_result_stays_in_reach_while_the_job_is_pulled_again() {
    let app = TestApp::new();
    let first = begin_short(&app);
    assert_eq!(app.finish_job(&first)["best"], Value::Null);
    let second = app.call("jobs.again", first.clone());
    assert_eq!((begin_short(&app), &case_file(&app, &second)["best"]), (second.clone(), &first));

    win_sloppily(&app, &second);
    assert_eq!(app.call("jobs.again", first.clone()), second, "the attempt under way goes on");
    assert_eq!(app.finish_job(&second)["best"], first);
}

/// Banks the first item of the first stage, finishes the job, and returns that stage's stamp.
fn bank_early(app: &TestApp, attempt: &Value) -> Value {
    let source = case_file(app, attempt)["play"].take();
    let mut run = app.solve(&source);
    let inputs = run["inputs"].as_array_mut().unwrap();
    let choice = inputs.iter().position(|timed| timed["input"] == "deeper").unwrap();
    inputs.truncate(choice + 1);
    inputs[choice]["input"] = json!("bank");
    run["ticks"] = run["inputs"][choice]["tick"].clone();
    app.follow(&app.call("play.open", source), &run);
    app.finish_job(attempt)["stages"][0]["result"]["edge"].take()
}

#[test]
fn banking_early_is_sloppy_only_in_the_first_edition() {
    let app = TestApp::new();
    let text = "title: One Dip\nprize: owl\nstage: pickpocket one-more\nstage: bomb first-snip\nstage: bomb first-snip";
    let attempt = app.import("job.txt", text).unwrap()["id"].take();
    assert_eq!(bank_early(&app, &attempt), "even");

    let challenge = |attempt| -> Value {
        serde_json::from_slice(&app.export(&app.call("jobs.challenge", attempt), "json")).unwrap()
    };
    let mut released = challenge(attempt);
    released["edition"].take();
    released["challenger"].take();
    let old = app.import("job", released.to_string()).unwrap()["id"].take();
    assert_eq!(bank_early(&app, &old), "behind");
    assert_eq!(bank_early(&app, &app.call("jobs.again", old.clone())), "even");

    let rival = TestApp::new();
    let taken = rival.import("job", challenge(old).to_string()).unwrap()["id"].take();
    rival.finish_job(&taken);
    assert_eq!(bank_early(&rival, &rival.call("jobs.again", taken)), "behind");
}

#[test]
fn a_job_of_a_later_edition_asks_for_an_update() {
    let app = TestApp::new();
    let attempt = begin_short(&app);
    assert_eq!(case_file(&app, &attempt)["play"]["edition"], 2);
    app.finish_job(&attempt);
    let mut file: Value =
        serde_json::from_slice(&app.export(&app.call("jobs.challenge", attempt), "json")).unwrap();
    file["edition"] = json!(99);
    assert_eq!(app.pick("job", file.to_string()).unwrap_err().code, FailureCode::TooNew);
}
