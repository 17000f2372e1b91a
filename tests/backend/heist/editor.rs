//! The editor, through its commands.

use std::thread;

use caper_tests::TestApp;
use serde_json::{Value, json};

struct Editor {
    app: TestApp,
    id: Value,
    opened: Value,
}

impl Editor {
    /// On the blank room: 9 by 11, with the start at 1,9, the exit at 7,9 and the prize at 4,2.
    fn new() -> Self {
        let app = TestApp::new();
        let id = app.call("heist.create", json!({ "name": "Annex" }));
        Self { opened: app.call("heist.open", id.clone()), app, id }
    }

    #[track_caller]
    fn edit(&self, edit: Value) -> Value {
        let frame = self.app.act(&self.opened, 0, json!({ "do": "input", "input": edit }));
        assert_eq!(frame["refusal"], Value::Null);
        frame["view"].clone()
    }

    #[track_caller]
    fn resize(&self, width: u8, height: u8) -> Value {
        self.edit(json!({ "do": "resize", "width": width, "height": height }))
    }

    fn rename(&self, name: &str) {
        self.app.call("heist.rename", json!({ "id": self.id, "name": name }));
    }

    fn call(&self, command: &str) -> Value {
        self.app.call(command, self.id.clone())
    }
}

#[test]
fn the_solver_judges_each_change_and_shows_how() {
    let editor = Editor::new();
    assert_eq!(editor.call("heist.check")["needsCoin"], false);
    editor.edit(
        json!({ "do": "paint", "tile": "wall", "cells": [[1, 4], [2, 4], [3, 4], [5, 4], [6, 4], [7, 4]] }),
    );
    editor.edit(json!({ "do": "guard", "stroke": [[4, 4]] }));
    let proof = editor.call("heist.check");
    assert_eq!((&proof["is"], &proof["needsCoin"]), (&json!("winnable"), &json!(true)));
    assert_eq!(proof["cells"].as_array().unwrap().last(), Some(&json!([7, 9])));

    let demo = editor
        .app
        .call("play.open", json!({ "to": "demo", "game": "heist", "level": editor.call("heist.try") }));
    assert_eq!(demo["started"]["frame"]["scene"]["par"], proof["par"]);
    assert_eq!(editor.app.call("play.levels", json!("heist"))["own"], json!([]));

    editor.edit(json!({ "do": "coins", "coins": 0 }));
    assert_eq!(editor.call("heist.check")["is"], "impossible");
    editor.app.act(&editor.opened, 0, json!({ "do": "undo" }));
    assert_eq!(editor.call("heist.check"), proof);
}

#[test]
fn a_draft_keeps_its_undo_steps_while_it_is_tried_out() {
    let editor = Editor::new();
    let app = &editor.app;
    editor.edit(json!({ "do": "guard", "stroke": [[4, 4]] }));
    app.call("play.close", editor.opened["started"]["session"].clone());

    let reopened = editor.call("heist.open");
    assert_eq!(app.act(&reopened, 0, json!({ "do": "undo" }))["view"]["guards"], json!([]));
    app.call("play.close", reopened["started"]["session"].clone());

    let other = app.call("heist.open", app.call("heist.create", json!({ "name": "Other" })));
    assert_eq!(other["started"]["frame"]["canRedo"], false);
}

#[test]
fn place_and_set_do_what_each_kinds_own_edits_do() {
    let (general, own) = (Editor::new(), Editor::new());
    let stroke = json!([[2, 5], [3, 5], [4, 5]]);
    for (index, edit) in [
        json!({ "do": "guard", "stroke": stroke }),
        json!({ "do": "camera", "at": [4, 5] }),
        json!({ "do": "laser", "from": [2, 5], "to": [4, 5] }),
    ]
    .into_iter()
    .enumerate()
    {
        let kind = edit["do"].as_str().unwrap();
        let mut view = general.edit(json!({ "do": "place", "kind": kind, "stroke": stroke }));
        assert_eq!(view, own.edit(edit.clone()));

        let mut watcher = view["watchers"][index].take();
        watcher["settings"][if kind == "laser" { "on" } else { "sight" }] = json!(9);
        let view = general.edit(json!({ "do": "set", "index": 0, "watcher": watcher }));
        assert_eq!(view["watchers"][index], watcher);
        assert_eq!(
            view,
            own.edit(json!({ "do": format!("set-{kind}"), "index": 0, kind: watcher["settings"] }))
        );
    }
}

