//! A finished job, sent to another device.

use caper_backend::FailureCode;
use caper_tests::{
    TestApp, fixture,
    sample::{back_up, each, save_alias},
};
use serde_json::{Value, json};

use super::{begin_short, board, case_file, progress, rap_sheet, win_sloppily, win_stage};

/// A sender with an alias, their finished case file, and their challenge's pending.
fn send() -> (TestApp, Value, Value) {
    let app = TestApp::new();
    app.import("me.json", std::fs::read(fixture("alias/version-1.caper.json")).unwrap()).unwrap();
    let attempt = begin_short(&app);
    assert_eq!(app.fail("jobs.challenge", attempt.clone()).message, "Finish the job first.");
    let file = app.finish_job(&attempt);
    let pending = app.call("jobs.challenge", attempt);
    (app, file, pending)
}

#[test]
fn a_code_brings_the_same_job_with_the_senders_runs_and_alias() {
    let (sender, sent, pending) = send();
    let code = sender.call("files.code", pending["ticket"].clone());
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
    let file = app.finish_job(&attempt);
    assert_eq!((&file["beatsRival"], &file["margin"]), (&json!(false), &json!({ "by": "nothing" })));
}

#[test]
fn a_quicker_run_beats_the_rival() {
    let (sender, sent, pending) = send();
    let mut file: Value = serde_json::from_slice(&sender.export(&pending, "json")).unwrap();
    file["stages"][2]["run"]["ticks"] = json!(9000);
    let millis = 900_000 - sent["stages"][2]["result"]["millis"].as_u64().unwrap();
    let app = TestApp::new();
    let attempt = app.import("slow.json", file.to_string()).unwrap()["id"].take();
    let file = app.finish_job(&attempt);
    assert_eq!(file["beatsRival"], true);
    assert_eq!(file["margin"], json!({ "by": "time", "millis": millis }));
    let news = app.call("jobs.news", Value::Null);
    assert!(news.as_array().unwrap().contains(&json!({ "achievement": "honourAmongThieves" })));
}

#[test]
fn beating_a_challenge_earns_a_point_only_if_someone_else_made_it() {
    let (maker, second_device) = (TestApp::new(), TestApp::new());
    let (profile, sibling) = (save_alias(&maker, "Magpie"), save_alias(&maker, "Magpie"));
    second_device.import("backup", back_up(&maker)).unwrap();
    second_device.call("alias.switch", profile.clone());

    let attempt = begin_short(&maker);
    win_sloppily(&maker, &attempt);
    maker.finish_job(&attempt);
    let challenge = maker.export(&maker.call("jobs.challenge", attempt), "json");
    let mut unsigned: Value = serde_json::from_slice(&challenge).unwrap();
    unsigned["challenger"].as_object_mut().unwrap().remove("signature").unwrap();
    maker.call("alias.rename", json!({ "profile": profile, "name": "Not Me" }));

    let points_for = |app: &TestApp, challenge: &[u8]| {
        app.finish_job(&begin_short(app));
        let notoriety = || rap_sheet(app)["notoriety"].as_u64().unwrap();
        let before = notoriety();
        let file = app.finish_job(&app.import("challenge", challenge).unwrap()["id"]);
        assert_eq!((&file["beatsRival"], &file["margin"]), (&json!(true), &json!({ "by": "work" })));
        let points = notoriety() - before;
        assert_eq!(progress(app, "honourAmongThieves"), points);
        assert_eq!(file["rival"]["isSelf"] == true, points == 0);
        points
    };
    maker.finish_job(&maker.call("jobs.again", begin_short(&maker)));
    assert_eq!(points_for(&maker, &challenge), 0);
    assert_eq!(points_for(&maker, unsigned.to_string().as_bytes()), 0);
    assert_eq!(points_for(&second_device, &challenge), 0);
    maker.call("alias.switch", sibling);
    assert_eq!(points_for(&maker, &challenge), 1);
}

#[test]
fn a_rivals_run_is_on_no_list_until_its_stage_is_won() {
    let sender = TestApp::new();
    save_alias(&sender, "Fox");
    let job =
        "title: Secrets\nprize: owl\nstage: heist first-steps\nstage: shadow first-steps\nstage: safe 1\n";
    let sent = sender.import("job.txt", job).unwrap()["id"].take();
    sender.finish_job(&sent);
    let app = TestApp::new();
    let challenge = sender.export(&sender.call("jobs.challenge", sent), "json");
    let attempt = app.import("challenge", challenge).unwrap()["id"].take();

    let results = case_file(&app, &attempt)["rival"]["results"].take();
    let runs = [0, 1, 2].map(|stage| results[stage]["run"].clone());
    let levels = runs
        .each_ref()
        .map(|run| app.call("play.open", json!({ "to": "watch", "run": run }))["about"]["digest"].take());
    let holds = |list: &Value, stage: usize| each(list, "run").as_array().unwrap().contains(&runs[stage]);
    for stages_won in 0..=3 {
        for (stage, level) in levels.iter().enumerate() {
            let records = app.call("play.records", level.clone());
            let listed = ["byMeasure", "byTime"].map(|table| holds(&records[table], stage));
            assert_eq!(listed, [stage < stages_won; 2]);
        }
        assert_eq!(app.call("heist.ghost", levels[0].clone()).is_null(), stages_won == 0);
        assert_eq!(holds(&app.call("forgery.gallery", levels[1].clone()), 1), stages_won > 1);
        if stages_won < 3 {
            win_stage(&app, &attempt);
        }
    }
    app.call("jobs.again", attempt);
    assert!(holds(&app.call("play.records", levels[0].clone())["byTime"], 0));
}

#[test]
fn a_challenge_that_does_not_hold_up_is_refused_and_changes_nothing() {
    let (sender, _, pending) = send();
    let good: Value = serde_json::from_slice(&sender.export(&pending, "json")).unwrap();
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
