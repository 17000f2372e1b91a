//! The shipped jobs, what carries over, and what comes of them.

use caper_backend::FailureCode;
use caper_tests::TestApp;
use serde_json::{Value, json};

use super::{begin_first, begin_short, board, case_file, next_level, win_sloppily};

#[test]
fn every_job_can_be_won_in_order() {
    let app = TestApp::new();
    let mut offer = board(&app)["campaign"][0]["offer"].clone();
    while !offer.is_null() {
        let attempt = app.call("jobs.begin", offer);
        let file = app.finish_job(&attempt);
        assert_eq!(file["stars"][0], true);
        assert_ne!(file["story"]["ending"], json!([]));
        offer = file["next"].clone();
    }
    let sheet = app.call("jobs.rapSheet", Value::Null);
    assert_eq!((&sheet["jobs"], &sheet["jobsInAll"]), (&json!(12), &json!(12)));
    assert!(sheet["rank"].as_u64() >= Some(2));
    assert_eq!(app.call("player.current", Value::Null)["rank"], sheet["rank"]);
}

#[test]
fn a_job_is_sealed_until_the_one_before_is_finished() {
    let app = TestApp::new();
    let second = json!({ "is": "campaign", "id": "the-proposal" });
    let attempt = begin_first(&app);
    assert_eq!(case_file(&app, &attempt)["story"]["ending"], json!([]));
    assert_eq!(board(&app)["campaign"][1]["offer"], Value::Null);
    assert_eq!(app.fail("jobs.begin", second.clone()).code, FailureCode::Invalid);

    app.finish_job(&attempt);
    app.call("jobs.again", attempt);
    let cards = board(&app)["campaign"].take();
    assert_eq!((&cards[0]["stars"][0], &cards[0]["stagesWon"]), (&json!(true), &json!(0)));
    assert_eq!((&cards[1]["offer"], &cards[2]["offer"]), (&second, &Value::Null));
}

#[test]
fn a_job_resumes_after_a_restart_and_a_loss_costs_only_its_stage() {
    let app = TestApp::new();
    let attempt = begin_short(&app);
    app.win(&case_file(&app, &attempt)["play"]);
    let before = case_file(&app, &attempt);

    let session = app.call("play.open", before["play"].clone())["started"]["session"].take();
    let first_cut = &app.solve(&before["play"])["inputs"][0];
    let actions = json!([{ "tick": 0, "input": { "do": "input", "input": first_cut["input"] } }]);
    let frame = app.call("play.step", json!({ "session": session, "actions": actions, "until": 50_000 }));
    assert_eq!(frame["status"]["is"], "lost");

    let app = app.restart();
    assert_eq!(begin_short(&app), attempt);
    assert_eq!(case_file(&app, &attempt), before);
    assert_eq!(app.finish_job(&attempt)["stars"][0], true);
}

#[test]
fn clean_and_sloppy_work_change_the_next_level() {
    let levels = [false, true].map(|is_sloppy| {
        let app = TestApp::new();
        let attempt = begin_short(&app);
        if is_sloppy {
            win_sloppily(&app, &attempt);
        } else {
            app.win(&case_file(&app, &attempt)["play"]);
        }
        let edge = case_file(&app, &attempt)["stages"][1]["edge"].take();
        assert_eq!(edge, if is_sloppy { "behind" } else { "ahead" });
        next_level(&app, &attempt)
    });
    let plain = TestApp::new().play("bomb", json!({ "from": "campaign", "id": "sooner-or-later" }));
    assert_ne!(levels[0], levels[1]);
    assert!(!levels.contains(&plain["about"]["digest"]));
}

#[test]
fn an_honour_is_announced_once() {
    let app = TestApp::new();
    assert_eq!(app.call("jobs.news", Value::Null), json!([]));
    let bounty = app.call("jobs.rapSheet", Value::Null)["bounty"].as_u64();
    app.finish_job(&begin_first(&app));

    let news = app.call("jobs.news", Value::Null);
    assert!(news.as_array().unwrap().contains(&json!({ "achievement": "firstOffence" })), "{news}");
    assert_eq!(news[0], json!({ "rank": 1 }));
    let app = app.restart();
    assert_eq!(app.call("jobs.news", Value::Null), json!([]));

    let sheet = app.call("jobs.rapSheet", Value::Null);
    assert!(sheet["bounty"].as_u64() > bounty);
    assert_eq!(sheet["achievements"][1], json!({ "id": "repeatOffender", "count": 1, "goal": 6 }));
    assert_eq!(sheet["games"][2]["fastest"]["title"], "Petty Cash");
}
