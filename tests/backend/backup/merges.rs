//! Work that two devices both have, whatever their clocks say.

use std::fs;

use caper_tests::{
    TestApp, TestHost, fixture,
    sample::{add_block, back_up, blocks_in, bring_back, rows, save_alias, tamper, trash},
    trends::{NOON, Server, front_page},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{blocks, current_name, each, restore, set_clock};

/// A phone and a tablet with one alias, and a design of one block that both have.
fn pair() -> (TestApp, TestApp, Value) {
    let (phone, tablet) = (TestApp::new(), TestApp::new());
    save_alias(&phone, "Magpie");
    let design = phone.call("forgery.create", json!({ "name": "Vase", "size": [8, 8, 8] }));
    build(&phone, &design, 0..1);
    merge(&tablet, &phone);
    (phone, tablet, design)
}

fn merge(into: &TestApp, from: &TestApp) -> Value {
    into.call("backup.merge", into.pick("backup", back_up(from)).unwrap()["ticket"].take())
}

fn build(app: &TestApp, design: &Value, cells: std::ops::Range<u8>) {
    let opened = app.call("forgery.open", design.clone());
    cells.for_each(|n| drop(add_block(app, &opened, [n % 8, 0, n / 8])));
}

/// Each design's name and number of blocks, sorted.
fn designs(app: &TestApp) -> Vec<String> {
    let cards = app.call("forgery.designs", Value::Null);
    let line = |card: &Value| format!("{} {}", card["name"].as_str().unwrap(), card["blocks"]);
    let mut lines = Vec::from_iter(cards.as_array().unwrap().iter().map(line));
    lines.sort();
    lines
}

fn redraw(app: &TestApp, name: &str, colour: &str) -> Value {
    let mut alias = app.call("alias.open", Value::Null);
    (alias["name"], alias["ink"][0]["colour"]) = (json!(name), json!(colour));
    app.call(
        "alias.save",
        json!({ "profile": app.call("player.current", Value::Null)["id"], "alias": alias }),
    );
    alias
}

#[test]
fn a_newer_version_replaces_its_ancestor_with_the_clock_set_back() {
    let (phone, tablet, design) = pair();
    let old = back_up(&phone);
    set_clock(&phone, 0);
    build(&phone, &design, 1..5);
    let alias = redraw(&phone, "Raven", "#15131a");
    phone.import("backup", old).unwrap();

    let arrived = json!([{ "kind": "alias", "count": 1 }, { "kind": "design", "count": 1 }]);
    assert_eq!(merge(&tablet, &phone), json!({ "wins": 0, "jobs": 0, "arrived": arrived, "keptTwice": [] }));
    for app in [&phone, &tablet] {
        assert_eq!(
            (designs(app), app.call("alias.open", Value::Null)),
            (vec!["Vase 5".to_owned()], alias.clone())
        );
        assert_eq!(trash(app), json!([]));
    }
}

#[test]
fn two_versions_that_diverged_are_both_kept_and_devices_agree_on_the_copy() {
    let (phone, tablet, design) = pair();
    build(&tablet, &design, 1..48);
    build(&phone, &design, 60..61);
    let from_phone = back_up(&phone);
    assert_eq!(
        merge(&phone, &tablet)["keptTwice"],
        json!([{ "kind": "design", "title": "Vase", "isOtherDeleted": false }])
    );
    tablet.import("backup", from_phone).unwrap();

    assert_eq!(designs(&phone), ["Vase (other version) 2", "Vase 48"]);
    assert_eq!(rows(phone.folder()), rows(tablet.folder()));
    assert_eq!(merge(&phone, &tablet), json!({ "wins": 0, "jobs": 0, "arrived": [], "keptTwice": [] }));
}

#[test]
fn going_on_with_the_version_that_stayed_makes_no_further_copy() {
    let (phone, tablet, design) = pair();
    build(&phone, &design, 60..61);
    for cells in [1..9, 9..12] {
        build(&tablet, &design, cells);
        merge(&phone, &tablet);
    }
    assert_eq!(designs(&phone), ["Vase (other version) 2", "Vase 12"]);
}

#[test]
fn a_diverged_alias_game_or_title_can_be_recovered() {
    let (phone, tablet, _) = pair();
    let text = "3 1\nXXX\n\nXXX\n";
    let level = phone.import("Slab.txt", text).unwrap()["level"].take();
    tablet.import("Plinth.txt", text).unwrap();
    for (app, name, colour, count) in [(&phone, "Raven", "#15131a", 1), (&tablet, "Rook", "#e8a921", 2)] {
        redraw(app, name, colour);
        let opened = app.play("shadow", level.clone());
        (0..count).for_each(|x| drop(add_block(app, &opened, [x, 0, count])));
    }
    assert_eq!(each(&merge(&phone, &tablet)["keptTwice"], "kind"), json!(["game", "level", "alias"]));
    assert_eq!(phone.call("alias.roster", Value::Null).as_array().unwrap().len(), 1);

    let state = || {
        let opened = phone.play("shadow", level.clone());
        [current_name(&phone), opened["about"]["title"].clone(), json!(blocks_in(&opened))]
    };
    let before = state();
    trash(&phone).as_array().unwrap().iter().for_each(|card| drop(bring_back(&phone, card)));
    let mut seen = Vec::from_iter(before.iter().chain(&state()).map(|it| it.to_string().replace('"', "")));
    seen.sort();
    assert_eq!((&before[2], seen.join(" ").as_str()), (&json!(2), "1 2 Plinth Raven Rook Slab"));
}

#[test]
fn a_game_that_was_brought_back_is_kept_when_a_merge_displaces_it() {
    let (phone, tablet, _) = pair();
    let level = json!({ "from": "campaign", "id": "cat-burglar" });
    for (app, count) in [(&phone, 1), (&tablet, 2)] {
        let opened = app.play("shadow", level.clone());
        (0..count).for_each(|x| drop(add_block(app, &opened, [x, 0, count])));
    }
    phone.act(&phone.play("shadow", level.clone()), 0, json!({ "do": "restart" }));
    bring_back(&phone, &trash(&phone)[0]);

    merge(&tablet, &phone);
    merge(&phone, &tablet);
    for app in [&phone, &tablet] {
        assert_eq!(blocks_in(&app.play("shadow", level.clone())), 2);
        bring_back(app, &trash(app)[0]);
        assert_eq!(blocks_in(&app.play("shadow", level.clone())), 1);
    }
}

#[test]
fn a_game_that_was_finished_elsewhere_does_not_come_back_unfinished() {
    let (phone, tablet, _) = pair();
    let source = json!({ "to": "play", "game": "bomb", "level": { "from": "campaign", "id": "first-snip" } });
    let mut run = phone.solve(&source);
    let first = run["inputs"].as_array_mut().unwrap().remove(0);
    phone.follow(
        &phone.call("play.open", source.clone()),
        &json!({ "inputs": [first], "ticks": first["tick"] }),
    );
    merge(&tablet, &phone);
    assert_eq!(tablet.follow(&tablet.call("play.open", source), &run)["status"]["is"], "won");

    merge(&tablet, &phone);
    assert_eq!(merge(&phone, &tablet)["wins"], 1);
    for app in [&phone, &tablet] {
        assert_eq!(app.call("play.latest", Value::Null), Value::Null);
    }
}

#[test]
fn a_deleted_design_comes_back_with_its_latest_blocks() {
    let (phone, tablet, design) = pair();
    build(&phone, &design, 1..3);
    phone.call("forgery.delete", design);
    merge(&phone, &tablet);
    merge(&tablet, &phone);
    assert_eq!((designs(&phone), trash(&phone)), (vec!["Vase 3".to_owned()], json!([])));
    assert_eq!(rows(phone.folder()), rows(tablet.folder()));
}

#[test]
fn work_after_a_restore_is_never_taken_for_an_ancestor() {
    let (phone, tablet, design) = pair();
    let old = back_up(&phone);
    build(&phone, &design, 1..9);
    merge(&tablet, &phone);
    restore(&phone, &phone.pick("backup", old).unwrap());
    build(&phone, &design, 60..61);
    merge(&phone, &tablet);
    assert_eq!(designs(&phone), ["Vase (other version) 2", "Vase 9"]);
}

#[test]
fn a_topic_moves_to_the_list_that_it_was_last_put_on() {
    let (phone, tablet, _) = pair();
    phone.street_at(NOON);
    phone.tune("hackernews", &Server::new(front_page(&[(1, "Owl stolen again", 90)])), true);
    for (list, now) in [("follow", NOON), ("ignore", NOON - 1000)] {
        phone.street_at(now);
        phone.call("street.mark", json!({ "topic": "hackernews:1", "list": list }));
        merge(&tablet, &phone);
        assert_eq!(tablet.call("street.list", json!({ "list": list, "limit": 9 }))["total"], 1, "{list}");
    }
    for list in [json!("follow"), Value::Null] {
        phone.call("street.mark", json!({ "topic": "hackernews:1", "list": list }));
    }
    bring_back(&phone, &trash(&phone)[0]);
    assert_eq!(phone.call("street.list", json!({ "list": "follow", "limit": 9 }))["total"], 1);
}

#[test]
fn released_rows_that_differ_have_diverged_and_those_alike_have_not() {
    let [phone, tablet, laptop] = [false, true, false].map(|differs| {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("caper.sqlite");
        fs::copy(fixture("released/0.1.0/caper.sqlite"), &path).unwrap();
        if differs {
            rusqlite::Connection::open(path)
                .unwrap()
                .execute_batch("UPDATE designs SET name = 'Owl'")
                .unwrap();
        }
        TestApp::open(folder, TestHost::default())
    });
    let design = phone.call("forgery.designs", Value::Null)[0]["id"].take();
    build(&phone, &design, 0..2);
    assert_eq!(merge(&laptop, &phone)["keptTwice"], json!([]));
    assert_eq!(blocks(&laptop, &design), 3);
    merge(&tablet, &phone);
    assert_eq!(designs(&tablet), ["Decoy 3", "Owl (other version) 1"]);
}

#[test]
fn a_row_with_an_unreadable_version_loses_nothing() {
    let (phone, tablet, design) = pair();
    build(&phone, &design, 1..3);
    tamper(&phone, "UPDATE designs SET version = 'x'");
    merge(&phone, &tablet);
    assert_eq!(designs(&phone), ["Vase (other version) 1", "Vase 3"]);
}

#[test]
fn two_sketches_that_differ_only_in_their_shadows_are_both_kept_as_sketches() {
    let (phone, tablet, _) = pair();
    let id = phone.call("forgery.create", json!({ "name": "Key", "size": [3, 3, 3], "sketch": true }));
    merge(&tablet, &phone);
    for (app, wall) in [(&phone, "left"), (&tablet, "right")] {
        let input = json!({ "is": "draw", "wall": wall, "spots": [[1, 1]], "on": true });
        app.act(&app.call("forgery.open", id.clone()), 0, json!({ "do": "input", "input": input }));
    }
    merge(&phone, &tablet);
    merge(&tablet, &phone);

    let cards = phone.call("forgery.designs", Value::Null);
    let drawn = Vec::from_iter(
        cards.as_array().unwrap().iter().map(|card| &card["walls"]).filter(|walls| !walls.is_null()),
    );
    assert!(drawn.len() == 2 && drawn[0] != drawn[1]);
    assert_eq!(rows(phone.folder()), rows(tablet.folder()));
}
