//! Named designs, and levels made of them.

use caper_rules::shadow::{Area, Design, Input, Material, Size};
use caper_tests::TestApp;
use serde_json::{Value, json};

use super::{add, edit, erase, held, parcel, wood};

fn create(app: &TestApp, name: &str, side: u8) -> (Value, Value) {
    let id = app.call("forgery.create", json!({ "name": name, "size": [side, side, side] }));
    (id.clone(), app.call("forgery.open", id))
}

fn stored(app: &TestApp, id: &Value) -> Design {
    held(app, &app.call("forgery.share", id.clone()))
}

fn names(app: &TestApp) -> Vec<Value> {
    app.call("forgery.designs", Value::Null)
        .as_array()
        .unwrap()
        .iter()
        .map(|card| card["name"].clone())
        .collect()
}

#[test]
fn an_undo_sends_only_its_changes_unless_the_grid_was_resized() {
    let app = TestApp::new();
    let (_, opened) = create(&app, "Pair", 10);
    edit(&app, &opened, 0, add([0, 0, 0]));
    edit(&app, &opened, 0, add([1, 0, 0]));
    edit(&app, &opened, 0, Input::Resize { size: Size::clamped([4; 3]) });

    let frame = app.act(&opened, 0, json!({ "do": "undo" }));
    assert_eq!(frame["scene"]["design"]["size"], json!([10, 10, 10]));
    let frame = app.act(&opened, 0, json!({ "do": "undo" }));
    assert!(frame["scene"].is_null());
    assert_eq!(frame["events"][0], json!({ "is": "erased", "cells": [[1, 0, 0]] }));
}

#[test]
fn every_edit_and_every_undo_is_saved_at_once() {
    let app = TestApp::new();
    let (id, opened) = create(&app, "Wall", 10);
    let wall = Vec::from_iter((0..80).map(|n| [n % 10, n / 10, 0]));
    for (count, &cell) in (1..).zip(&wall) {
        edit(&app, &opened, 0, add(cell));
        assert_eq!(stored(&app, &id), wood([10; 3], wall[..count].to_vec()));
    }
    for count in (50..80).rev() {
        app.act(&opened, 0, json!({ "do": "undo" }));
        assert_eq!(stored(&app, &id), wood([10; 3], wall[..count].to_vec()));
    }
    app.act(&opened, 0, json!({ "do": "redo" }));

    let app = app.restart();
    assert_eq!(app.call("forgery.open", id)["started"]["frame"]["view"]["blocks"], 51);
}

#[test]
fn a_session_left_open_does_not_overwrite_later_work() {
    let app = TestApp::new();
    let (id, abandoned) = create(&app, "Vase", 3);
    edit(&app, &abandoned, 0, add([0, 0, 0]));
    edit(&app, &app.call("forgery.open", id.clone()), 0, add([1, 1, 1]));
    app.call("play.saveAll", Value::Null);
    assert_eq!(stored(&app, &id).count(), 2);
}

#[test]
fn designs_are_renamed_duplicated_deleted_and_restored() {
    let app = TestApp::new();
    let (id, opened) = create(&app, "Vase", 4);
    edit(&app, &opened, 0, add([1, 0, 1]));
    let copy = app.call("forgery.duplicate", json!({ "id": id, "name": "Copy" }));
    edit(&app, &opened, 0, add([2, 0, 1]));
    app.call("forgery.rename", json!({ "id": id, "name": " Ming's\n<b>vase</b> " }));
    assert_eq!((stored(&app, &id).count(), stored(&app, &copy).count()), (2, 1));

    app.call("forgery.delete", copy.clone());
    assert_eq!(names(&app), ["Ming's <b>vase</b>"]);
    assert_eq!(app.fail("forgery.open", copy.clone()).message, "That design is not here any more.");
    app.call("forgery.restore", copy.clone());
    assert_eq!((names(&app).len(), stored(&app, &copy).count()), (2, 1));
}

#[test]
fn importing_twice_keeps_one_design_unless_the_first_was_changed() {
    let app = TestApp::new();
    let keep =
        || app.call("files.keep", parcel(&app, &wood([3; 3], [[0; 3]]))["ticket"].clone())["id"].clone();
    let first = keep();
    assert_eq!(keep(), first);
    edit(&app, &app.call("forgery.open", first.clone()), 0, add([1; 3]));
    assert_ne!(keep(), first);
}

#[test]
fn a_design_becomes_a_level_that_a_friend_can_win_with_it() {
    let (app, friend) = (TestApp::new(), TestApp::new());
    let (id, opened) = create(&app, "Vase", 4);
    assert!(app.fail("forgery.makeLevel", json!({ "id": id, "floor": true })).message.contains("empty"));
    edit(&app, &opened, 0, add([1, 0, 2]));
    edit(&app, &opened, 0, add([3, 1, 0]));

    for (floor, walls) in [(false, 2), (true, 3)] {
        let level = app.call("forgery.makeLevel", json!({ "id": id, "floor": floor }));
        let shared = app.call("play.shareLevel", json!({ "game": "shadow", "level": level }));
        let pasted = friend.call("files.paste", app.call("files.code", shared["ticket"].clone()));
        let game =
            friend.play("shadow", friend.call("files.keep", pasted["ticket"].clone())["level"].clone());
        assert_eq!(game["about"]["title"], "Vase");
        assert_eq!(game["started"]["frame"]["scene"]["walls"].as_array().unwrap().len(), walls);
        assert_eq!(edit(&friend, &game, 1, Input::Load { design: stored(&app, &id) })["status"]["is"], "won");
    }
}

#[test]
fn a_reply_does_not_grow_with_the_block_count() {
    let app = TestApp::new();
    let reply_bytes = |side: u8| {
        let (_, opened) = create(&app, "Cube", 32);
        let area = Area { from: [0; 3], to: [side - 1; 3], mirror: None };
        edit(&app, &opened, 0, Input::Add { area, material: Material::Wood });
        edit(&app, &opened, 0, erase([1; 3]))["events"].to_string().len()
    };
    assert_eq!(reply_bytes(32), reply_bytes(3));
}
