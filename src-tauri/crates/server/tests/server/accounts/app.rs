use std::{
    io::{self, BufRead, BufReader, Write},
    net::TcpListener,
    sync::Arc,
    thread,
};

use caper_backend::FailureCode;
use caper_tests::{HostState, TestApp, sample};
use serde_json::{Value, json};

use crate::support::TestServer;

fn with_alias(name: &str) -> TestApp {
    let app = TestApp::new();
    sample::save_alias(&app, name);
    app
}

fn status(app: &TestApp) -> Value {
    app.call("online.status", Value::Null)
}

/// A server that gives one request this answer.
fn answering(answer: String) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        let (mut client, _) = listener.accept().unwrap();
        BufReader::new(&client).lines().find(|line| line.as_ref().unwrap().is_empty());
        write!(client, "HTTP/1.1 {answer}\r\nConnection: close\r\n\r\n<html>").unwrap();
    });
    address
}

#[test]
fn addresses_and_links_are_read_as_people_give_them() {
    let app = TestApp::new();
    for (typed, server, to, value) in [
        (" Caper.Example.org ", "https://caper.example.org/", "join", ""),
        ("example.org/games/caper", "https://example.org/games/caper/", "join", ""),
        ("192.168.1.20", "http://192.168.1.20/", "join", ""),
        ("attic:8780", "http://attic:8780/", "join", ""),
        ("attic.local", "http://attic.local/", "join", ""),
        (
            "https://attic.lan:8780/index.html?from=chat#join=AB-12",
            "https://attic.lan:8780/",
            "join",
            "AB-12",
        ),
        ("Try <https://example.org/c/#item=abc123>.", "https://example.org/c/", "item", "abc123"),
        ("caper:http://example.org/#device=AB-12", "http://example.org/", "device", "AB-12"),
        ("caper://example.org#crew=xyz, tonight", "https://example.org/", "crew", "xyz"),
    ] {
        let link = json!({ "server": server, "to": to, "value": value });
        assert_eq!(app.call("online.link", json!(typed)), link, "{typed}");
        if typed.contains('#') {
            let kept = app.call("files.keep", app.call("files.paste", json!(typed))["ticket"].take());
            assert_eq!(app.call("online.link", kept["id"].clone()), link, "{typed}");
        }
    }
    for typed in ["", "hello", "ftp://example.org/#join=A", "https://me:pass@example.org/#join=A"] {
        assert_eq!(app.fail("online.link", json!(typed)).code, FailureCode::Invalid, "{typed}");
    }
}

#[test]
fn joining_follows_a_redirect_and_names_what_is_no_server() {
    let (server, app) = (TestServer::new(), with_alias("Ada"));
    let portal = app.fail("online.join", json!({ "server": answering("200 OK".into()) }));
    assert!(portal.message.contains("did not come from a Caper server"), "{portal}");
    let faceless = TestApp::new().fail("online.join", json!({ "server": server.address }));
    assert!(faceless.message.contains("alias"), "{faceless}");

    let moved = answering(format!("301 Moved\r\nLocation: {}/v1/server", server.address));
    let joined = app.call("online.join", json!({ "server": moved }));
    assert_eq!(joined["server"], format!("{}/", server.address));
    let face = app.call("online.face", joined["player"]["face"].clone());
    assert!(face.as_str().unwrap().starts_with("data:image/png;base64,iVBOR"));
    assert!(app.fail("online.link", json!("https://other.example/#item=a")).message.contains("not joined"));
}

#[test]
fn joining_twice_at_once_makes_one_account() {
    let (server, app) = (TestServer::new(), with_alias("Ada"));
    let join = || app.app.call("online.join", json!({ "server": server.address })).is_ok();
    let (first, second) = thread::scope(|scope| {
        let other = scope.spawn(join);
        (join(), other.join().unwrap())
    });
    assert_ne!(first, second);
    assert_eq!(String::from_utf8(server.command(&["players"]).stdout).unwrap().lines().count(), 1);
}

#[test]
fn every_device_follows_the_alias_that_the_account_appears_as() {
    let server = TestServer::new();
    let (phone, tablet) = (server.app("Ada"), TestApp::new());
    let link = phone.call("online.deviceCode", Value::Null)["link"].take();
    assert_eq!(tablet.call("online.join", json!({ "server": link })), status(&phone));

    phone.call("alias.rename", json!({ "profile": status(&phone)["alias"], "name": "Ada L" }));
    assert_eq!(phone.call("online.account", Value::Null)["player"]["name"], "Ada L");

    let other = sample::save_alias(&phone, "Magpie");
    phone.call("online.appearAs", other.clone());
    tablet.call("online.account", Value::Null);
    assert_eq!((&status(&tablet)["alias"], &status(&tablet)["player"]["name"]), (&other, &json!("Magpie")));
}

#[test]
fn a_device_leaves_without_its_server_and_keeps_its_work() {
    let mut server = TestServer::new();
    let app = server.app("Ada");
    let by = json!({ "way": "phrase", "secret": app.call("online.newPhrase", Value::Null) });
    let before = status(&app);
    server.stop();
    assert_eq!(app.fail("online.deleteAccount", Value::Null).code, FailureCode::Network);
    assert_eq!(app.call("online.leave", Value::Null), false);
    assert_eq!(status(&app), Value::Null);
    assert_eq!(app.call("player.current", Value::Null)["name"], "Ada");
    server.start();
    assert_eq!(app.call("online.join", json!({ "server": server.address, "by": by })), before);
}

#[test]
fn a_page_on_https_says_why_it_cannot_use_a_plain_server() {
    let app = TestApp::new();
    *app.host.state() = HostState {
        site: Some("https://caper.example/".into()),
        is_browser: true,
        network: Some(Arc::new(|_| Err(io::Error::other("no network")))),
        ..HostState::default()
    };
    let why = |server: &str| app.fail("online.join", json!({ "server": server })).message;
    assert!(why("attic.example:8780#device=A").contains("plain HTTP"));
    assert!(why("localhost:8780#device=A").contains("no network"));
}
