//! A figure stays a secret from a player until they have won it themselves.

use caper_tests::{
    TestApp,
    sample::{save_alias, trash},
};
use serde_json::{Value, json};

use super::STOOL;

/// All that the page can be told of a level, through a run of it, a game that is set aside, and the lists.
fn replies(app: &TestApp, level: &Value, run: &Value) -> String {
    let opened = app.play("shadow", level.clone());
    app.act(&opened, 0, json!({ "do": "input", "input": { "is": "clear-zeros" } }));
    app.act(&opened, 0, json!({ "do": "restart" }));
    let demo = json!({ "to": "demo", "game": "shadow", "level": level });
    let replays =
        [json!({ "to": "watch", "run": run }), json!({ "to": "reopen", "run": run }), demo].map(|source| {
            let replay = app.call("play.open", source);
            let step = json!({ "session": replay["started"]["session"], "actions": [], "until": 9 });
            let end = app.call("play.step", step);
            assert_eq!(end["status"]["is"], "won");
            [replay, end]
        });
    let lists = [
        ("play.levels", json!("shadow")),
        ("play.recent", json!(9)),
        ("play.run", run.clone()),
        ("play.records", level["digest"].clone()),
        ("forgery.showpieces", Value::Null),
    ];
    json!([opened, replays, trash(app), lists.map(|(command, argument)| app.call(command, argument))])
        .to_string()
}

#[test]
fn another_alias_win_reveals_nothing_and_the_players_own_does() {
    let app = TestApp::new();
    let import = || app.import("Seat.txt", STOOL).unwrap()["level"].take();
    save_alias(&app, "Magpie");
    let level = import();
    let source = json!({ "to": "play", "game": "shadow", "level": level });
    let run = app.win(&source)["run"].take();
    app.call("alias.switch", save_alias(&app, "Jackdaw"));
    import();

    for is_won in [false, true] {
        let told = replies(&app, &level, &run);
        for secret in ["Stool", "wobble", r##""material":"#c8352b""##] {
            assert_eq!(told.contains(secret), is_won, "{secret}");
        }
        assert_eq!(app.call("play.run", run.clone())["card"]["isVeiled"], !is_won);
        assert_eq!(app.call("forgery.gallery", level["digest"].clone())[0].is_object(), is_won);
        app.win(&source);
    }
}
