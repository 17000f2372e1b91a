//! What the server does with records, whatever they hold.

use std::thread;

use caper_tests::sample::each;
use serde_json::{Value, json};

use crate::support::{Answer, Client, TestServer};

fn push(client: &Client, cursor: &Value, records: &[(&str, &str)]) -> Answer {
    let records = Vec::from_iter(records.iter().map(|(key, body)| json!({ "key": key, "body": body })));
    client.post("/v1/sync", json!({ "cursor": cursor, "records": records }))
}

fn pull(client: &Client, cursor: &Value) -> Value {
    let query = cursor.as_str().map(|cursor| format!("?cursor={cursor}")).unwrap_or_default();
    client.get(&format!("/v1/sync{query}")).ok()
}

#[test]
fn a_push_is_taken_once_from_a_device_that_has_read_everything_and_shown_only_to_its_player() {
    let server = TestServer::new();
    let (ada, bob) = (server.join("Ada"), server.join("Bob"));
    let first = push(&ada, &Value::Null, &[("a", "1"), ("b", "1")]).ok()["cursor"].take();
    assert_eq!(push(&ada, &Value::Null, &[("a", "stale")]).ok()["cursor"], Value::Null);

    let racers = thread::scope(|scope| {
        [(); 4].map(|()| scope.spawn(|| push(&ada, &first, &[("a", "2")]).ok())).map(|it| it.join().unwrap())
    });
    assert_eq!(racers.iter().filter(|it| !it["cursor"].is_null()).count(), 1);
    assert_eq!(pull(&ada, &first)["records"], json!([{ "key": "a", "body": "2" }]));
    assert_eq!(each(&pull(&ada, &Value::Null)["records"], "key"), json!(["b", "a"]));

    let theirs = pull(&bob, &first);
    assert_eq!((&theirs["records"], &theirs["isRestart"]), (&json!([]), &json!(true)));
    assert_eq!(push(&bob, &first, &[("a", "3")]).ok()["cursor"], Value::Null);
    assert_eq!(each(&ada.get("/v1/me/export").ok()["data"]["sync"], "key"), json!(["b", "a"]));
    ada.delete("/v1/me").ok();
    server.assert_needs_token("GET", "/v1/sync");
    server.assert_needs_token("POST", "/v1/sync");
}

#[test]
fn records_come_in_bounded_pages_and_count_towards_storage() {
    let server = TestServer::with(&["--storage-mb=1", "--upload-kb=700"]);
    let (ada, large) = (server.join("Ada"), "x".repeat(300_000));
    let mut cursor = Value::Null;
    for key in ["a", "b", "c", "a"] {
        cursor = push(&ada, &cursor, &[(key, &large)]).ok()["cursor"].take();
    }
    assert!(push(&ada, &cursor, &[("small", ""), ("d", &large)]).refused(413).contains("1 MB"));
    assert!(push(&ada, &cursor, &[("a", &large.repeat(3))]).refused(413).contains("bytes"));
    assert!(push(&ada, &cursor, &[("a", ""); 201]).refused(413).contains("200"));
    assert!(push(&ada, &cursor, &[(&"k".repeat(129), "")]).refused(400).contains("128"));
    push(&ada, &cursor, &[]).refused(400);

    let first = pull(&ada, &Value::Null);
    assert_eq!((each(&first["records"], "key"), &first["hasMore"]), (json!(["b", "c"]), &json!(true)));
    assert_eq!(push(&ada, &first["cursor"], &[("a", "")]).ok()["cursor"], Value::Null);
    let last = pull(&ada, &first["cursor"]);
    assert_eq!((each(&last["records"], "key"), &last["cursor"]), (json!(["a"]), &cursor));
}
