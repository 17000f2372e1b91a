//! What holds for every route.

use std::{
    io::{Read, Write},
    net::TcpStream,
    thread,
    time::Duration,
};

use serde_json::{Value, json};

use crate::support::{Client, TestServer};

#[test]
fn every_route_that_is_described_as_needing_a_token_needs_one() {
    let server = TestServer::new();
    let description = server.stranger().get("/openapi.json").ok();
    let mut checked = 0;
    for (path, operations) in description["paths"].as_object().unwrap() {
        for method in ["GET", "PUT", "POST", "DELETE"] {
            if operations[method.to_lowercase()]["security"] == json!([{ "token": [] }]) {
                server.assert_needs_token(method, &path.replace(['{', '}'], ""));
                checked += 1;
            }
        }
    }
    assert!(checked > 0);
}

#[test]
fn a_malformed_request_is_refused_in_json_with_its_cause() {
    let server = TestServer::new();
    let stranger = server.stranger();
    assert!(stranger.post("/v1/players", "{").refused(400).contains("EOF"));
    assert!(server.join("Bo").put("/v1/me", "[null, null]").refused(400).contains("expected a map"));
    assert!(stranger.post("/v1/players", "{}").refused(400).contains("name"));
    assert!(
        stranger.post("/v1/players", json!({ "name": "x".repeat(20_000) })).refused(413).contains("limit")
    );
    assert!(server.join("Ada").delete("/v1/me/devices/%00").refused(400).contains("null"));
    assert!(stranger.get("/v1/nowhere").refused(404).contains("nothing"));
    let wrong_method = stranger.delete("/v1/players");
    wrong_method.refused(405);
    assert_eq!(wrong_method.header("allow"), Some("POST"));
}

#[test]
fn a_rate_counts_the_address_that_the_proxy_saw() {
    let server = TestServer::with(&["--proxies=1", "--joins-per-hour=2"]);
    let join = |chain: &str| {
        let client = Client { headers: vec![("x-forwarded-for", chain.into())], ..server.stranger() };
        client.post("/v1/players", json!({ "name": "Ada" }))
    };
    join("192.0.2.1, 2001:db8::1").ok();
    join("192.0.2.2, 2001:db8::2").ok();
    let third = join("192.0.2.3, 2001:db8::3");
    third.refused(429);
    assert!(third.header("retry-after").is_some());
    join("192.0.2.3").ok();
}

#[test]
fn wrong_guesses_that_are_sent_together_are_all_counted() {
    let server = TestServer::with(&["--guesses-per-hour=2"]);
    let guess = || server.stranger().post("/v1/devices", json!({ "secret": "0000-0000" })).status;
    let statuses = thread::scope(|scope| [(); 24].map(|()| scope.spawn(guess)).map(|it| it.join().unwrap()));
    assert_eq!(statuses.iter().filter(|&&status| status != 429).count(), 3);
}

#[test]
fn a_client_that_sends_all_of_a_large_body_first_still_reads_its_refusal() {
    let server = TestServer::new();
    let file = " ".repeat(20 << 20);
    assert!(server.join("Ada").post("/v1/items", &file).refused(413).contains("bytes"));
    server.stranger().post("/v1/items", &file).refused(401);
}

#[test]
fn an_answer_to_an_unread_body_says_that_the_connection_closes() {
    let server = TestServer::new();
    let (ada, body) = (server.join("Ada"), json!({ "name": "Eve" }));
    assert_eq!(server.stranger().put("/v1/me", &body).header("connection"), Some("close"));
    assert_eq!(ada.put("/v1/me", &body).header("connection"), None);
    assert_eq!(ada.get("/v1/me").header("connection"), None);
}

#[test]
fn a_client_that_stalls_is_dropped() {
    let server = TestServer::with(&["--patience=1"]);
    let starts = ["", "POST /v1/pla", "POST /v1/players HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"];
    let clients = starts.map(|start| {
        let mut client = TcpStream::connect(server.address.trim_start_matches("http://")).unwrap();
        client.set_read_timeout(Some(Duration::from_secs(15))).unwrap();
        client.write_all(start.as_bytes()).unwrap();
        client
    });
    for mut client in clients {
        assert_eq!(client.read(&mut [0]).unwrap(), 0);
    }
}

#[test]
fn an_app_stays_joined_over_a_restart_of_both() {
    let mut server = TestServer::new();
    let app = server.app("Ada");
    server.stop();
    let app = app.restart();
    assert_eq!(app.call("online.status", Value::Null)["player"]["name"], "Ada");
    server.start();
    app.call("online.leave", Value::Null);
    assert_eq!(app.call("online.status", Value::Null), Value::Null);
}