#[test]
fn a_stroke_becomes_a_loop_or_a_walk_there_and_back() {
    let editor = Editor::new();
    let stops =
        |stroke: Value| editor.edit(json!({ "do": "guard", "stroke": stroke }))["guards"][0]["stops"].clone();
    assert_eq!(stops(json!([[1, 1], [2, 1], [3, 1], [3, 2]])), json!([[1, 1], [3, 1], [3, 2], [3, 1]]));
    assert_eq!(stops(json!([[1, 1], [2, 1], [2, 2], [1, 2]])), json!([[1, 1], [2, 1], [2, 2], [1, 2]]));
    let view = editor.edit(json!({ "do": "laser", "from": [0, 5], "to": [40, 6] }));
    assert_eq!((&view["lasers"][0]["from"], &view["lasers"][0]["to"]), (&json!([1, 5]), &json!([7, 5])));
    let view = editor.edit(json!({ "do": "erase", "cells": [[3, 5], [1, 1]] }));
    assert_eq!((&view["guards"], &view["lasers"]), (&json!([]), &json!([])));
}

#[test]
fn erasing_along_a_patrol_takes_the_guard_and_leaves_what_he_walks_over() {
    let editor = Editor::new();
    let erase = |cells: Value| {
        editor.edit(json!({ "do": "guard", "stroke": [[1, 2], [7, 2]] }));
        let view = editor.edit(json!({ "do": "erase", "cells": cells }));
        (view["guards"].as_array().unwrap().len(), view["tiles"][2][4].clone())
    };
    assert_eq!(erase(json!([[3, 2], [4, 2], [5, 2]])), (0, json!("prize")));
    assert_eq!(erase(json!([[6, 2]])), (0, json!("prize")));
    assert_eq!(erase(json!([[4, 2]])), (1, json!("floor")));
}

#[test]
fn a_smaller_map_keeps_all_that_was_placed_and_grows_back_as_it_was() {
    let editor = Editor::new();
    editor.edit(json!({ "do": "paint", "tile": "wall", "cells": [[2, 6], [3, 6]] }));
    editor.edit(json!({ "do": "guard", "stroke": [[4, 8], [7, 8]] }));
    let before = editor.edit(json!({ "do": "camera", "at": [4, 10] }));

    let small = editor.resize(5, 5);
    assert_eq!(small["tiles"][1][2], "prize");
    assert_eq!(small["tiles"][3], json!(["wall", "start", "floor", "exit", "wall"]));
    assert_eq!(small["guards"][0]["stops"], json!([[2, 2], [3, 2]]));
    assert_eq!(small["cameras"][0]["at"], json!([2, 4]));

    let too_small = json!({ "do": "input", "input": { "do": "resize", "width": 5, "height": 4 } });
    let frame = editor.app.act(&editor.opened, 0, too_small);
    assert_eq!(
        frame["refusal"],
        "It takes 5 cells that way to hold all that you placed. Erase something first."
    );
    assert_eq!(frame["view"], small);

    assert_eq!(editor.resize(9, 10)["tiles"][5][2], "wall");
    assert_eq!(editor.resize(9, 12)["cameras"][0]["at"], json!([4, 11]));
    assert_eq!(editor.resize(9, 11), before);

    editor.resize(9, 10);
    editor.edit(json!({ "do": "paint", "tile": "gem", "cells": [[1, 1]] }));
    let grown = editor.resize(9, 11);
    assert_eq!((&grown["tiles"][1][1], &grown["tiles"][8][1]), (&json!("gem"), &json!("start")));
}

