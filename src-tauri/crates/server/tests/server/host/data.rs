//! Backups, and the move to PostgreSQL.

use std::{collections::BTreeMap, fs, path::Path};

use rusqlite::types::Value;
use serde_json::json;
use tempfile::TempDir;

use super::{Published, assert_refused, printed, publish};
use crate::support::{Storage, TestServer};

/// The rows of each table in a new backup, which is left at `file`.
fn back_up(server: &TestServer, file: &Path) -> BTreeMap<String, Vec<String>> {
    printed(server.command(&["backup", file.to_str().unwrap()]));
    let db = rusqlite::Connection::open(file).unwrap();
    let mut tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let with_rows = |table: String| {
        let mut all = db.prepare(&format!("SELECT * FROM {table}")).unwrap();
        let width = all.column_count();
        let rows =
            all.query_map([], |row| (0..width).map(|it| row.get(it)).collect::<Result<Vec<Value>, _>>());
        let mut rows = Vec::from_iter(rows.unwrap().map(|row| format!("{:?}", row.unwrap())));
        rows.sort();
        (table, rows)
    };
    tables.query_map([], |row| row.get(0)).unwrap().flatten().map(with_rows).collect()
}

#[test]
fn a_backup_of_a_running_server_is_restored_whole() {
    let (mut server, folder) = (TestServer::new(), TempDir::new().unwrap());
    let (ada, bo) = (server.join("Ada"), server.join("Bo"));
    let Published { item, board } = publish(&ada);
    bo.put(&format!("{item}/like"), "").ok();
    let pushed = ada.post("/v1/sync", json!({ "records": [{ "key": "a", "body": "b" }] })).ok();
    let changes = format!("/v1/sync?cursor={}", pushed["cursor"].as_str().unwrap());
    let read = || ["/v1/items", &board, &changes].map(|path| ada.get(path).ok());
    let before = read();
    let file = folder.path().join("first");
    let saved = back_up(&server, &file);
    assert_eq!(saved["players"].len(), 2);
    assert_refused(server.command(&["backup", file.to_str().unwrap()]), "exists already");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);

    server.stop();
    server.storage = Storage::new().into();
    fs::copy(&file, server.storage.folder.path().join("server.sqlite")).unwrap();
    if server.storage.database.is_some() {
        printed(server.command(&["move"]));
        assert_refused(server.command(&["move"]), "already has data");
    }
    assert_eq!(back_up(&server, &folder.path().join("second")), saved);
    server.start();
    assert_eq!(read(), before);
}

#[test]
fn a_move_that_cannot_finish_changes_nothing() {
    let mut server = TestServer::new();
    if server.storage.database.is_none() {
        return;
    }
    server.join("Ada");
    server.stop();
    let target = Storage::new();
    let file = target.folder.path().join("server.sqlite");
    back_up(&server, &file);
    server.storage = target.into();

    let in_use = rusqlite::Connection::open(file).unwrap();
    in_use.execute_batch("PRAGMA journal_mode = WAL; UPDATE devices SET created_at = 'never'").unwrap();
    assert_refused(server.command(&["move"]), "stop the server");
    drop(in_use);
    assert_refused(server.command(&["move"]), "int8");
    assert_refused(server.command(&["players"]), "no server has used");
}
