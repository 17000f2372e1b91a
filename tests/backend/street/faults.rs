//! Whatever a server does, the tank keeps its last good state.

use std::{
    io::Write,
    time::{Duration, UNIX_EPOCH},
};

use caper_tests::trends::{DAY, HOUR, MINUTE, NOON, Reply, Server, front_page, healthy};
use caper_trends::{SourceState, TrendFault, TrendSource, TrendSource::*};
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};

use super::{app_at, app_with_stories, poll, settings, source_state};

const LIMIT: usize = 32 << 20;

fn empty_list(source: TrendSource) -> Reply {
    Reply::ok(match source {
        HackerNews | Mastodon => "[]",
        Wikipedia => r#"{ "mostread": { "articles": [null] } }"#,
        Google | Feed => r#"<rss version="2.0"><channel></channel></rss>"#,
    })
}

#[test]
fn every_fault_of_every_source_keeps_the_tank_and_shows_its_age_and_cause() {
    for (index, source) in TrendSource::ALL.into_iter().enumerate() {
        let (app, server) = (app_at(NOON), Server::new(healthy));
        app.set_source(source.name(), &server, true);
        let good = app.street_show(None);
        assert_eq!(good["content"]["of"], "live");
        let faults = [
            (Reply::status(429), "slow down (HTTP 429)"),
            (Reply::status(500), "HTTP 500"),
            (Reply::status(401), "login"),
            (
                Reply::ok("<!DOCTYPE html><html><body><form>Sign in to the Wi-Fi</form></body></html>"),
                "web page",
            ),
            (empty_list(source), "empty"),
            (Reply::ok("[{\"cut\": "), "could not be read"),
            (Reply::ok("").with("Content-Length", &(LIMIT + 1).to_string()), "32 MB"),
            (Reply::HangUp, "could not be reached"),
        ];
        for (hours, (reply, cause)) in (1..).zip(faults) {
            server.answer(move |_| reply.clone());
            let now = NOON + hours * HOUR;
            let state = &app.street_at(now)["sources"][index];
            assert!(state["fault"].as_str().is_some_and(|fault| fault.contains(cause)), "{cause}: {state}");
            assert_eq!(state["heardAt"], NOON);
            assert!(state["dueAt"].as_i64() >= Some(now + 2 * MINUTE));
            assert_eq!(app.street_show(None)["balls"], good["balls"], "{source}: {cause}");
        }
        server.answer(healthy);
        let state = &app.street_at(NOON + DAY)["sources"][index];
        assert_eq!((&state["fault"], &state["heardAt"]), (&Value::Null, &json!(NOON + DAY)));
    }
}

#[test]
fn silence_and_a_trickle_both_time_out() {
    for source in TrendSource::ALL {
        let server = Server::new(healthy);
        let mut polled = source_state(source, &server);
        let good = poll(&mut polled, NOON);
        let mut polled = polled.with_timeout(Duration::from_millis(60));
        for reply in [Reply::Silence, Reply::Drip] {
            server.answer(move |_| reply.clone());
            assert_eq!(polled.poll(NOON + HOUR), Err(TrendFault::TimedOut), "{source}");
            assert_eq!(polled.ranking().topics, good);
        }
    }
}

#[test]
fn a_silent_source_holds_up_nothing_else() {
    let (app, _server) = app_with_stories(&[(1, "One", 10)]);
    let silent = Server::always(Reply::Silence);
    app.call("street.setSource", json!({ "settings": { "source": "feed", "url": silent.url }, "on": true }));
    assert_eq!(app.street_titles(None), ["One"]);
    assert_eq!(app.call("street.status", Value::Null)["sources"][4]["polling"], true);
}

#[test]
fn the_size_limit_holds_without_a_stated_length_and_after_decompression() {
    let spaces = vec![b' '; LIMIT + 1];
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(&spaces).unwrap();
    for reply in [Reply::ok(&spaces), Reply::ok(packer.finish().unwrap()).with("Content-Encoding", "gzip")] {
        assert_eq!(source_state(Feed, &Server::always(reply)).poll(NOON), Err(TrendFault::TooLarge));
    }
}

#[test]
fn a_front_page_of_null_items_is_a_fault_and_not_news() {
    let (app, server) = app_with_stories(&[(1, "One", 10), (2, "Two", 5)]);
    server.answer(|path| Reply::ok(if path.contains("item") { "null" } else { "[1, 2]" }));
    assert_eq!(app.street_at(NOON + MINUTE)["sources"][0]["fault"], "The list of topics is empty.");
    assert_eq!(app.street_titles(None), ["One", "Two"]);
}

