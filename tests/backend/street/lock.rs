//! The lock for a child, and the Street under it. The server's tests have its part.

use std::{
    fs,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use caper_backend::FailureCode;
use caper_tests::{
    TestApp, sample,
    trends::{HOUR, MINUTE, NOON, Server, front_page},
};
use serde_json::{Value, json};

use super::{app_at, app_with_stories, archive};

fn lock(app: &TestApp) {
    app.call("lock.turnOn", json!("2468"));
}

fn unlock(app: &TestApp) {
    app.call("lock.turnOff", json!({ "pin": "2468" }));
}

fn is_locked(app: &TestApp) -> bool {
    app.call("lock.isOn", Value::Null) == true
}

/// Which screens could show a live topic's title.
fn shown(app: &TestApp) -> [bool; 6] {
    let replies = [
        app.street_show(None),
        app.street_show(Some(NOON)),
        app.call("street.list", json!({ "list": "follow", "limit": 9 })),
        json!(app.app.call("street.details", json!({ "topic": "hackernews:1", "at": NOON })).ok()),
        app.call("jobs.board", json!(0)),
        sample::trash(app),
    ];
    replies.map(|reply| reply.to_string().contains("Live news"))
}

#[test]
fn nothing_is_asked_or_shown_until_the_lock_is_off_whatever_else_is_done() {
    let (app, server) = app_with_stories(&[(1, "Live news", 9), (2, "Live news too", 5)]);
    for (topic, list) in [(1, Some("follow")), (2, Some("follow")), (2, None)] {
        app.call("street.mark", json!({ "topic": format!("hackernews:{topic}"), "list": list }));
    }
    app.call("jobs.begin", json!({ "is": "topic", "id": "hackernews:1", "title": "Live news" }));
    let archive = archive::serve(&[(NOON - HOUR, "Eleven")], |_, _| {});
    app.call("street.setArchive", json!(archive.url));
    app.street_status();
    assert_eq!(shown(&app), [true; 6]);
    let backup = sample::back_up(&app);

    lock(&app);
    let requests = || server.take_requests().len() + archive.take_requests().len();
    requests();
    for command in ["backup.merge", "backup.restore"] {
        app.call(command, app.pick("backup", backup.clone()).unwrap()["ticket"].clone());
    }
    app.host.state().settings = None;
    let app = app.restart();
    assert_eq!(app.street_at(NOON + HOUR)["spans"], json!([]));
    assert_eq!(shown(&app), [false; 6]);
    app.call("street.retry", Value::Null);
    for (command, arguments) in [
        ("street.setSource", json!({ "settings": { "source": "feed", "url": server.url }, "on": true })),
        ("street.setArchive", json!(server.url)),
        ("street.comments", json!("hackernews:1")),
        ("street.openLink", json!("hackernews:1")),
        ("online.join", json!({ "server": server.url })),
        ("online.link", json!(format!("{}/#item=abc", server.url))),
    ] {
        assert_eq!(app.fail(command, arguments).text.key(), "lock-is-on", "{command}");
    }
    assert_eq!((requests(), app.host.state().opened.len()), (0, 0));

    unlock(&app);
    assert_eq!(app.street_status()["sources"][0]["current"], true);
    assert_eq!(shown(&app), [true; 6]);
    assert!(requests() > 0 && !is_locked(&app.restart()));
}

#[test]
fn a_poll_under_way_asks_no_more_and_is_no_failure() {
    let (app, answer) = (app_at(NOON), front_page(&[(1, "One", 9)]));
    let (backend, is_first) = (Arc::downgrade(&app.app), AtomicBool::new(true));
    let server = Server::new(move |path| {
        if is_first.swap(false, Ordering::SeqCst) {
            backend.upgrade().unwrap().call("lock.turnOn", json!("2468")).unwrap();
        }
        answer(path)
    });
    app.set_source("hackernews", &server, true);
    // Nothing tells of the end of a poll that was dropped.
    thread::sleep(Duration::from_millis(200));
    assert_eq!(server.take_paths(), ["/v0/topstories.json"]);

    unlock(&app);
    let source = &app.street_status()["sources"][0];
    assert_eq!((&source["topics"], &source["fault"]), (&json!(1), &Value::Null));
}

#[test]
fn only_the_pin_or_the_sum_opens_it_and_wrong_tries_bring_a_pause() {
    let app = app_at(NOON);
    for pin in ["123", "12345", "12a4", "１２３４"] {
        assert_eq!(app.fail("lock.turnOn", json!(pin)).text.key(), "lock-needs-digits");
    }
    lock(&app);
    assert_eq!(app.fail("lock.turnOn", json!("1111")).text.key(), "lock-already-on");
    for key in ["pin", "product", "pin", "product", "pin"] {
        assert_eq!(app.fail("lock.turnOff", json!({ key: "1111" })).code, FailureCode::Invalid);
    }
    assert_eq!(app.fail("lock.turnOff", json!({ "pin": "2468" })).code, FailureCode::Busy);
    app.street_at(NOON + MINUTE);
    unlock(&app);
}

#[test]
fn a_damaged_or_emptied_file_keeps_it_on_until_the_sum_is_done() {
    for contents in ["damaged", ""] {
        let app = app_at(NOON);
        lock(&app);
        fs::write(app.folder().join("lock.sqlite"), contents).unwrap();
        let app = app.restart();
        assert!(is_locked(&app), "{contents:?}");
        let (one, other): (u32, u32) = serde_json::from_value(app.call("lock.sum", Value::Null)).unwrap();
        assert!((1000..10_000).contains(&(one * other)));
        app.call("lock.turnOff", json!({ "product": (one * other).to_string() }));
        assert!(!is_locked(&app));
        assert!(!is_locked(&app.restart()));
    }
}
