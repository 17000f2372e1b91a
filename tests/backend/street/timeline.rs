//! Snapshots, gaps and clocks.

use caper_tests::trends::{DAY, HOUR, MINUTE, NOON, Reply, Server, front_page, healthy};
use rusqlite::Connection;
use serde_json::json;

use super::{app_at, app_with_stories, details};

const STEP: i64 = MINUTE / 2;

#[test]
fn a_snapshot_is_taken_every_thirty_seconds_and_the_tank_goes_back_to_it() {
    let (app, server) = app_with_stories(&[(1, "Morning", 10)]);
    app.street_at(NOON + STEP);
    server.answer(front_page(&[(2, "Evening", 70), (1, "Morning, revised", 20)]));
    assert_eq!(app.street_at(NOON + 2 * STEP)["spans"], json!([[NOON, NOON + 2 * STEP]]));

    let asked = Some(NOON + STEP + 999);
    assert_eq!(app.street_show(asked)["content"], json!({ "of": "past", "at": NOON + STEP, "gap": false }));
    assert_eq!(app.street_titles(asked), ["Morning"]);
    let then = details(&app, "hackernews:1", Some(NOON + STEP));
    assert_eq!((&then["title"], &then["standing"]["score"]), (&json!("Morning"), &json!(10)));
    assert_eq!(app.street_titles(None), ["Evening", "Morning, revised"]);
}

#[test]
fn the_past_holds_no_text_link_or_count_that_arrived_later() {
    let says = |text: &'static str, score: u32| {
        let item = json!({ "title": "Same", "text": text, "url": format!("https://example.org/{text}"), "score": score });
        move |path: &str| if path.contains("item") { Reply::json(item.clone()) } else { Reply::ok("[1]") }
    };
    let (app, server) = (app_at(NOON), Server::new(says("early", 10)));
    app.set_source("hackernews", &server, true);
    server.answer(says("late", 20));
    app.street_at(NOON + MINUTE);

    let then = details(&app, "hackernews:1", Some(NOON));
    assert_eq!((&then["text"], &then["url"]), (&json!("early"), &json!("https://example.org/early")));
    assert_eq!(then["chart"]["points"], json!([[NOON, 10]]));
    assert_eq!(then["heard"], json!({ "when": "past", "at": NOON, "archived": false }));
    for at in [Some(NOON), None] {
        app.call("street.openLink", json!({ "topic": "hackernews:1", "at": at }));
    }
    assert_eq!(app.host.state().opened, ["https://example.org/early", "https://example.org/late"]);
}

#[test]
fn the_past_keeps_a_source_that_is_turned_off_and_only_days_that_were_over() {
    let (app, server) = (app_at(NOON), Server::new(healthy));
    app.set_source("hackernews", &server, true);
    app.set_source("mastodon", &server, true);
    let heard = app.street_titles(None);
    app.street_at(NOON + MINUTE);
    for source in ["mastodon", "hackernews"] {
        app.set_source(source, &server, false);
        assert_eq!((app.street_titles(Some(NOON)), heard.len()), (heard.clone(), 4));
    }
    let midnight = NOON - 12 * HOUR;
    let days = details(&app, "mastodon:#夜の美術館", Some(NOON))["chart"]["points"].take();
    assert_eq!(days, json!([[midnight - 2 * DAY, 7], [midnight - DAY, 30]]));
}

#[test]
fn a_closed_app_and_a_failing_source_both_leave_gaps() {
    let (app, server) = app_with_stories(&[(1, "One", 10)]);
    let app = app.restart();
    app.street_at(NOON + HOUR);
    server.answer(|_| Reply::status(500));
    app.street_at(NOON + HOUR + 3 * MINUTE);
    let status = app.street_at(NOON + HOUR + 3 * MINUTE + STEP);
    assert_eq!(status["spans"], json!([[NOON, NOON], [NOON + HOUR, NOON + HOUR]]));
    assert_eq!(
        app.street_show(Some(NOON + HOUR / 2))["content"],
        json!({ "of": "past", "at": NOON, "gap": true })
    );
}

