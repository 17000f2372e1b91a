//! A finished job, sent to another device.

use caper_backend::FailureCode;
use caper_tests::{TestApp, fixture};
use serde_json::{Value, json};

use super::{begin_short, board, case_file};

/// A sender with an alias, their finished case file, and their challenge's parcel.
fn send() -> (TestApp, Value, Value) {
    let app = TestApp::new();
    app.import("me.json", std::fs::read(fixture("alias/version-1.caper.json")).unwrap()).unwrap();
    let attempt = begin_short(&app);
    assert_eq!(app.fail("jobs.challenge", attempt.clone()).message, "Finish the job first.");
    let file = app.finish_job(&attempt);
    let parcel = app.call("jobs.challenge", attempt);
    (app, file, parcel)
}

#[test]
fn a_code_brings_the_same_job_with_the_senders_runs_and_alias() {
    let (sender, sent, parcel) = send();
    let code = sender.call("files.code", parcel["ticket"].clone());
    let app = TestApp::new();
    let open = || app.call("files.keep", app.call("files.paste", code.clone())["ticket"].take())["id"].take();
    let attempt = open();
    assert_eq!(open(), attempt);
    assert_eq!(board(&app)["others"].as_array().unwrap().len(), 1);

    let rival = case_file(&app, &attempt)["rival"].take();
    let player = sender.call("player.current", Value::Null);
    assert!(rival["portrait"].is_string());
    assert_eq!((&rival["name"], &rival["portrait"]), (&player["name"], &player["portrait"]));
    for (stage, theirs) in sent["stages"].as_array().unwrap().iter().zip(rival["results"].as_array().unwrap())
    {
        assert_eq!(
            (&theirs["stars"], &theirs["millis"]),
            (&stage["result"]["stars"], &stage["result"]["millis"])
        );
        let replay = app.call("play.open", json!({ "to": "watch", "run": theirs["run"] }));
        let step = json!({ "session": replay["started"]["session"], "actions": [], "until": 50_000 });
        assert_eq!(app.call("play.step", step)["status"]["is"], "won");
    }
    assert_eq!(app.finish_job(&attempt)["beatsRival"], false, "a tie is no win");
}

#[test]
fn a_quicker_run_beats_the_rival() {
    let (sender, _, parcel) = send();
    let mut file: Value = serde_json::from_slice(&sender.export(&parcel, "json")).unwrap();
    file["stages"][2]["run"]["ticks"] = json!(9000);
    let app = TestApp::new();
    let attempt = app.import("slow.json", file.to_string()).unwrap()["id"].take();
    assert_eq!(app.finish_job(&attempt)["beatsRival"], true);
    let news = app.call("jobs.news", Value::Null);
    assert!(news.as_array().unwrap().contains(&json!({ "achievement": "honourAmongThieves" })));
}

#[test]
fn a_challenge_that_does_not_hold_up_is_refused_and_changes_nothing() {
    let (sender, _, parcel) = send();
    let good: Value = serde_json::from_slice(&sender.export(&parcel, "json")).unwrap();
    let app = TestApp::new();
    for (place, value, code, words) in [
        ("/stages/1/run/inputs", json!([]), FailureCode::Invalid, "does not win"),
        ("/stages/2/rules", json!(99), FailureCode::TooNew, "update Caper"),
        ("/stages", json!([]), FailureCode::Invalid, "3 to 5 stages"),
        ("/challenger/alias/name", json!(" "), FailureCode::Invalid, "needs a name"),
        ("/story/opening/0/text", json!("x".repeat(241)), FailureCode::Invalid, "240 characters"),
    ] {
        let mut file = good.clone();
        *file.pointer_mut(place).unwrap() = value;
        let failure = app.import("bad.json", file.to_string()).unwrap_err();
        assert!(failure.code == code && failure.message.contains(words), "{place}: {failure}");
    }
    assert_eq!(board(&app)["others"], json!([]));
}
