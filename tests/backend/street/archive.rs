//! An archive's storage, and how the app catches up from one. The command line's tests run the two together.

use caper_backend::trends::{Archive, Ranking, Topic, TrendSource};
use caper_tests::{
    TestApp,
    trends::{DAY, HOUR, MINUTE, NOON, Reply, Server},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{app_at, listening};

const ELEVEN: &str = "/v1/hours/2026-03-14T11.json";

fn ranking(title: &str) -> [Ranking; 1] {
    let topic = Topic { id: title.to_owned(), title: title.to_owned(), score: 5, ..Topic::default() };
    [Ranking { source: TrendSource::HackerNews, topics: vec![topic] }]
}

/// An archive with one snapshot at each of these times, whose documents `edit` may change.
fn serve(snapshots: &[(i64, &str)], edit: impl Fn(&str, &mut Value) + Send + Sync + 'static) -> Server {
    let folder = TempDir::new().unwrap();
    let mut archive = Archive::open(folder.path()).unwrap();
    for &(at, title) in snapshots {
        archive.record(at, &ranking(title)).unwrap();
    }
    archive.finish_hours(NOON + DAY).unwrap();
    Server::new(move |path| {
        let archive = Archive::open(folder.path()).unwrap();
        let document = match path.strip_prefix("/v1/hours/") {
            Some(name) => archive.hour(name).unwrap().unwrap(),
            None => archive.index().unwrap(),
        };
        let mut document = serde_json::from_slice(&document.json).unwrap();
        edit(path, &mut document);
        Reply::json(document)
    })
}

fn choose(app: &TestApp, server: &Server) -> Value {
    app.call("street.setArchive", json!(server.url));
    app.street_status()
}

#[test]
fn an_hour_is_published_when_it_ends_and_never_changes() {
    let folder = TempDir::new().unwrap();
    let mut archive = Archive::open(folder.path()).unwrap();
    let noon = |archive: &Archive| archive.hour("2026-03-14T12.json").unwrap().map(|hour| hour.digest);
    archive.record(NOON, &ranking("One")).unwrap();
    archive.finish_hours(NOON + HOUR - 1).unwrap();
    assert_eq!(noon(&archive), None);

    archive.finish_hours(NOON + HOUR).unwrap();
    let published = noon(&archive).unwrap();
    archive.record(NOON + MINUTE, &ranking("The clock went back")).unwrap();
    assert_eq!(noon(&archive), Some(published));
}

#[test]
fn the_last_day_is_loaded_once_and_the_apps_own_snapshots_stay() {
    let server = serve(&[(NOON - 2 * DAY, "Stale"), (NOON - HOUR, "Eleven"), (NOON, "Theirs")], |_, _| {});
    let (app, _source) = listening(&[(1, "Ours", 10)]);
    assert_eq!(choose(&app, &server)["archive"]["hours"], 2);
    assert_eq!(server.take_paths(), ["/v1/index.json", "/v1/hours/2026-03-14T12.json", ELEVEN]);
    assert_eq!(app.street_titles(Some(NOON - HOUR)), ["Eleven"]);
    assert_eq!(app.street_titles(Some(NOON)), ["Ours"]);

    app.restart().street_status();
    assert_eq!(server.take_paths(), ["/v1/index.json"]);
}

#[test]
fn a_damaged_hour_is_named_and_does_not_stop_the_others() {
    for (place, value, cause) in [
        ("/rankings/0/entries/0/0", json!(99), "T11.json is damaged"),
        ("/snapshots/0/rankings/0", json!(99), "T11.json is damaged"),
        ("/snapshots/0/at", json!(NOON), "T11.json is damaged"),
        ("/version", json!(2), "update Caper"),
        ("/format", json!("other"), "not a Caper archive"),
    ] {
        let server = serve(&[(NOON - 2 * HOUR, "Ten"), (NOON - HOUR, "Eleven")], move |path, hour| {
            if path == ELEVEN {
                *hour.pointer_mut(place).unwrap() = value.clone();
            }
        });
        let status = choose(&app_at(NOON), &server);
        assert!(status["archive"]["fault"].as_str().unwrap().contains(cause), "{status}");
        assert_eq!(status["spans"], json!([[NOON - 2 * HOUR, NOON - 2 * HOUR]]));
    }
}

#[test]
fn an_archive_is_trusted_no_more_than_a_source() {
    let server = serve(&[(NOON - HOUR, "Eleven")], |path, document| match path {
        ELEVEN => document["topics"][0]["url"] = json!("javascript:void(0)"),
        _ => document["hours"][0]["path"] = json!("/elsewhere"),
    });
    let app = app_at(NOON);
    choose(&app, &server);
    assert_eq!(server.take_paths(), ["/v1/index.json", ELEVEN]);
    assert_eq!(super::story(&app, "hackernews:Eleven", None)["url"], Value::Null);
}