#[test]
fn a_renamed_museum_is_tried_shared_and_listed_by_its_new_name() {
    let editor = Editor::new();
    let app = &editor.app;
    let assert_named = |id: &Value, name: &str| {
        let source = json!({ "to": "play", "game": "heist", "level": app.call("heist.try", id.clone()) });
        assert_eq!(app.call("play.open", source.clone())["about"]["title"], name);
        assert_eq!(app.call("play.shareLevel", source.clone())["title"], name);
        assert_eq!(app.call("heist.share", id.clone())["title"], name);
        source
    };
    assert_named(&editor.id, "Annex");
    editor.rename("Vault");
    let run = app.win(&assert_named(&editor.id, "Vault"))["run"].take();
    assert_eq!(app.call("play.open", json!({ "to": "watch", "run": run }))["about"]["title"], "Vault");

    editor.call("heist.publish");
    editor.rename("Crypt");
    assert_named(&editor.id, "Crypt");
    assert_named(&app.call("heist.create", json!({ "name": "Twin" })), "Twin");
    assert_eq!(app.call("play.levels", json!("heist"))["own"][0]["title"], "Crypt");

    let from = json!({ "from": "campaign", "id": "first-steps" });
    assert_named(&app.call("heist.create", json!({ "name": "My steps", "from": from })), "My steps");
}

#[test]
fn an_unwinnable_museum_is_shared_with_a_warning() {
    let editor = Editor::new();
    assert_eq!(editor.call("heist.share")["warnings"], json!([]));
    editor.edit(json!({ "do": "paint", "tile": "wall", "cells": [[1, 8], [2, 9]] }));
    let tried = json!({ "game": "heist", "level": editor.call("heist.try") });
    for pending in [editor.call("heist.share"), editor.app.call("play.shareLevel", tried)] {
        assert_eq!(pending["warnings"], json!(["This level cannot be won."]));
    }
}

#[test]
fn a_faulty_draft_is_drawn_explained_and_kept_but_not_played() {
    let editor = Editor::new();
    editor.edit(json!({ "do": "guard", "stroke": [[2, 2]] }));
    editor.edit(json!({ "do": "guard", "stroke": [[6, 2]] }));
    let view = editor.edit(json!({ "do": "paint", "tile": "wall", "cells": [[2, 2], [-1, 500]] }));
    let message = "Guard 1 stands inside a wall at 2,2.";
    let text = &view["problems"][0]["text"];
    assert_eq!(view["problems"], json!([{ "message": message, "text": text, "at": [2, 2] }]));
    assert_eq!(text["key"], "heist-level-guard-stands");
    assert_eq!(view["patrols"], json!([[[2, 2]], [[6, 2]]]));
    assert_eq!(editor.call("heist.check")["is"], "invalid");
    assert_eq!(editor.app.fail("heist.publish", editor.id.clone()).message, message);

    let app = editor.app.restart();
    assert_eq!(app.call("heist.open", editor.id)["started"]["frame"]["view"], view);
}

#[test]
fn publishing_replaces_the_earlier_version_and_a_shared_draft_opens_elsewhere() {
    let editor = Editor::new();
    editor.call("heist.publish");
    editor.edit(json!({ "do": "camera", "at": [4, 0] }));
    let level = editor.call("heist.publish");
    let own = editor.app.call("play.levels", json!("heist"))["own"].clone();
    assert_eq!((own.as_array().unwrap().len(), &own[0]["level"]), (1, &level));
    for format in ["json", "txt"] {
        let file = editor.app.export(&editor.call("heist.share"), format);
        assert_eq!(TestApp::new().import("shared", file).unwrap()["level"], level);
    }
}

