//! "Recently deleted".

use caper_tests::{
    TestApp,
    sample::{add_block, back_up, blocks_in, bring_back, each, lived_in, rows, save_alias, trash},
};
use serde_json::{Value, json};

#[test]
fn every_kind_of_work_is_listed_and_comes_back_as_it_was() {
    let (app, _) = lived_in("Magpie");
    let fox = save_alias(&app, "Fox");
    let lists = || {
        let own = app.call("play.levels", json!("shadow"))["own"].take();
        let lists =
            ["forgery.designs", "heist.drafts", "alias.roster"].map(|list| app.call(list, Value::Null));
        (lists, own, app.call("alias.open", Value::Null), app.call("play.latest", Value::Null))
    };
    let before = lists();
    let ([designs, museums, _], own, alias, _) = &before;
    for _ in 0..2 {
        app.call("forgery.delete", designs[0]["id"].clone());
        app.call("heist.delete", museums[0]["id"].clone());
        app.call("play.shelve", json!({ "digest": own[0]["level"]["digest"], "shelved": false }));
        app.call("alias.delete", fox.clone());
        app.act(&app.play("shadow", own[0]["level"].clone()), 0, json!({ "do": "restart" }));
    }
    let (profile, bare) = (
        app.call("player.current", Value::Null)["id"].take(),
        json!({ "name": "Bare", "layers": alias["layers"], "ink": [] }),
    );
    app.call("alias.save", json!({ "profile": profile, "alias": bare, "keepsFormer": true }));

    let stored = rows(app.folder());
    let cards = trash(&app);
    assert_eq!(rows(app.folder()), stored, "looking changes nothing");
    let mut listed = Vec::from_iter(
        cards
            .as_array()
            .unwrap()
            .iter()
            .map(|card| format!("{} {}", card["kind"], card["title"]).replace('"', "")),
    );
    listed.sort();
    assert_eq!(
        listed,
        ["alias Fox", "blueprint Back Door", "design Decoy", "face Magpie", "game Mine", "level Mine"]
    );
    let games = app.call("trash.list", json!({ "kind": "game", "limit": 0 }));
    assert_eq!((&games["total"], games["kinds"].as_array().unwrap().len()), (&json!(1), 6));

    cards.as_array().unwrap().iter().for_each(|card| drop(bring_back(&app, card)));
    assert_eq!(lists(), before);
    assert_eq!(each(&trash(&app), "title"), json!(["Bare"]), "the face that made way");
}

#[test]
fn a_design_that_was_cleared_can_be_brought_back_after_its_undo_steps_are_gone() {
    let app = TestApp::new();
    let opened =
        app.call("forgery.open", app.call("forgery.create", json!({ "name": "Vase", "size": [3, 3, 3] })));
    (0..3).for_each(|x| drop(add_block(&app, &opened, [x, 0, 0])));
    app.act(&opened, 0, json!({ "do": "input", "input": { "is": "clear" } }));

    let app = app.restart();
    let kept = bring_back(&app, &trash(&app)[0]);
    assert_eq!(blocks_in(&app.call("forgery.open", kept["id"].clone())), 3);
}

#[test]
fn a_build_that_is_cleared_again_is_kept_again_if_its_first_copy_has_changed() {
    let app = TestApp::new();
    let opened =
        app.call("forgery.open", app.call("forgery.create", json!({ "name": "Vase", "size": [3, 3, 3] })));
    (0..3).for_each(|x| drop(add_block(&app, &opened, [x, 0, 0])));
    let clear = json!({ "do": "input", "input": { "is": "clear" } });
    for action in [clear.clone(), json!({ "do": "undo" }), clear.clone(), json!({ "do": "undo" })] {
        app.act(&opened, 0, action);
    }
    assert_eq!(each(&trash(&app), "title"), json!(["Vase"]));
    app.act(
        &app.call("forgery.open", bring_back(&app, &trash(&app)[0])["id"].take()),
        0,
        json!({ "do": "input", "input": { "is": "erase", "from": [0, 0, 0], "to": [0, 0, 0] } }),
    );

    app.act(&opened, 0, clear);
    assert_eq!(blocks_in(&app.call("forgery.open", bring_back(&app, &trash(&app)[0])["id"].take())), 3);
}

#[test]
fn a_merge_does_not_list_again_what_was_brought_back() {
    let (app, _) = lived_in("Magpie");
    let level = app.call("play.latest", Value::Null)["level"].take();
    app.act(&app.play("shadow", level), 0, json!({ "do": "restart" }));
    let (profile, bare) = (
        app.call("player.current", Value::Null)["id"].take(),
        json!({ "name": "Bare", "layers": [], "ink": [] }),
    );
    app.call("alias.save", json!({ "profile": profile, "alias": bare, "keepsFormer": true }));
    let backup = back_up(&app);

    trash(&app).as_array().unwrap().iter().for_each(|card| drop(bring_back(&app, card)));
    app.import("backup", backup).unwrap();
    assert_eq!(each(&trash(&app), "title"), json!(["Bare"]));
}
