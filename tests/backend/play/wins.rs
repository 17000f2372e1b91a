//! Which wins are stored, whose they are, and what becomes of them under later rules.

use caper_rules::game::GameId;
use caper_tests::{
    TestApp,
    sample::{add_block, blocks_in, each, rows, tamper},
};
use serde_json::{Value, json};

use super::{close, first_level, reopen, square, win_square};

fn wins(app: &TestApp) -> Value {
    app.call("jobs.rapSheet", Value::Null)["games"][0]["wins"].take()
}

fn erase(app: &TestApp, opened: &Value, tick: u32, cell: [u8; 3]) -> Value {
    app.act(opened, tick, json!({ "do": "input", "input": { "is": "erase", "from": cell, "to": cell } }))
}

#[test]
fn a_result_is_stored_only_when_it_is_new_or_faster() {
    let app = TestApp::new();
    let level = square(&app);
    let opened = app.play("shadow", level.clone());
    app.act(&opened, 100, json!({ "do": "redo" }));
    let run = win_square(&app, &opened);
    for tick in 100..200 {
        add_block(&app, &opened, [2, 2, 2]);
        erase(&app, &opened, tick, [2, 2, 2]);
    }
    add_block(&app, &opened, [2, 2, 2]);
    close(&app, &opened);

    let opened = app.play("shadow", level);
    assert_eq!(erase(&app, &opened, 300, [2, 2, 2])["win"]["run"], run);
    assert_eq!(wins(&app), 1);

    app.act(&opened, 0, json!({ "do": "restart" }));
    assert_ne!(win_square(&app, &opened), run);
    add_block(&app, &opened, [0, 0, 1]);
    close(&app, &opened);
    assert_eq!(wins(&app), 3, "a faster time and another build");
}

#[test]
fn a_friends_run_becomes_no_win_of_the_players_until_they_change_its_shape() {
    let (friend, app) = (TestApp::new(), TestApp::new());
    caper_tests::sample::save_alias(&friend, "Magpie");
    let run = win_square(&friend, &friend.play("shadow", square(&friend)));
    let level =
        app.import("run", friend.export(&friend.call("play.shareRun", run), "json")).unwrap()["level"].take();
    let opened = reopen(&app, &app.call("forgery.gallery", level["digest"].clone())[0]["run"]);

    for action in ["undo", "redo", "undo", "undo", "redo", "redo", "restart", "undo"] {
        assert_eq!(app.act(&opened, 9, json!({ "do": action }))["win"], Value::Null);
    }
    let paint = json!({ "is": "paint", "from": [0, 0, 0], "to": [0, 0, 0], "material": "gold" });
    assert_eq!(app.act(&opened, 9, json!({ "do": "input", "input": paint }))["status"]["is"], "won");
    erase(&app, &opened, 9, [0, 0, 0]);
    close(&app, &opened);

    let app = app.restart();
    let opened = app.play("shadow", level);
    assert_eq!(add_block(&app, &opened, [0, 0, 0])["status"]["is"], "won");
    app.call("play.saveAll", Value::Null);
    assert_eq!(wins(&app), 0);

    app.act(&opened, 0, json!({ "do": "restart" }));
    assert!(win_square(&app, &opened).is_string(), "the same build counts when it is made from nothing");
    assert_eq!(wins(&app), 1);
}

#[test]
fn no_win_along_a_friends_run_is_the_players_but_the_same_one_built_from_nothing_is() {
    let friend = TestApp::new();
    caper_tests::sample::save_alias(&friend, "Magpie");
    let opened = friend.play("shadow", square(&friend));
    win_square(&friend, &opened);
    add_block(&friend, &opened, [0, 0, 1]);
    let run = add_block(&friend, &opened, [1, 0, 0])["win"]["run"].take();
    let file = friend.export(&friend.call("play.shareRun", run), "json");

    let (undo, clear) = (json!({ "do": "undo" }), json!({ "do": "input", "input": { "is": "clear" } }));
    for back_to_nothing in [vec![clear], vec![undo.clone(); 4]] {
        let app = TestApp::new();
        let level = app.import("run", file.clone()).unwrap()["level"].take();
        let opened = reopen(&app, &app.call("forgery.gallery", level["digest"].clone())[0]["run"]);
        assert_eq!(opened["about"]["borrowedFrom"], "Magpie");
        for action in [vec![undo.clone(); 4], vec![json!({ "do": "redo" }); 4]].concat() {
            assert_eq!(app.act(&opened, 9, action)["win"], Value::Null);
            app.call("play.saveAll", Value::Null);
        }
        assert_eq!(wins(&app), 0);

        back_to_nothing.into_iter().for_each(|action| drop(app.act(&opened, 9, action)));
        assert!(win_square(&app, &opened).is_string());
        assert_eq!(wins(&app), 1);
    }
}

