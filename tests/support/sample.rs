//! A player who has been in every room, and ways to see all that they have stored.

use std::{collections::BTreeMap, path::Path};

use caper_rules::game::GameId;
use caper_rules::shadow::{Area, Cell, Input, Material};
use rusqlite::{Connection, types::Value as Stored};
use serde_json::{Value, json};

use crate::TestApp;

const JOB: &str = "title: Short Work
prize: owl
panel: studio odile/sly you | Ready?
stage: heist first-steps | Past the guard.
stage: safe petty-cash
stage: shadow first-steps
panel: museum prize | Done.
";

/// An app with something in every room, and one export of each kind, by kind.
pub fn lived_in(name: &str) -> (TestApp, BTreeMap<String, Vec<u8>>) {
    let app = TestApp::new();
    let mut exports = BTreeMap::new();
    let mut export = |pending: Value| {
        exports.insert(pending["kind"].as_str().unwrap().to_owned(), app.export(&pending, "json"));
    };
    export(app.call("alias.export", save_alias(&app, name)));
    for game in GameId::ALL.map(GameId::name) {
        let level = app.call("play.levels", json!(game))["chapters"][0]["levels"][0]["level"].take();
        let win = app.win(&json!({ "to": "play", "game": game, "level": level }));
        export(app.call("play.shareLevel", json!({ "game": game, "level": level })));
        export(app.call("play.shareRun", win["run"].clone()));
    }
    let design = app.call("forgery.create", json!({ "name": "Decoy", "size": [4, 4, 4] }));
    add_block(&app, &app.call("forgery.open", design.clone()), [1, 0, 2]);
    let placing = json!({ "piece": { "kind": "design", "id": design }, "turns": 1 });
    app.call("museum.arrange", json!([{ "plinth": 2, "placing": placing }]));
    export(app.call("forgery.share", design));

    let attempt = app.import("job.txt", JOB).unwrap()["id"].take();
    app.finish_job(&attempt);
    export(app.call("jobs.challenge", attempt));
    app.call("jobs.news", Value::Null);
    app.call("heist.create", json!({ "name": "Back Door" }));

    let own_level = app.import("Mine.txt", "2 2\nX.\nXX\n\n.X\nXX\n").unwrap();
    add_block(&app, &app.play("shadow", own_level["level"].clone()), [0, 0, 0]);
    exports.insert("backup".to_owned(), back_up(&app));
    (app, exports)
}

/// Gives a face to the first player, or adds a player. Returns their profile.
pub fn save_alias(app: &TestApp, name: &str) -> Value {
    let ink = json!([{ "colour": "#c8352b", "outline": [2000, 2000, 3000, 0, 0, 3000, -3000, 0] }]);
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7z" fill="teal"/></svg>"#;
    let place = json!({ "x": 352, "y": 352, "width": 704, "height": 704, "angle": 15, "flipped": true });
    let layers = json!([{ "source": { "type": "drawing" }, "place": place, "svg": svg }]);
    app.call(
        "alias.save",
        json!({ "profile": null, "alias": { "name": name, "layers": layers, "ink": ink } }),
    )
}

/// Adds a block in an open session of Forgery's, and returns the frame.
pub fn add_block(app: &TestApp, opened: &Value, cell: Cell) -> Value {
    let input = Input::Add { area: Area::cell(cell), material: Material::Wood };
    app.act(opened, 0, json!({ "do": "input", "input": input }))
}

/// Closes the session, if any, in the reply to a command that opens work.
pub fn close(app: &TestApp, opened: &Value) {
    if let Some(session) = opened.pointer("/started/session") {
        app.call("play.close", session.clone());
    }
}

/// The number of blocks that stand in a session of Forgery's as it opens.
pub fn blocks_in(opened: &Value) -> u64 {
    opened["started"]["frame"]["view"]["blocks"].as_u64().unwrap()
}

/// One field of each item of a list.
pub fn each(list: &Value, field: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[field].clone()).collect()
}

/// The cards in "Recently deleted".
pub fn trash(app: &TestApp) -> Value {
    app.call("trash.list", json!({ "limit": 1000 }))["cards"].take()
}

/// Brings back what a card in "Recently deleted" stands for, and returns where it is.
pub fn bring_back(app: &TestApp, card: &Value) -> Value {
    app.call("trash.restore", json!({ "kind": card["kind"], "id": card["id"] }))
}

/// Changes an app's database behind its back.
pub fn tamper(app: &TestApp, sql: &str) {
    Connection::open(app.folder().join("caper.sqlite")).unwrap().execute_batch(sql).unwrap();
}

/// The file that "Back up everything" writes.
pub fn back_up(app: &TestApp) -> Vec<u8> {
    app.call("backup.save", Value::Null);
    app.host.state().saved.pop().expect("a file was saved").1
}

/// Every row in a data folder's database, sorted, by table.
pub fn rows(folder: &Path) -> BTreeMap<String, Vec<String>> {
    let db = Connection::open(folder.join("caper.sqlite")).unwrap();
    let mut tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let read = |table: rusqlite::Result<String>| {
        let table = table.unwrap();
        let mut select = db.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let columns = 0..select.column_count();
        let show = |row: &rusqlite::Row| {
            Ok(format!("{:?}", Vec::from_iter(columns.clone().map(|n| row.get_unwrap::<_, Stored>(n)))))
        };
        let mut rows = Vec::from_iter(select.query_map([], show).unwrap().map(Result::unwrap));
        rows.sort();
        (table, rows)
    };
    tables.query_map([], |row| row.get(0)).unwrap().map(read).collect()
}
