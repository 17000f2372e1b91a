//! An archive's storage, and how the app catches up from one. The command line's tests run the two together.

use caper_tests::{
    TestApp,
    sample::back_up,
    trends::{DAY, HOUR, MINUTE, NOON, Reply, Server, healthy},
};
use caper_trends::{Archive, Ranking, Topic, TrendSettings, TrendSource};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{app_at, app_with_stories, details, settings};

const ELEVEN: &str = "/v1/hours/2026-03-14T11.json";

fn ranking(title: &str) -> [Ranking; 1] {
    let topic = Topic { id: title.to_owned(), title: title.to_owned(), score: 5, ..Topic::default() };
    [Ranking { source: TrendSource::HackerNews, topics: vec![topic] }]
}

/// An archive with one snapshot at each of these times, whose documents `edit` may change.
pub fn serve(snapshots: &[(i64, &str)], edit: impl Fn(&str, &mut Value) + Send + Sync + 'static) -> Server {
    let folder = TempDir::new().unwrap();
    let mut archive = Archive::open(folder.path()).unwrap();
    for &(at, title) in snapshots {
        archive.record(at, &ranking(title)).unwrap();
    }
    publish(folder, edit)
}

fn publish(folder: TempDir, edit: impl Fn(&str, &mut Value) + Send + Sync + 'static) -> Server {
    Archive::open(folder.path()).unwrap().finish_hours(NOON + DAY).unwrap();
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
    let (app, _source) = app_with_stories(&[(1, "Ours", 10)]);
    assert_eq!(choose(&app, &server)["archive"]["hours"], 2);
    assert_eq!(server.take_paths(), ["/v1/index.json", "/v1/hours/2026-03-14T12.json", ELEVEN]);
    assert_eq!(app.street_titles(Some(NOON - HOUR)), ["Eleven"]);
    assert_eq!(app.street_titles(Some(NOON)), ["Ours"]);

    app.restart().street_status();
    assert_eq!(server.take_paths(), ["/v1/index.json"]);
}

#[test]
fn its_hours_leave_with_it_when_it_is_changed_or_removed() {
    let first = serve(&[(NOON - 2 * HOUR, "Ten")], |_, _| {});
    let (app, _source) = app_with_stories(&[(1, "Ours", 10)]);
    choose(&app, &first);
    first.answer(|_| Reply::status(500));
    assert_eq!(choose(&app, &first)["archived"], json!([[NOON - 2 * HOUR, NOON - 2 * HOUR]]), "saved twice");

    let second = serve(&[(NOON - HOUR, "Eleven")], |_, _| {});
    assert_eq!(choose(&app, &second)["archived"], json!([[NOON - HOUR, NOON - HOUR]]));
    app.call("street.setArchive", json!(""));
    assert_eq!(app.street_status()["spans"], json!([[NOON, NOON]]));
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
        let status = choose(&app_with_stories(&[(1, "Ours", 10)]).0, &server);
        assert!(status["archive"]["fault"].as_str().unwrap().contains(cause), "{status}");
        assert_eq!(status["archived"], json!([[NOON - 2 * HOUR, NOON - 2 * HOUR]]));
    }
}

#[test]
fn an_archive_is_trusted_no_more_than_a_source() {
    let server = serve(&[(NOON - HOUR, "Eleven")], |path, document| match path {
        ELEVEN => document["topics"][0]["url"] = json!("javascript:void(0)"),
        _ => document["hours"][0]["path"] = json!("/elsewhere"),
    });
    let (app, _source) = app_with_stories(&[(1, "Ours", 10)]);
    choose(&app, &server);
    assert_eq!(server.take_paths(), ["/v1/index.json", ELEVEN]);
    assert_eq!(details(&app, "hackernews:Eleven", None)["url"], Value::Null);
}

#[test]
fn it_is_not_asked_while_every_source_is_off_and_its_address_needs_no_scheme() {
    let (app, server) = (app_at(NOON), serve(&[(NOON - HOUR, "Eleven")], |_, _| {}));
    let source = Server::new(healthy);
    app.call("street.setArchive", json!(server.url.strip_prefix("http://")));
    let app = app.restart();
    app.call("street.retry", Value::Null);
    app.street_status();
    assert_eq!(server.take_paths(), [""; 0]);

    let archive = app.set_source("hackernews", &source, true)["archive"].take();
    assert_eq!((&archive["hours"], &archive["fault"]), (&json!(1), &Value::Null));
    server.take_paths();
    app.set_source("hackernews", &source, false);
    app.street_at(NOON + HOUR);
    assert_eq!(server.take_paths(), [""; 0]);
}

