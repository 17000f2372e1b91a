//! Hints and wrong moves: what they outlast, and how the runs that have them rank.

use caper_rules::game::GameId;
use caper_tests::{
    TestApp,
    sample::{add_block, back_up, bring_back, each, save_alias, tamper, trash},
};
use serde_json::{Value, json};

use super::{close, first_level, reopen, square, win_square};
use crate::forgery::STOOL;

fn ask(app: &TestApp, opened: &Value, query: Value) -> Value {
    app.call("play.ask", json!({ "session": opened["started"]["session"], "query": query }))
}

fn hint(app: &TestApp, opened: &Value) -> Value {
    ask(app, opened, json!({ "is": "hint", "aim": "match" }))
}

fn act(app: &TestApp, opened: &Value, action: &str) -> Value {
    app.act(opened, 0, json!({ "do": action }))
}

fn source(level: &Value) -> Value {
    json!({ "to": "play", "game": "shadow", "level": level })
}

fn stool(app: &TestApp) -> Value {
    source(&app.import("Seat.txt", STOOL).unwrap()["level"])
}

fn chisel_a_leg(app: &TestApp, opened: &Value) -> Value {
    app.act(
        opened,
        0,
        json!({ "do": "input", "input": { "is": "erase", "from": [0, 0, 0], "to": [0, 0, 0] } }),
    )
}

fn file_of(app: &TestApp, run: &Value) -> Value {
    serde_json::from_slice(&app.export(&app.call("play.shareRun", run.clone()), "json")).unwrap()
}

fn is_assisted(app: &TestApp, run: &Value) -> bool {
    app.call("play.run", run.clone())["assisted"] == true
}

fn merge(into: &TestApp, from: &TestApp) {
    into.call("backup.merge", into.pick("backup", back_up(from)).unwrap()["ticket"].take());
}

#[test]
fn a_hint_before_any_move_outlasts_a_kill_and_starting_over_but_not_a_win() {
    let app = TestApp::new();
    let level = square(&app);
    hint(&app, &app.play("shadow", level.clone()));

    let app = app.restart();
    let opened = app.play("shadow", level.clone());
    add_block(&app, &opened, [2, 2, 2]);
    act(&app, &opened, "undo");
    act(&app, &opened, "restart");

    let app = app.restart();
    let opened = app.play("shadow", level);
    let assisted = win_square(&app, &opened);
    assert_eq!(file_of(&app, &assisted)["run"]["assisted"], true);

    act(&app, &opened, "restart");
    let unaided = win_square(&app, &opened);
    let fields = file_of(&app, &unaided)["run"].take();
    assert_eq!(Vec::from_iter(fields.as_object().unwrap().keys()), ["inputs", "ticks"]);
}

#[test]
fn a_game_that_is_brought_back_or_reopened_takes_on_the_hints_since() {
    for way in ["undo", "trash", "reopen"] {
        let app = TestApp::new();
        let level = square(&app);
        let mut opened = app.play("shadow", level.clone());
        let unaided = win_square(&app, &opened);
        act(&app, &opened, "restart");
        hint(&app, &opened);
        match way {
            "undo" => drop(act(&app, &opened, "undo")),
            "trash" => {
                close(&app, &opened);
                bring_back(&app, &trash(&app)[0]);
                opened = app.play("shadow", level);
            }
            _ => opened = reopen(&app, &unaided),
        }
        add_block(&app, &opened, [0, 0, 1]);
        assert_eq!(add_block(&app, &opened, [1, 0, 0])["win"]["assisted"], true, "{way}");
    }
}

#[test]
fn a_hint_in_a_reopened_run_marks_the_unfinished_game_and_leaves_it_in_place() {
    let app = TestApp::new();
    let level = square(&app);
    let opened = app.play("shadow", level.clone());
    let run = win_square(&app, &opened);
    act(&app, &opened, "restart");
    add_block(&app, &opened, [1, 0, 1]);
    close(&app, &opened);
    ask(&app, &reopen(&app, &run), json!({ "is": "hint", "aim": "most" }));
    assert_eq!(add_block(&app, &app.play("shadow", level), [0, 0, 0])["win"]["assisted"], true);
}

#[test]
fn a_lesson_is_free_only_on_the_first_level_and_a_hint_with_no_advice_everywhere() {
    let app = TestApp::new();
    let first = first_level(&app, GameId::Shadow);
    for (source, assisted) in [(first, false), (source(&square(&app)), true)] {
        let session = app.call("play.open", source.clone())["started"]["session"].take();
        let query = json!({ "is": "hint", "aim": "match" });
        app.call("play.ask", json!({ "session": session, "query": query, "lesson": true }));
        assert_eq!(app.win(&source)["assisted"] == true, assisted);
    }

    let app = TestApp::new();
    let opened = app.play("shadow", square(&app));
    win_square(&app, &opened);
    assert_eq!(hint(&app, &opened)["is"], "done");
    add_block(&app, &opened, [0, 0, 1]);
    assert!(!is_assisted(&app, &add_block(&app, &opened, [1, 0, 0])["win"]["run"]));
}