#[test]
fn the_wait_doubles_up_to_an_hour() {
    let server = Server::always(Reply::status(500));
    let (mut polled, mut now) = (source_state(HackerNews, &server), NOON);
    for minutes in [2, 4, 8, 16, 32, 60, 60] {
        polled.poll(now).unwrap_err();
        now += minutes * MINUTE;
        assert!(!polled.is_due(now - 1) && polled.is_due(now), "{minutes}");
    }
}

#[test]
fn retry_after_outlasts_the_retry_button_the_switch_and_a_restart() {
    // The second server's clock is a year behind the device's.
    let by_date = Reply::status(503)
        .with("Date", "Fri, 14 Mar 2025 12:00:00 GMT")
        .with("Retry-After", "Fri, 14 Mar 2025 14:00:00 GMT");
    for reply in [Reply::status(429).with("Retry-After", "7200"), by_date] {
        let (app, server) = (app_at(NOON), Server::always(reply));
        app.set_source("hackernews", &server, true);
        assert_eq!(server.take_paths().len(), 1);
        app.set_source("hackernews", &server, false);
        app.set_source("hackernews", &server, true);
        let app = app.restart();
        app.call("street.retry", Value::Null);
        assert_eq!(app.street_at(NOON + 2 * HOUR - 1)["sources"][0]["pausedUntil"], NOON + 2 * HOUR);
        assert_eq!(server.take_paths().len(), 0);
        app.street_at(NOON + 2 * HOUR);
        assert_eq!(server.take_paths().len(), 1);
    }
}

#[test]
fn a_pause_that_is_asked_of_a_panel_holds_for_everything() {
    let (app, server) = app_with_stories(&[(1, "One", 10)]);
    server.answer(|_| Reply::status(429).with("Retry-After", "600"));
    app.fail("street.comments", json!("hackernews:1"));
    server.take_paths();
    assert_eq!(app.call("street.comments", json!("hackernews:1")), json!([]));
    app.street_at(NOON + 9 * MINUTE);
    assert_eq!(server.take_paths(), [""; 0]);
}

#[test]
fn the_last_good_state_survives_a_restart_and_the_retry_button_mends_it() {
    let (app, server) = app_with_stories(&[(1, "Old", 10)]);
    server.answer(|_| Reply::status(500));
    app.street_at(NOON + MINUTE);
    let app = app.restart();
    assert_eq!(app.street_titles(None), ["Old"]);

    server.answer(front_page(&[(2, "New", 10)]));
    app.call("street.retry", Value::Null);
    app.street_status();
    assert_eq!(app.street_titles(None), ["New"]);
}

#[test]
fn old_topics_and_ranks_say_their_age_while_a_request_hangs() {
    let (app, server) = app_with_stories(&[(1, "One", 10)]);
    app.call("street.mark", json!({ "topic": "hackernews:1", "list": "follow" }));
    let followed = || app.call("street.list", json!({ "list": "follow", "limit": 1 }))["stories"][0].take();
    assert_eq!(app.street_status()["sources"][0]["current"], true);
    assert_eq!(followed()["heard"], json!({ "when": "now" }));

    server.answer(|_| Reply::Silence);
    app.host.state().now = Some(UNIX_EPOCH + Duration::from_millis((NOON + 38 * HOUR) as u64));
    assert_eq!(app.call("street.status", Value::Null)["sources"][0]["current"], false);
    assert_eq!(followed()["standing"]["rank"], 1);
    assert_eq!(followed()["heard"], json!({ "when": "earlier", "age": 38 * HOUR }));

    app.call("street.setSource", json!({ "settings": settings(HackerNews, &server), "on": false }));
    assert_eq!((&followed()["heard"], &followed()["standing"]), (&json!({ "when": "off" }), &Value::Null));
}

#[test]
fn a_fault_is_stored_by_its_key_and_a_released_one_still_loads() {
    let mut state = source_state(Google, &Server::always(Reply::ok("<rss/>")));
    let fault = state.poll(NOON).unwrap_err();
    assert_eq!(fault, TrendFault::Unreadable("no RSS channel".to_owned()));
    let keyed = serde_json::to_value(&state).unwrap();
    assert!(!keyed.to_string().contains("RSS"), "{keyed}");

    let mut released = keyed.clone();
    released["schedule"]["fault"] = json!({ "unreadable": "no RSS channel" });
    for stored in [keyed, released] {
        let loaded: SourceState = serde_json::from_value(stored).unwrap();
        assert_eq!(loaded.fault(), Some(&fault));
        assert_eq!(
            loaded.error().unwrap().text().to_string(),
            "The answer could not be read (no RSS channel)."
        );
    }
}
