//! "Your levels": each alias's own list, under its own titles.

use caper_tests::{
    TestApp,
    sample::{bring_back, each, save_alias, trash},
};
use serde_json::{Value, json};

use super::{SQUARE, square};

fn titles(app: &TestApp, game: &str) -> Value {
    each(&app.call("play.levels", json!(game))["own"], "title")
}

#[test]
fn a_level_keeps_the_players_title_when_it_is_imported_again() {
    let app = TestApp::new();
    let level = square(&app);
    assert_eq!(
        app.call("play.rename", json!({ "id": level["digest"], "name": " Four\nsquare " })),
        "Four square"
    );
    app.call("files.keep", app.call("files.paste", json!(SQUARE))["ticket"].take());
    assert_eq!(titles(&app, "shadow"), json!(["Four square"]));
    assert_eq!(app.play("shadow", level.clone())["about"]["title"], "Four square");
    assert_eq!(
        app.call("play.shareLevel", json!({ "game": "shadow", "level": level }))["title"],
        "Four square"
    );
}

#[test]
fn one_alias_cannot_remove_or_rename_anothers_level() {
    let app = TestApp::new();
    let (magpie, fox) = (save_alias(&app, "Magpie"), save_alias(&app, "Fox"));
    let digest = square(&app)["digest"].take();
    let remove = || app.call("play.shelve", json!({ "digest": digest, "shelved": false }));

    app.call("alias.switch", fox);
    remove();
    square(&app);
    app.call("play.rename", json!({ "id": digest, "name": "Mine" }));
    remove();
    assert_eq!((titles(&app, "shadow"), each(&trash(&app), "title")), (json!([]), json!(["Mine"])));

    app.call("alias.switch", magpie);
    assert_eq!((titles(&app, "shadow"), trash(&app)), (json!(["Square"]), json!([])));
}

#[test]
fn a_copy_in_the_editor_never_renames_or_replaces_its_original() {
    let (author, app) = (TestApp::new(), TestApp::new());
    let file = author.export(
        &author.call("heist.share", author.call("heist.create", json!({ "name": "Theirs" }))),
        "json",
    );
    let original = app.import("level", file).unwrap()["level"].take();
    let id = app.call("heist.create", json!({ "name": "Mine", "from": original }));
    app.call("heist.publish", id.clone());
    assert_eq!(titles(&app, "heist"), json!(["Theirs"]));

    let opened = app.call("heist.open", id.clone());
    for x in [3, 4] {
        app.act(&opened, 0, json!({ "do": "input", "input": { "do": "camera", "at": [x, 0] } }));
        app.call("heist.publish", id.clone());
        assert_eq!(titles(&app, "heist"), json!(["Mine", "Theirs"]));
    }
    app.call("heist.rename", json!({ "id": id, "name": "Still mine" }));
    let digest = app.call("heist.publish", id.clone())["digest"].take();
    assert_eq!(titles(&app, "heist"), json!(["Still mine", "Theirs"]));
    app.call("play.rename", json!({ "id": digest, "name": "Renamed" }));
    app.call("heist.publish", id);

    bring_back(&app, &trash(&app)[0]);
    assert_eq!(titles(&app, "heist"), json!(["Renamed", "Mine", "Theirs"]));
}