#[test]
fn its_moments_say_whose_they_are_and_add_nothing_to_the_apps_own() {
    let server = serve(&[(NOON - HOUR, "Eleven"), (NOON, "Theirs")], |_, _| {});
    let (app, source) = (app_at(NOON), Server::new(healthy));
    app.set_source("wikipedia", &source, true);
    app.set_source("hackernews", &Server::always(Reply::status(500)), true);
    let status = choose(&app, &server);
    assert_eq!(status["spans"], json!([[NOON - HOUR, NOON - HOUR], [NOON, NOON]]));
    assert_eq!(status["archived"], json!([[NOON - HOUR, NOON - HOUR]]));

    let archived = |at| app.street_show(Some(at))["content"]["archived"] == true;
    assert_eq!([NOON - HOUR, NOON].map(archived), [true, false]);
    assert_eq!(details(&app, "hackernews:Eleven", Some(NOON - HOUR))["heard"]["archived"], true);
    assert_eq!(app.street_titles(Some(NOON)), ["Mona Lisa", "Star Trek: Voyager"]);

    let other = app_at(NOON);
    other.import("backup", back_up(&app)).unwrap();
    assert_eq!(other.set_source("hackernews", &source, true)["archived"], status["archived"]);
}

#[test]
fn it_shows_only_the_players_sources_language_country_server_and_feed() {
    use TrendSource::*;
    let source = Server::new(healthy);
    let region = |kind, region: &str| TrendSettings { region: region.into(), ..settings(kind, &source) };
    let url = |kind, url: String| TrendSettings { url, ..TrendSettings::new(kind) };
    let elsewhere = |kind| url(kind, source.url.replace("127.0.0.1", "localhost"));
    // The last value says whether the archive names its channel. Those of the first release do not.
    for (theirs, id, other, is_named) in [
        (settings(HackerNews, &source), "1", settings(Feed, &source), true),
        (region(Wikipedia, "ja"), "ja:1", region(Wikipedia, ""), true),
        (region(Wikipedia, "ja"), "ja:1", region(Wikipedia, "de"), false),
        (region(Google, "jp"), "JP:1", region(Google, ""), false),
        (settings(Mastodon, &source), "#1", elsewhere(Mastodon), true),
        (url(Feed, format!("{}/?key=secret", source.url)), "1", settings(Feed, &source), true),
    ] {
        let folder = TempDir::new().unwrap();
        let settings = Vec::from_iter(is_named.then(|| theirs.clone()));
        let [recorded] = ranking(id);
        let mut archive = Archive::open(folder.path()).unwrap().with_settings(settings);
        archive.record(NOON - HOUR, &[Ranking { source: theirs.source, ..recorded }]).unwrap();
        let server = publish(folder, |_, document| assert!(!document.to_string().contains("secret")));

        let app = app_at(NOON);
        let tune = |settings: &TrendSettings, on| {
            app.call("street.setSource", json!({ "settings": settings, "on": on }));
            app.street_status()["archived"].as_array().unwrap().len()
        };
        choose(&app, &server);
        assert_eq!(tune(&other, true), 0, "{other:?}");
        assert!(!app.street_titles(Some(NOON - HOUR)).contains(&id.to_owned()), "{other:?}");
        assert_eq!(tune(&theirs, true), 1, "{theirs:?}");
        assert_eq!(app.street_titles(Some(NOON - HOUR)), [id]);
        assert_eq!(tune(&theirs, false), 0, "{theirs:?}");
    }
}

#[test]
fn an_hour_keeps_each_text_that_a_topic_had() {
    let folder = TempDir::new().unwrap();
    let mut archive = Archive::open(folder.path()).unwrap();
    let said = [(NOON - HOUR, "At first"), (NOON - MINUTE, "Later")];
    for (at, text) in said {
        let mut rankings = ranking("Eleven");
        text.clone_into(&mut rankings[0].topics[0].detail.text);
        archive.record(at, &rankings).unwrap();
    }
    let (app, _source) = app_with_stories(&[(1, "Ours", 10)]);
    choose(&app, &publish(folder, |_, _| {}));
    for (at, text) in said {
        assert_eq!(details(&app, "hackernews:Eleven", Some(at))["text"], text);
    }
}