#[test]
fn drafts_are_copied_renamed_deleted_and_restored() {
    let app = TestApp::new();
    let id =
        app.call("heist.create", json!({ "name": "", "from": { "from": "campaign", "id": "first-steps" } }));
    assert_eq!(app.call("heist.rename", json!({ "id": id, "name": " My\ncopy " })), "My copy");
    let card = app.call("heist.drafts", Value::Null)[0].clone();
    assert_eq!(
        card["preview"],
        app.call("play.levels", json!("heist"))["chapters"][0]["levels"][0]["preview"]
    );
    app.call("heist.delete", id.clone());
    assert_eq!(app.call("heist.drafts", Value::Null), json!([]));
    app.call("heist.restore", id);
    assert_eq!(app.call("heist.drafts", Value::Null), json!([card]));
}

#[test]
fn a_proved_draft_is_appraised_by_its_par_and_its_mechanics() {
    let editor = Editor::new();
    let place = |kind, at| editor.edit(json!({ "do": "place", "kind": kind, "stroke": [at] }));
    let appraisal = || {
        assert_eq!(editor.call("heist.appraise"), Value::Null, "this draft is not proved yet");
        assert_eq!(editor.call("heist.check")["is"], "winnable");
        editor.call("heist.appraise")
    };
    assert_eq!(appraisal(), json!({ "naiveStars": 3, "needs": [] }));

    editor.edit(
        json!({ "do": "paint", "tile": "wall", "cells": [[1, 4], [2, 4], [3, 4], [5, 4], [6, 4], [7, 4]] }),
    );
    editor.edit(json!({ "do": "paint", "tile": "partner", "cells": [[2, 9]] }));
    place("shutter", [4, 4]);
    place("lever", [7, 5]);
    let needs =
        json!([{ "mechanic": "switch", "isNeeded": true }, { "mechanic": "partner", "isNeeded": false }]);
    assert_eq!(appraisal()["needs"], needs);

    editor.edit(json!({ "do": "erase", "cells": [[2, 9], [7, 9]] }));
    editor.edit(json!({ "do": "paint", "tile": "exit", "cells": [[1, 8]] }));
    assert_eq!(appraisal()["naiveStars"], 0);
}

#[test]
fn a_draft_keeps_its_look_until_another_is_chosen() {
    let new = Editor::new();
    let from = json!({ "from": "campaign", "id": "first-steps" });
    let app = TestApp::new();
    let id = app.call("heist.create", json!({ "name": "Copy", "from": from }));
    let copy = Editor { opened: app.call("heist.open", id.clone()), app, id };

    for editor in [new, copy] {
        let first = &editor.opened["started"]["frame"]["view"]["look"];
        assert_eq!(first["setting"], "museum");
        assert_eq!(&editor.resize(14, 14)["look"], first);

        let look = json!({ "setting": "ship", "prize": "owl" });
        editor.edit(json!({ "do": "look", "look": look }));
        assert_eq!(editor.resize(15, 14)["look"], look);
        let source = json!({ "to": "play", "game": "heist", "level": editor.call("heist.try") });
        assert_eq!(editor.app.call("play.open", source)["started"]["frame"]["scene"]["look"], look);
    }
}

#[test]
fn a_long_search_is_cancelled() {
    let editor = Editor::new();
    editor.edit(json!({ "do": "resize", "width": 128, "height": 128 }));
    editor.edit(json!({ "do": "guard", "stroke": [[20, 5], [100, 100]] }));
    editor.edit(json!({ "do": "laser", "from": [4, 2], "to": [4, 2] }));
    let always_on = json!({ "from": [4, 2], "to": [4, 2], "on": 1, "off": 0, "delay": 0 });
    assert_eq!(
        editor.edit(json!({ "do": "set-laser", "index": 0, "laser": always_on }))["problems"],
        json!([])
    );
    thread::scope(|scope| {
        let search = scope.spawn(|| editor.call("heist.check"));
        while !search.is_finished() {
            editor.app.call("heist.cancel", Value::Null);
            thread::yield_now();
        }
        assert_eq!(search.join().unwrap()["is"], "cancelled");
    });
}
