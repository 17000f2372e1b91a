//! Puzzles through the protocol: stars, resuming, importing, sharing and the gallery.

use std::collections::BTreeSet;

use caper_rules::shadow::{Area, Design, Input, Material};
use caper_tests::TestApp;
use serde_json::{Value, json};

use super::{add, edit, erase, fixture, held, parcel, wood};

fn open_square(app: &TestApp) -> Value {
    app.play("shadow", app.import("square.txt", "3 1\nXX.\n\n.XX\n").unwrap()["level"].clone())
}

#[test]
fn play_goes_on_from_the_fewest_to_the_most_and_the_gallery_keeps_both() {
    let app = TestApp::new();
    let opened = open_square(&app);
    assert_eq!(
        opened["started"]["frame"]["scene"]["goals"],
        json!({ "fewest": 2, "proven": true, "most": 4 })
    );

    let statuses = [[0, 0, 0], [1, 0, 1], [0, 0, 1], [1, 0, 0]]
        .map(|cell| edit(&app, &opened, 10, add(cell))["status"]["stars"].clone());
    assert_eq!(
        json!(statuses),
        json!([null, [true, true, false], [true, false, false], [true, false, true]])
    );
    // Winning again with a build that the gallery has adds nothing to it.
    edit(&app, &opened, 20, add([2, 0, 2]));
    edit(&app, &opened, 30, erase([2, 0, 2]));

    let gallery = app.call("forgery.gallery", opened["about"]["digest"].clone());
    assert_eq!(Vec::from_iter(gallery.as_array().unwrap().iter().map(|entry| &entry["blocks"])), [4, 2]);
    let reopened = app.call("play.open", json!({ "to": "reopen", "run": gallery[1]["run"] }));
    assert_eq!(reopened["started"]["frame"]["scene"]["design"], gallery[1]["thumbnail"]);
}

#[test]
fn the_shelf_shows_the_last_win_of_each_level_and_the_designs_with_blocks() {
    let app = TestApp::new();
    app.import("run.json", fixture("step.run.caper.json")).unwrap();
    app.call("forgery.create", json!({ "name": "Bare", "size": [3, 3, 3] }));
    assert_eq!(app.call("forgery.showpieces", json!(null)), json!([]));

    let opened = open_square(&app);
    for cell in [[0, 0, 0], [1, 0, 1], [0, 0, 1], [1, 0, 0]] {
        edit(&app, &opened, 10, add(cell));
    }
    app.import("step.json", fixture("step.design.caper.json")).unwrap();
    let shelf = app.call("forgery.showpieces", json!(null));
    let count = |piece: &Value| serde_json::from_value::<Design>(piece["thumbnail"].clone()).unwrap().count();
    let shown = shelf.as_array().unwrap().iter().map(|piece| (piece["name"].as_str().unwrap(), count(piece)));
    assert_eq!(BTreeSet::from_iter(shown), BTreeSet::from([("Step", 3), ("square", 4)]));
}

#[test]
fn a_box_is_one_undo_step_even_after_a_restart() {
    let app = TestApp::new();
    let level = json!({ "from": "campaign", "id": "cat-burglar" });
    let opened = app.play("shadow", level.clone());
    edit(&app, &opened, 1, add([5, 5, 5]));
    let area = Area { from: [0; 3], to: [2; 3], mirror: None };
    edit(&app, &opened, 2, Input::Add { area, material: Material::Marble });

    let app = app.restart();
    let opened = app.play("shadow", level);
    assert_eq!(opened["started"]["frame"]["view"]["blocks"], 28);
    assert_eq!(app.act(&opened, 3, json!({ "do": "undo" }))["view"]["blocks"], 1);
}

#[test]
fn a_design_that_does_not_fit_leaves_the_build_alone() {
    let app = TestApp::new();
    let opened = open_square(&app);
    edit(&app, &opened, 1, add([0, 0, 0]));

    let design = held(&app, &parcel(&app, &wood([9; 3], [[1, 0, 1], [8, 0, 0]])));
    let frame = edit(&app, &opened, 2, Input::Load { design });
    assert_eq!(frame["refusal"], "The block at (8, 0, 0) does not fit in a grid of 3 by 1 by 3.");

    let build =
        app.call("forgery.shareBuild", json!({ "session": opened["started"]["session"], "title": "Mine" }));
    assert_eq!(held(&app, &build), wood([3, 1, 3], [[0, 0, 0]]));
}

#[test]
fn a_shared_solution_is_verified_and_listed_under_its_author() {
    let app = TestApp::new();
    let run = String::from_utf8(fixture("step.run.caper.json")).unwrap();
    let forged = app.import("forged.json", run.replace("\"erase\"", "\"paint\",\"material\":\"gold\""));
    assert_eq!(forged.unwrap_err().message, "Magpie's run does not win its level.");

    let opened = app.play("shadow", app.import("run.json", run).unwrap()["level"].clone());
    let entry = &app.call("forgery.gallery", opened["about"]["digest"].clone())[0];
    assert_eq!(json!([entry["name"], entry["blocks"], entry["millis"]]), json!(["Magpie", 3, 2500]));
}

#[test]
fn json_that_breaks_a_rule_is_refused_with_its_cause() {
    let app = TestApp::new();
    for (name, good, bad, cause) in [
        ("step.level.caper.json", "[3,2,2]", "[300,2,2]", "limit is 1 to 64"),
        ("step.level.caper.json", "[3,2,2]", "[3,3,2]", "The right wall has 2 rows"),
        ("step.level.caper.json", "\"...\"", "\"..\"", "Row 2 of the floor has 2 cells"),
        ("step.design.caper.json", "[0,1,0]", "[0,2,0]", "(0, 2, 0) does not fit"),
        ("step.design.caper.json", "gold", "cheese", "\"cheese\" is not a material"),
    ] {
        let failure =
            app.pick(name, String::from_utf8(fixture(name)).unwrap().replace(good, bad)).unwrap_err();
        assert!(failure.message.contains(cause), "{failure}");
    }
}