#[test]
fn an_assisted_run_ranks_below_a_slower_unaided_one_everywhere() {
    let app = TestApp::new();
    save_alias(&app, "Magpie");
    let source = first_level(&app, GameId::Heist);
    let opened = app.call("play.open", source.clone());
    ask(&app, &opened, json!({ "ask": "hint" }));
    let assisted = app.win(&source);

    let opened = app.call("play.open", source.clone());
    let mut run = app.solve(&source);
    for timed in run["inputs"].as_array_mut().unwrap() {
        timed["tick"] = json!(timed["tick"].as_u64().unwrap() + 1);
    }
    run["ticks"] = json!(run["ticks"].as_u64().unwrap() + 1);
    let unaided = app.follow(&opened, &run)["win"].take();
    assert!(unaided["millis"].as_u64() > assisted["millis"].as_u64());

    // A backup's own word on which runs are assisted is not taken.
    tamper(&app, "UPDATE runs SET assisted = NOT assisted");
    let restored = TestApp::new();
    merge(&restored, &app);
    tamper(&app, "UPDATE runs SET assisted = NOT assisted");
    for app in [&app, &restored] {
        let digest = &opened["about"]["digest"];
        let records = app.call("play.records", digest.clone());
        for table in [&records["byTime"], &records["byMeasure"]] {
            assert_eq!(each(table, "run"), json!([unaided["run"], assisted["run"]]));
            assert_eq!(each(table, "assisted"), json!([null, true]));
        }
        assert_eq!(app.call("heist.ghost", digest.clone())["run"], unaided["run"]);
        assert_eq!(app.call("play.run", assisted["run"].clone())["ownBest"], unaided["score"]["measure"]);
        assert_eq!(app.call("jobs.rapSheet", Value::Null)["games"][1]["fastest"]["run"], unaided["run"]);
    }
}

#[test]
fn a_wrong_move_is_remembered_and_kept_from_the_page() {
    let app = TestApp::new();
    let source = stool(&app);
    let opened = app.call("play.open", source.clone());
    let mut replies = vec![chisel_a_leg(&app, &opened), act(&app, &opened, "undo")];

    let app = app.restart();
    replies.extend([app.call("play.open", source.clone()), app.call("play.recent", json!(9))]);
    assert!(!json!(replies).to_string().contains("slipped"));
    assert_eq!(app.win(&source)["score"]["stars"], json!([true, true, false]));

    let opened = app.call("play.open", source.clone());
    chisel_a_leg(&app, &opened);
    act(&app, &opened, "undo");
    act(&app, &opened, "restart");
    let app = app.restart();
    let clean = app.win(&source);
    assert_eq!(app.call("play.run", clean["run"].clone())["score"]["stars"], json!([true, true, true]));
}

#[test]
fn the_stars_of_a_hinted_run_hold_in_records_replays_and_codes() {
    for (depth, assisted) in [("look", false), ("move", true)] {
        let (app, friend) = (TestApp::new(), TestApp::new());
        let source = stool(&app);
        ask(&app, &app.call("play.open", source.clone()), json!({ "is": "explain", "depth": depth }));
        let (win, stars) = (app.win(&source), json!([true, false, true]));
        assert_eq!(win["score"]["stars"], stars);

        let code = app.call("files.code", app.call("play.shareRun", win["run"].clone())["ticket"].take());
        let run = friend.call("files.keep", friend.call("files.paste", code)["ticket"].take())["run"].take();
        assert_eq!(is_assisted(&friend, &run), assisted);
        let row = friend.call("play.records", source["level"]["digest"].clone())["byTime"][0].take();
        assert_eq!((&row["stars"], &row["isFromEarlierRules"]), (&stars, &json!(false)));

        let replay = friend.call("play.open", json!({ "to": "watch", "run": run }));
        for action in ["redo", "restart"] {
            assert_eq!(act(&friend, &replay, action)["status"]["stars"], stars);
        }
    }
}

#[test]
fn a_hint_comes_with_its_game_through_a_merge() {
    let (phone, tablet) = (TestApp::new(), TestApp::new());
    save_alias(&phone, "Magpie");
    let level = square(&phone);
    merge(&tablet, &phone);
    for device in [&phone, &tablet] {
        add_block(device, &device.play("shadow", level.clone()), [0, 0, 0]);
    }
    hint(&phone, &phone.play("shadow", level.clone()));
    merge(&phone, &tablet);
    merge(&tablet, &phone);
    for device in [&phone, &tablet] {
        let won = add_block(device, &device.play("shadow", level.clone()), [1, 0, 1]);
        assert_eq!(won["win"]["assisted"], true);
    }
}

/// An attempt at a job that begins with the level in `source`.
fn job_of(app: &TestApp, source: &Value) -> Value {
    let parcel = app.call("play.shareLevel", json!({ "game": "shadow", "level": source["level"] }));
    let level: Value = serde_json::from_slice(&app.export(&parcel, "json")).unwrap();
    let text = "title: One\nprize: owl\npanel: studio you | Go.\nstage: shadow first-steps\n\
                stage: bomb first-snip\nstage: bomb first-snip\npanel: museum prize | Done.\n";
    let mut job: Value =
        serde_json::from_slice(&app.export(&app.pick("job.txt", text).unwrap(), "json")).unwrap();
    job["stages"][0]["level"] = level["level"].clone();
    app.import("job.json", job.to_string()).unwrap()["id"].take()
}

#[test]
fn a_counted_stage_can_be_sloppy_and_an_assisted_challenge_loses() {
    let (app, friend) = (TestApp::new(), TestApp::new());
    let attempt = job_of(&app, &stool(&app));
    let opened = app.call("play.open", app.call("jobs.get", attempt.clone())["play"].take());
    ask(&app, &opened, json!({ "is": "explain", "depth": "move" }));
    chisel_a_leg(&app, &opened);
    act(&app, &opened, "undo");
    assert_eq!(app.finish_job(&attempt)["stages"][1]["edge"], "behind");

    let challenge = app.export(&app.call("jobs.challenge", attempt), "json");
    let file = friend.finish_job(&friend.import("challenge", challenge).unwrap()["id"]);
    let theirs = &file["rival"]["results"][0];
    assert_eq!((&theirs["edge"], &theirs["assisted"]), (&json!("behind"), &json!(true)));
    assert_eq!((&file["beatsRival"], &file["margin"]), (&json!(true), &json!({ "by": "hint" })));
}