#[test]
fn a_win_on_a_copy_of_a_campaign_level_is_a_win_of_that_level() {
    let app = TestApp::new();
    let source = first_level(&app, GameId::Heist);
    let draft = app.call("heist.create", json!({ "name": "My copy", "from": source["level"] }));
    let copy = app.call("heist.try", draft.clone());
    app.win(&json!({ "to": "play", "game": "heist", "level": copy }));
    let first_card = || app.call("play.levels", json!("heist"))["chapters"][0]["levels"][0].take();
    assert_eq!(first_card()["stars"], json!([true, true, true]));

    app.win(&source);
    assert_eq!(app.call("jobs.rapSheet", Value::Null)["games"][1]["wins"], 1);

    app.call("heist.publish", draft);
    assert_eq!(each(&app.call("play.levels", json!("heist"))["own"], "title"), json!(["My copy"]));
    assert_eq!(app.call("jobs.rapSheet", Value::Null)["games"][1]["fastest"]["title"], first_card()["title"]);
}

#[test]
fn a_run_keeps_the_version_of_the_rules_that_it_was_played_under() {
    let (app, friend) = (TestApp::new(), TestApp::new());
    caper_tests::sample::save_alias(&app, "Magpie");
    let run = win_square(&app, &app.play("shadow", square(&app)));
    tamper(&app, "UPDATE runs SET rules_version = 0");
    let export = |app: &TestApp, run| app.export(&app.call("play.shareRun", run), "json");
    let file = export(&app, run);
    assert_eq!(serde_json::from_slice::<Value>(&file).unwrap()["rules"], 0);

    let level = friend.import("run", file.clone()).unwrap()["level"].take();
    let row = friend.call("play.records", level["digest"].clone())["byTime"][0].take();
    assert_eq!(row["isFromEarlierRules"], false, "it still replays");
    assert_eq!(export(&friend, row["run"].clone()), file);
}

#[test]
fn a_win_that_no_longer_replays_keeps_its_stars_and_is_marked() {
    for game in GameId::ALL {
        let app = TestApp::new();
        let source = first_level(&app, game);
        let (win, earned) = (app.win(&source), app.call("play.progress", Value::Null));
        tamper(&app, r#"UPDATE runs SET body = json_set(body, '$.inputs[#-1].input', 'unknown')"#);
        let before = rows(app.folder());

        let digest = app.call("play.open", source)["about"]["digest"].take();
        let row = app.call("play.records", digest.clone())["byMeasure"][0].take();
        assert_eq!((&row["isFromEarlierRules"], &row["stars"]), (&json!(true), &win["score"]["stars"]));
        assert_eq!(app.call("play.progress", Value::Null), earned);
        app.call("play.open", json!({ "to": "watch", "run": win["run"] }));
        match game {
            GameId::Heist => assert_eq!(app.call("heist.ghost", digest), Value::Null),
            GameId::Shadow => {
                let built = win["score"]["measure"].as_u64().unwrap() - 1;
                assert_eq!(app.call("forgery.gallery", digest)[0]["blocks"], built);
                assert_eq!(blocks_in(&reopen(&app, &win["run"])), built);
                assert_eq!(each(&app.call("forgery.showpieces", Value::Null), "id"), json!([win["run"]]));
            }
            _ => {}
        }
        assert_eq!(rows(app.folder()), before);
    }
}