#[test]
fn a_clock_that_is_wrong_for_a_while_loses_nothing_and_stops_nothing() {
    for jump in [-400 * DAY, -HOUR, 400 * DAY] {
        let (app, server) = app_with_stories(&[(1, "Before", 10)]);
        server.answer(front_page(&[(2, "During", 10)]));
        app.street_at(NOON + jump);
        app.street_at(NOON + jump + MINUTE);
        assert_eq!(app.street_titles(None), ["During"], "{jump}");

        let app = app.restart();
        app.street_status();
        server.answer(front_page(&[(3, "After", 10)]));
        app.street_at(NOON + 5 * MINUTE);
        app.street_at(NOON + 6 * MINUTE);
        assert_eq!(app.street_titles(None), ["After"], "{jump}");
        assert_eq!(app.street_titles(Some(NOON)), ["Before"], "{jump}");
    }
}

#[test]
fn a_topic_is_stored_again_for_a_new_text_and_not_for_a_new_date() {
    let (app, server) = (app_at(NOON), Server::always(Reply::status(500)));
    let db = Connection::open(app.folder().join("caper.sqlite")).unwrap();
    let rows_after = |minute: i64, text: &str| -> i64 {
        let item = json!({ "title": "Same", "text": text, "score": 1, "time": NOON / 1000 + minute });
        server.answer(
            move |path| if path.contains("item") { Reply::json(item.clone()) } else { Reply::ok("[1]") },
        );
        app.street_at(NOON + minute * MINUTE);
        app.set_source("hackernews", &server, true);
        db.query_row("SELECT count(*) FROM street_topics", [], |row| row.get(0)).unwrap()
    };
    assert_eq!([rows_after(0, "early"), rows_after(1, "early"), rows_after(2, "late")], [1, 1, 2]);
}

#[test]
fn short_visits_do_not_pile_up_for_months() {
    let (app, server) = app_with_stories(&[(1, "Day 0", 10)]);
    for day in 1..60 {
        server.answer(front_page(&[(1, format!("Day {day}"), 10)]));
        app.street_at(NOON + day * DAY);
    }
    let app = app.restart();
    app.street_status();
    let db = Connection::open(app.folder().join("caper.sqlite")).unwrap();
    assert_eq!(db.query_row("SELECT count(*) FROM street_topics", [], |row| row.get(0)), Ok(48));
    assert_eq!(app.street_titles(Some(NOON + 58 * DAY)), ["Day 58"]);
}

#[test]
fn a_day_is_kept_and_what_is_older_leaves_the_disk() {
    let (app, server) = app_with_stories(&[(1, "Yesterday", 10)]);
    let db = Connection::open(app.folder().join("caper.sqlite")).unwrap();
    let count = |table: &str| -> i64 {
        db.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0)).unwrap()
    };
    server.answer(front_page(&[(2, "Today", 10)]));
    let (start, end) = (NOON + HOUR, NOON + HOUR + DAY);
    app.street_at(start);
    // Stands in for a day of the same answer.
    db.execute(
        "WITH RECURSIVE day (at) AS (SELECT ?1 + ?3 UNION ALL SELECT at + ?3 FROM day WHERE at + ?3 < ?2)
         INSERT INTO street_snapshots SELECT day.at, source, ranking FROM day, street_snapshots first WHERE first.at = ?1",
        [start, end, STEP],
    )
    .unwrap();
    assert_eq!(count("street_topics"), 2);

    let app = app.restart();
    assert_eq!(app.street_at(end)["spans"], json!([[start, end]]));
    let app = app.restart();
    app.street_status();
    // One topic is left, in two rankings: rising, then steady.
    assert_eq!(["street_snapshots", "street_rankings", "street_topics"].map(count), [DAY / STEP + 1, 2, 1]);
    assert_eq!(app.street_titles(Some(NOON)), ["Today"]);
}
