//! Games in progress: looking changes none, and none is lost to another.

use caper_tests::{
    TestApp,
    sample::{add_block, blocks_in, bring_back, each, rows, tamper, trash},
};
use serde_json::{Value, json};

use super::{close, first_level, reopen, square, win_square};

/// A win of the square, and then a second attempt that is left at seven blocks.
fn won_and_begun_again(app: &TestApp) -> (Value, Value) {
    let level = square(app);
    let opened = app.play("shadow", level.clone());
    let run = win_square(app, &opened);
    app.act(&opened, 0, json!({ "do": "restart" }));
    (0..7).for_each(|n| drop(add_block(app, &opened, [n % 3, 1, n / 3])));
    close(app, &opened);
    (level, run)
}

#[test]
fn looking_at_a_win_or_a_draft_writes_nothing() {
    let app = TestApp::new();
    let (level, run) = won_and_begun_again(&app);
    let before = rows(app.folder());
    for opened in [reopen(&app, &run), app.play("shadow", level.clone())] {
        app.act(&opened, 50, json!({ "do": "redo" }));
        app.call(
            "play.step",
            json!({ "session": opened["started"]["session"], "actions": [], "until": 900 }),
        );
        close(&app, &opened);
    }
    assert_eq!(rows(app.folder()), before);
    assert_eq!(blocks_in(&app.play("shadow", level)), 7);
}

#[test]
fn changing_a_reopened_win_sets_the_unfinished_build_aside() {
    let app = TestApp::new();
    let (level, run) = won_and_begun_again(&app);
    let opened = reopen(&app, &run);
    assert_eq!(opened["about"]["displacesDraft"], true);
    add_block(&app, &opened, [0, 0, 1]);
    close(&app, &opened);

    let mut builds = vec![blocks_in(&app.play("shadow", level.clone()))];
    for card in trash(&app).as_array().unwrap() {
        assert_eq!(bring_back(&app, card)["level"], level);
        let opened = app.play("shadow", level.clone());
        assert_eq!(opened["started"]["frame"]["scene"]["design"], card["picture"]["thumbnail"]);
        builds.push(blocks_in(&opened));
    }
    builds.sort_unstable();
    assert_eq!(builds, [2, 3, 7]);
}

#[test]
fn starting_over_is_undone_at_once_or_later_in_every_game() {
    for game in caper_rules::game::GameId::ALL {
        let app = TestApp::new();
        let source = first_level(&app, game);
        let first = app.solve(&source)["inputs"][0].take();
        let opened = app.call("play.open", source.clone());
        let left = app.follow(&opened, &json!({ "inputs": [first], "ticks": first["tick"] }));

        assert_eq!(app.act(&opened, 0, json!({ "do": "restart" }))["canUndo"], true, "{game:?}");
        assert_eq!(app.act(&opened, 0, json!({ "do": "undo" }))["view"], left["view"], "{game:?}");
        app.call("play.saveAll", Value::Null);
        assert_eq!(trash(&app), json!([]), "{game:?}");

        app.act(&opened, 0, json!({ "do": "restart" }));
        let app = app.restart();
        assert_eq!(app.call("play.latest", Value::Null), Value::Null, "{game:?}");
        bring_back(&app, &trash(&app)[0]);
        assert_eq!(app.call("play.open", source)["started"]["frame"]["view"], left["view"], "{game:?}");
        assert_eq!(trash(&app), json!([]), "{game:?}");
    }
}

#[test]
fn two_sessions_on_one_level_never_mix_their_moves() {
    let app = TestApp::new();
    let level = square(&app);
    let [first, second] = [(); 2].map(|()| app.play("shadow", level.clone()));
    (0..3).for_each(|x| drop(add_block(&app, &first, [x, 1, 0])));
    add_block(&app, &second, [0, 2, 0]);
    add_block(&app, &first, [0, 2, 0]);
    app.call("play.saveAll", Value::Null);
    assert_eq!(blocks_in(&app.play("shadow", level)), 4);
    assert_eq!(each(&trash(&app), "kind"), json!(["game", "game"]));
}

#[test]
fn a_draft_that_cannot_be_replayed_keeps_its_longest_good_start() {
    for bad in
        ["(SELECT body FROM draft_inputs WHERE number = 0)", r#"'{"tick":0,"input":{"is":"melt"}}'"#, "'{'"]
    {
        let app = TestApp::new();
        let level = square(&app);
        let opened = app.play("shadow", level.clone());
        (0..5).for_each(|n| drop(add_block(&app, &opened, [n % 3, 1, n / 3])));
        tamper(&app, &format!("UPDATE draft_inputs SET body = {bad} WHERE number = 3"));

        let app = app.restart();
        let opened = app.play("shadow", level.clone());
        assert_eq!(blocks_in(&opened), 3, "{bad}");
        add_block(&app, &opened, [2, 2, 2]);
        assert_eq!(blocks_in(&app.restart().play("shadow", level)), 4, "{bad}");
    }
}

#[test]
fn a_draft_that_would_now_be_lost_opens_before_its_end() {
    let app = TestApp::new();
    let source = first_level(&app, caper_rules::game::GameId::Bomb);
    let cut = app.solve(&source)["inputs"][0].take();
    let left =
        app.follow(&app.call("play.open", source.clone()), &json!({ "inputs": [cut], "ticks": cut["tick"] }));
    app.call("play.saveAll", Value::Null);
    tamper(&app, "UPDATE drafts SET ticks = 50000");
    assert_eq!(app.restart().call("play.open", source)["started"]["frame"]["view"], left["view"]);
}

#[test]
fn endless_levels_stay_in_reach_whether_won_or_left() {
    let app = TestApp::new();
    let endless = |seed| json!({ "from": "endless", "seed": seed, "difficulty": 2 });
    let at = |minute: u64| {
        app.host.state().now = Some(std::time::UNIX_EPOCH + std::time::Duration::from_secs(minute * 60));
    };
    at(1);
    add_block(&app, &app.play("shadow", endless("111")), [0, 0, 0]);
    at(2);
    app.win(&json!({ "to": "play", "game": "safe", "level": endless("222") }));
    at(3);
    add_block(&app, &app.play("shadow", endless("333")), [0, 0, 0]);
    close(&app, &app.play("shadow", endless("only looked at")));

    let recent = app.call("play.recent", json!(9))["levels"].take();
    let cards = each(&recent, "card");
    assert_eq!(each(&cards, "level"), json!([endless("333"), endless("111"), endless("222")]));
    assert_eq!(each(&recent, "isUnfinished"), json!([true, true, false]));
    assert_eq!((&cards[2]["title"], &cards[2]["stars"][0]), (&json!("No. 222"), &json!(true)));
    assert_eq!(blocks_in(&app.play("shadow", cards[1]["level"].clone())), 1);
    assert_eq!(app.call("play.recent", json!(1))["total"], 3);
}
