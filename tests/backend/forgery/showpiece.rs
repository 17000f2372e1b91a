//! Winning builds that are reshaped and painted under their shadows.

use caper_rules::{
    game::Rules,
    shadow::{Area, Input, Material, Showpiece},
};
use caper_tests::TestApp;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{add, any_cell, cells, edit, erase, held, project, wood};

/// Wins a level whose two shadows are each two cells of the lowest row, and returns the win's run.
fn win(app: &TestApp) -> Value {
    let id = app.call("forgery.create", json!({ "name": "Slab", "size": [3, 3, 3] }));
    let design = wood([3; 3], [[0, 0, 0], [1, 0, 1]]);
    edit(app, &app.call("forgery.open", id.clone()), 0, Input::Load { design: design.clone() });
    let level = app.call("forgery.makeLevel", json!({ "id": id, "floor": false }));
    app.call("forgery.delete", id);
    edit(app, &app.play("shadow", level), 1, Input::Load { design })["win"]["run"].clone()
}

fn shelf(app: &TestApp) -> Vec<Value> {
    let pieces = app.call("forgery.showpieces", Value::Null);
    pieces.as_array().unwrap().iter().map(|piece| piece["name"].clone()).collect()
}

#[test]
fn a_showpiece_is_reshaped_and_kept_apart_from_the_win() {
    let app = TestApp::new();
    let run = win(&app);
    let levels = app.call("play.levels", json!("shadow"));
    let id = app.call("forgery.makeShowpiece", run.clone());
    assert_eq!(app.call("forgery.makeShowpiece", run.clone()), id);

    let opened = app.call("forgery.open", id.clone());
    assert!(edit(&app, &opened, 0, erase([0; 3]))["refusal"].to_string().contains("needs that block"));
    assert!(edit(&app, &opened, 0, add([2; 3]))["refusal"].to_string().contains("stray"));
    let area = Area { from: [0; 3], to: [2; 3], mirror: None };
    assert_eq!(edit(&app, &opened, 0, Input::Add { area, material: Material::Gold })["view"]["blocks"], 4);
    edit(&app, &opened, 0, erase([0; 3]));
    app.call("forgery.rename", json!({ "id": id, "name": "Ingot" }));

    let app = app.restart();
    let opened = app.call("forgery.open", id.clone());
    assert_eq!(
        (&opened["kind"], &opened["started"]["frame"]["view"]["blocks"]),
        (&json!("showpiece"), &json!(3))
    );
    assert_eq!(held(&app, &app.call("forgery.share", id.clone())).count(), 3);
    assert_eq!(app.call("play.levels", json!("shadow")), levels);
    assert_ne!(app.call("forgery.makeShowpiece", run), id);
}

#[test]
fn a_showpiece_takes_its_win_s_place_and_leads_the_shelf() {
    let app = TestApp::new();
    let id = app.call("forgery.makeShowpiece", win(&app));
    app.call("forgery.rename", json!({ "id": id, "name": "Ingot" }));
    assert_eq!(shelf(&app), ["Ingot"]);
    app.call("forgery.delete", id.clone());
    assert_eq!(shelf(&app), ["Slab"]);
    app.call("forgery.restore", id);
    for _ in 0..9 {
        let later = app.call("forgery.create", json!({ "name": "Later", "size": [3, 3, 3] }));
        edit(&app, &app.call("forgery.open", later), 0, add([0; 3]));
    }
    assert_eq!(shelf(&app)[..2], ["Ingot", "Later"]);
}

proptest! {
    #![proptest_config(caper_tests::seeded(64))]

    #[test]
    fn no_edit_changes_a_showpiece_s_shadows(
        start in prop::collection::vec(any_cell([4; 3]), 1..20),
        floor: bool,
        edits in prop::collection::vec((any_cell([4; 3]), any_cell([4; 3]), 0..5), 1..20),
    ) {
        let design = wood([4; 3], start);
        let (mut piece, walls) = (Showpiece::start(&(design.clone(), floor)).unwrap(), 2 + usize::from(floor));
        for (from, to, kind) in edits {
            let area = Area { from, to, mirror: None };
            let input = match kind {
                0 | 1 => Input::Add { area, material: Material::Gold },
                2 => Input::Erase { area },
                3 => Input::Clear,
                _ => Input::Load { design: wood([4; 3], [from]) },
            };
            _ = piece.apply(&input, &mut Vec::new());
            prop_assert_eq!(&project(&cells(&piece.design()))[..walls], &project(&cells(&design))[..walls]);
        }
    }
}
