//! Export and deletion, checked against the schema, so that a new table cannot be forgotten.

use std::collections::BTreeSet;

use caper_formats::{AnyLevel, Format, Importer, export};
use caper_tests::TestApp;
use rusqlite::{Connection, types::ValueRef};
use serde_json::{Value, json};

use crate::support::{Client, TestServer, runs::winning_run};

/// It is in all that the player writes.
const MARK: &str = "Zanzibar";
/// Each table that refers to a player, and where an export has what it says.
const EXPORTED: [(&str, &str); 15] = [
    ("author_words", "/account/name"),
    ("blocks", "/gallery/blocks/0"),
    ("crew_invitation_bars", "/crews/invitations/0"),
    ("crew_members", "/crews/memberships/0"),
    ("crew_shelves", "/crews/shelved/0"),
    ("devices", "/account/devices/0"),
    ("faces", "/account/face"),
    ("items", "/gallery/items/0/file"),
    ("likes", "/gallery/likes/0"),
    ("players", "/account/id"),
    ("reports", "/gallery/reports/0/note"),
    ("sculptures", "/boards/sculptures/0"),
    ("standings", "/boards/runs/0"),
    ("sync_pushes", "/sync/0"),
    ("sync_records", "/sync/0/body"),
];

fn text(value: &Value) -> String {
    value.as_str().unwrap().to_owned()
}

/// Uploads a level, wins it, and gives the item's id.
fn publish(author: &Client, title: &str, grids: &str) -> String {
    let imported = Importer::default().read(&format!("{title}.txt"), grids.as_bytes()).unwrap();
    let level: &AnyLevel = imported.document.downcast().unwrap();
    let item =
        author.post("/v1/items", String::from_utf8(export(level, Format::Json).unwrap()).unwrap()).ok();
    author.post("/v1/runs", winning_run(level)).ok();
    text(&item["id"])
}

/// A player who has used every feature, and an item of another's that they like.
fn busy_player(server: &TestServer) -> (Client, String) {
    let (ada, bob) = (server.join(MARK), server.join("Bob"));
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M1 1h7v7z"/></svg>"#;
    ada.put("/v1/me/face", json!({ "svg": svg })).ok();
    ada.post("/v1/me/device-code", "").ok();
    ada.post("/v1/sync", json!({ "records": [{ "key": "design", "body": MARK }] })).ok();

    let own = publish(&ada, MARK, "3 3\nX.X\nXX.\nXXX\n\n.X.\n.XX\nXXX\n");
    let theirs = publish(&bob, "Steps", "3 3\n.X.\nXX.\nX.X\n\n..X\nX.X\nXXX\n");
    bob.put(&format!("/v1/items/{own}/like"), "").ok();
    ada.put(&format!("/v1/items/{theirs}/like"), "").ok();
    ada.put(&format!("/v1/items/{theirs}/report"), json!({ "reason": "other", "note": MARK })).ok();

    ada.post("/v1/crews", json!({ "name": MARK })).ok();
    let crew = text(&bob.post("/v1/crews", json!({ "name": "Owls" })).ok()["id"]);
    let invitation = bob.put(&format!("/v1/crews/{crew}/invitations/first"), "{}").ok();
    ada.post("/v1/me/crews", json!({ "code": invitation["code"] })).ok();
    ada.put(&format!("/v1/crews/{crew}/shelf/{theirs}"), "").ok();
    ada.put(&format!("/v1/me/blocks/{}", bob.id), "").ok();
    (ada, theirs)
}

/// All the server's data, from either kind of database.
fn data(server: &TestServer, name: &str) -> Connection {
    let file = server.storage.folder.path().join(name);
    assert!(server.command(&["backup", file.to_str().unwrap()]).status.success());
    Connection::open(file).unwrap()
}

fn tables(db: &Connection, condition: &str) -> BTreeSet<String> {
    let sql = format!("SELECT name FROM sqlite_schema WHERE type = 'table' AND {condition}");
    db.prepare(&sql).unwrap().query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

fn tables_holding(db: &Connection, text: &str) -> BTreeSet<String> {
    let holds = |value: ValueRef| {
        String::from_utf8_lossy(value.as_bytes().unwrap_or_default())
            .to_lowercase()
            .contains(&text.to_lowercase())
    };
    let table_holds = |table: &String| {
        let mut rows = db.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let width = rows.column_count();
        let found = rows.query_map([], |row| Ok((0..width).any(|column| holds(row.get_ref_unwrap(column)))));
        found.unwrap().any(Result::unwrap)
    };
    tables(db, "TRUE").into_iter().filter(table_holds).collect()
}

#[test]
fn a_banned_player_exports_every_table_and_leaves_nothing_in_any() {
    let server = TestServer::new();
    let (ada, liked) = busy_player(&server);
    let phrase = text(&ada.post("/v1/me/phrase", "").ok()["phrase"]);
    assert!(server.command(&["ban", &ada.id]).status.success());
    ada.put("/v1/me", json!({ "name": "Eve" })).refused(403);

    let before = data(&server, "before");
    let with_players =
        "(name = 'players' OR 'players' IN (SELECT `table` FROM pragma_foreign_key_list(name)))";
    assert_eq!(Vec::from_iter(tables(&before, with_players)), EXPORTED.map(|(table, _)| table));
    let exported = ada.get("/v1/me/export").ok()["data"].take();
    let holding = tables_holding(&before, &ada.id);
    for (table, place) in EXPORTED {
        assert!(holding.contains(table), "the player has nothing in {table}");
        assert!(exported.pointer(place).is_some_and(|it| !it.is_null()), "{table} is not at {place}");
    }
    for secret in [&phrase, ada.token.as_ref().unwrap()] {
        assert_eq!(tables_holding(&before, secret), BTreeSet::new());
    }
    assert!(!server.join("Eve").get("/v1/me/export").text().contains(MARK));

    ada.delete("/v1/me").ok();
    let after = data(&server, "after");
    for trace in [&ada.id, &ada.device, MARK] {
        assert_eq!(tables_holding(&after, trace), BTreeSet::new(), "{trace}");
    }
    assert_eq!(server.stranger().get(&format!("/v1/items/{liked}/card")).ok()["likes"], 0);
    server.stranger().post("/v1/recovery", json!({ "secret": phrase })).refused(403);
}

#[test]
fn the_app_saves_an_export_of_many_pages_as_one_file() {
    let server = TestServer::with(&["--upload-kb=2"]);
    let (ada, app, mut cursor) = (server.join("Ada"), TestApp::new(), Value::Null);
    let records =
        Vec::from_iter((0..9).map(|key| json!({ "key": key.to_string(), "body": "x".repeat(900) })));
    for record in &records {
        cursor = ada.post("/v1/sync", json!({ "cursor": cursor, "records": [record] })).ok()["cursor"].take();
    }
    assert!(ada.get("/v1/me/export").body.len() < 4000);
    ada.get("/v1/me/export?from=99-0").refused(400);

    let by = json!({ "way": "code", "secret": ada.post("/v1/me/device-code", "").ok()["code"] });
    app.call("online.join", json!({ "server": server.address, "by": by }));
    app.call("online.export", Value::Null);
    let saved: Value = serde_json::from_slice(&app.host.state().saved[0].1).unwrap();
    assert_eq!((&saved["sync"], &saved["account"]["name"]), (&json!(records), &json!("Ada")));
}
