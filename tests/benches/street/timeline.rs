//! A busy day of all five sources, and ten such days in one file.

use std::time::Instant;

use caper_rules::rng::Rng;
use caper_tests::{
    TestApp,
    trends::{DAY, HOUR, NOON, Reply, Server},
};
use caper_trends::{SNAPSHOT_EVERY, TrendSource};
use rusqlite::Connection;
use serde_json::{Value, json};

/// 15 March 2026 at 00:00 UTC.
const FIRST_MIDNIGHT: i64 = NOON + 12 * HOUR;
const FIRST_DATE: i64 = 15;
const SEEKS: usize = 1000;
/// Each source gains a topic this often, and loses its oldest.
const NEW_TOPIC_EVERY: i64 = HOUR / 12;

pub fn measure() {
    println!(
        "\n| Timeline | Snapshots | On disk | Seek, median | Seek, 99th percentile |\n|---|---|---|---|---|"
    );
    let app = TestApp::new();
    let db = Connection::open(app.folder().join("caper.sqlite")).unwrap();
    let number = |sql: &str| db.query_row(sql, [], |row| row.get::<_, i64>(0)).unwrap();
    let bytes = || number("PRAGMA page_count") * number("PRAGMA page_size");
    let empty = bytes();
    for day in 0..10 {
        // The app would prune all but one day, so each is recorded apart and copied in.
        let recorder = record(day);
        db.execute("ATTACH ? AS day", [recorder.folder().join("caper.sqlite").to_str()]).unwrap();
        db.execute_batch(
            "INSERT OR IGNORE INTO main.street_topics SELECT * FROM day.street_topics;
             INSERT OR IGNORE INTO main.street_rankings SELECT * FROM day.street_rankings;
             INSERT INTO main.street_snapshots SELECT at, source, ranking FROM day.street_archived;
             DETACH day",
        )
        .unwrap();
        if day == 0 || day == 9 {
            let snapshots = number("SELECT count(DISTINCT at) FROM street_snapshots");
            let (megabytes, [median, slow]) = ((bytes() - empty) as f64 / 1e6, seek(&app, day + 1));
            println!(
                "| {} h | {snapshots} | {megabytes:.1} MB | {median:.2} ms | {slow:.2} ms |",
                (day + 1) * 24
            );
        }
    }
}

fn end_of(day: i64) -> i64 {
    FIRST_MIDNIGHT + (day + 1) * DAY - 1
}

/// The whole command, from the query to the refilled tank and its reply, in milliseconds.
fn seek(app: &TestApp, days: i64) -> [f64; 2] {
    let (mut rng, mut times) = (Rng::new(2), Vec::new());
    for day in 0..days {
        app.street_at(end_of(day));
        for _ in 0..SEEKS / days as usize {
            let at = end_of(day) - rng.below(86_400) as i64 * 1000;
            let began = Instant::now();
            let show = app.call("street.show", json!(at));
            times.push(began.elapsed().as_secs_f64() * 1000.0);
            assert!(show["content"]["gap"] == false && show["balls"].as_array().unwrap().len() == 50);
        }
    }
    times.sort_by(f64::total_cmp);
    [times[SEEKS / 2], times[SEEKS * 99 / 100]]
}

/// An app that has loaded one day from an archive.
fn record(day: i64) -> TestApp {
    let midnight = FIRST_MIDNIGHT + day * DAY;
    let server = Server::new(move |path| {
        let hour = path.strip_prefix(&format!("/v1/hours/2026-03-{}T", FIRST_DATE + day));
        let mut document = match hour {
            Some(hour) => hour_at(midnight + hour[..2].parse::<i64>().unwrap() * HOUR),
            None => {
                json!({ "hours": Value::from_iter((0..24).map(|n| json!({ "start": midnight + n * HOUR, "path": "" }))) })
            }
        };
        document["format"] = json!("caper-trends");
        document["version"] = json!(1);
        document["kind"] = json!(if hour.is_some() { "hour" } else { "index" });
        Reply::json(document)
    });
    let app = TestApp::new();
    app.street_at(end_of(day));
    // The archive is asked only while a source is on.
    app.set_source("hackernews", &Server::always(Reply::status(500)), true);
    app.call("street.setArchive", json!(server.url));
    assert_eq!(app.street_status()["archive"]["hours"], 24);
    app
}

/// Every score changes at every poll, and each topic has a headline, a summary and a link.
fn hour_at(start: i64) -> Value {
    let (mut topics, mut rankings) = (Vec::new(), Vec::new());
    let mut snapshots: Vec<_> =
        (0..HOUR / SNAPSHOT_EVERY).map(|n| (start + n * SNAPSHOT_EVERY, Vec::new())).collect();
    for source in TrendSource::ALL {
        let first = topics.len() as i64;
        topics.extend((0..62).map(|n| {
            let id = start / NEW_TOPIC_EVERY + n;
            json!({ "id": id.to_string(), "title": format!("{id:-<80}"), "text": "word ".repeat(80), "url": format!("https://example.org/{id:-<80}") })
        }));
        for (at, indices) in &mut snapshots {
            if *at % source.period() == 0 {
                let oldest = first + (*at - start) / NEW_TOPIC_EVERY;
                let entries =
                    (0..50).map(|rank| json!([oldest + rank, *at / 1000 % 1_000_000 / (rank + 1), rank]));
                rankings.push(json!({ "source": source, "entries": Value::from_iter(entries) }));
            }
            indices.push(rankings.len() - 1);
        }
    }
    let snapshots = snapshots.iter().map(|(at, indices)| json!({ "at": at, "rankings": indices }));
    json!({ "start": start, "topics": topics, "rankings": rankings, "snapshots": Value::from_iter(snapshots) })
}
