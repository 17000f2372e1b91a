//! Each service's routes, paging and quirks.

use caper_tests::trends::{DAY, HOUR, MINUTE, NOON, Reply, Server, front_page, healthy};
use caper_trends::{SourceState, TrendSettings, TrendSource, TrendSource::*};
use serde_json::json;

use super::{app_at, poll, settings, source_state, titles, topics};

#[test]
fn no_source_is_asked_until_it_is_turned_on() {
    let (app, server) = (app_at(NOON), Server::new(healthy));
    assert!(app.street_status()["sources"].as_array().unwrap().iter().all(|source| source["on"] == false));
    for source in TrendSource::ALL {
        app.set_source(source.name(), &server, false);
    }
    assert_eq!(app.street_at(NOON + HOUR)["spans"], json!([]));
    assert_eq!(server.take_paths(), [""; 0]);

    app.set_source("feed", &server, true);
    assert_eq!(server.take_paths(), ["/"]);
    app.set_source("feed", &server, false);
    app.street_at(NOON + DAY);
    assert_eq!(server.take_paths(), [""; 0]);
}

#[test]
fn each_source_keeps_its_own_rate_and_names_itself() {
    for (source, minutes) in [(HackerNews, 1), (Mastodon, 5), (Wikipedia, 60), (Google, 10), (Feed, 15)] {
        let server = Server::new(healthy);
        let mut polled =
            SourceState::new(TrendSettings { contact: "me@example.org".into(), ..settings(source, &server) });
        assert_eq!(poll(&mut polled, NOON).len(), 2, "{source}");
        assert!(!polled.is_due(NOON + minutes * MINUTE - 1) && polled.is_due(NOON + minutes * MINUTE));
        for request in server.take_requests() {
            let agent = request.header("user-agent").unwrap();
            assert!(agent.starts_with("Caper/") && agent.ends_with(" (me@example.org)"), "{agent}");
        }
    }
}

#[test]
fn a_base_url_may_be_typed_with_a_slash_or_with_the_route() {
    let server = Server::new(healthy);
    for ending in ["/", "/v0", "/v0/", "/v0/topstories.json?print=pretty", " \n"] {
        let typed =
            TrendSettings { url: format!(" {}{ending}", server.url), ..TrendSettings::new(HackerNews) };
        assert_eq!(poll(&mut SourceState::new(typed.checked().unwrap()), NOON).len(), 2, "{ending}");
    }
}

#[test]
fn settings_that_cannot_work_are_refused_by_name() {
    let (app, server) = (app_at(NOON), Server::new(healthy));
    let url = &server.url;
    for (settings, cause) in [
        (json!({ "source": "feed" }), "needs its URL"),
        (json!({ "source": "feed", "url": url.replace("http", "ftp") }), "not an http or https address"),
        (json!({ "source": "wikipedia", "url": url, "region": "en/../x" }), "language"),
        (json!({ "source": "google", "url": url, "region": "US&x=1" }), "country"),
        (json!({ "source": "mastodon", "url": url, "contact": "me\r\nX-Extra: 1" }), "one line"),
    ] {
        let failure = app.fail("street.setSource", json!({ "settings": settings, "on": true }));
        assert!(failure.message.contains(cause), "{failure}");
    }
    app.street_status();
    assert_eq!(server.take_paths(), [""; 0]);
}

#[test]
fn hacker_news_gives_fifty_stories_for_fifty_one_requests() {
    let stories: Vec<_> = (1..=500).map(|id| (id, format!("Story {id}"), 600 - id as u32)).collect();
    let server = Server::new(front_page(&stories));
    let ids: Vec<u64> = topics(HackerNews, &server).iter().map(|topic| topic.id.parse().unwrap()).collect();
    assert_eq!(ids, Vec::from_iter(1..=50));
    assert_eq!(server.take_paths().len(), 51);
}

#[test]
fn a_null_item_keeps_its_last_state_and_a_dead_one_goes() {
    let server = Server::new(front_page(&[(1, "One", 10), (2, "Two", 20), (3, "Three", 30)]));
    let mut polled = source_state(HackerNews, &server);
    poll(&mut polled, NOON);
    server.answer(|path| match path {
        "/v0/topstories.json" => Reply::ok("[1, 2, null, 3, 4, 5]"),
        "/v0/item/1.json" => {
            Reply::json(json!({ "id": 1, "title": "One, <i>edited</i> &amp; <dialog>", "url": "" }))
        }
        "/v0/item/3.json" => Reply::json(json!({ "id": 3, "title": "Three", "dead": true })),
        "/v0/item/5.json" => Reply::json(json!({ "id": 5 })),
        _ => Reply::ok("null"),
    });
    let topics = poll(&mut polled, NOON + MINUTE);
    assert_eq!(titles(&topics), ["One, edited & <dialog>", "Two"]);
    assert_eq!(topics[0].detail.url.as_deref(), Some("https://news.ycombinator.com/item?id=1"));
}

#[test]
fn heat_follows_a_story_up_and_down() {
    let server = Server::new(front_page(&[(1, "Fading", 200), (2, "Still", 100), (3, "Surging", 10)]));
    let mut polled = source_state(HackerNews, &server);
    poll(&mut polled, NOON);
    server.answer(front_page(&[(3, "Surging", 90), (2, "Still", 100), (1, "Fading", 200)]));
    let heat: Vec<_> = poll(&mut polled, NOON + 20 * MINUTE).iter().map(|topic| topic.heat).collect();
    assert!(heat[0] > 80 && heat[1] == 0 && heat[2] < -20, "{heat:?}");
}

#[test]
fn mastodon_adds_two_days_and_mixes_tags_with_links() {
    let topics = topics(Mastodon, &Server::new(healthy));
    assert_eq!(titles(&topics), ["#夜の美術館", "Vault found ajar"]);
    assert_eq!((topics[0].score, topics[1].score), (120, 405));
    assert!(topics[0].heat > 0 && topics[1].heat < 0);
    assert_eq!(topics[1].id, "https://example.org/vault");
}

#[test]
fn mastodon_is_paged_without_repeats_and_may_lack_links() {
    let server = Server::new(|path| match path.strip_prefix("/api/v1/trends/tags?limit=20&offset=") {
        Some(offset) => {
            // Each page starts with the last tag of the one before, in another case.
            let first = offset.parse::<u32>().unwrap() / 20 * 19;
            let name = |n| if n == first { format!("TAG{n}") } else { format!("tag{n}") };
            Reply::json((first..first + 20).map(|n| json!({ "name": name(n) })).collect())
        }
        None => Reply::status(404),
    });
    let ids: Vec<_> = topics(Mastodon, &server).into_iter().map(|topic| topic.id).collect();
    assert_eq!(ids, Vec::from_iter((0..50).map(|n| format!("#tag{n}"))));
    assert_eq!(server.take_paths().len(), 4);
}

#[test]
fn mastodon_is_left_alone_once_its_allowance_is_used() {
    let server = Server::new(|path| {
        healthy(path).with("X-RateLimit-Remaining", "0").with("X-RateLimit-Reset", "2026-03-14T12:20:00.000Z")
    });
    let mut polled = source_state(Mastodon, &server);
    poll(&mut polled, NOON);
    assert_eq!(server.take_paths().len(), 1);
    assert!(!polled.is_due(NOON + 19 * MINUTE) && polled.is_due(NOON + 20 * MINUTE));
}

#[test]
fn wikipedia_falls_back_a_day_and_links_to_the_chosen_language() {
    let server = Server::new(|path| if path.ends_with("/14") { Reply::ok("{}") } else { healthy(path) });
    let topics = poll(
        &mut SourceState::new(TrendSettings { region: "DE".into(), ..settings(Wikipedia, &server) }),
        NOON,
    );
    assert_eq!(
        server.take_paths(),
        ["14", "13"].map(|day| format!("/api/rest_v1/feed/featured/2026/03/{day}"))
    );
    assert_eq!(titles(&topics), ["Mona Lisa", "Star Trek: Voyager"]);
    assert_eq!(topics[0].detail.url.as_deref(), Some("https://de.wikipedia.org/wiki/Mona_Lisa"));
    assert!(topics[0].heat > 0 && topics[1].heat < 0);
}

#[test]
fn google_is_ranked_by_traffic_and_gathered_over_a_day() {
    let server = Server::new(healthy);
    let mut polled = SourceState::new(TrendSettings { region: "jp".into(), ..settings(Google, &server) });
    let topics = poll(&mut polled, NOON);
    assert_eq!(server.take_paths(), ["/trending/rss?geo=JP"]);
    assert_eq!((topics[0].id.as_str(), topics[0].score), ("JP:museum hours", 20_000));
    assert_eq!(topics[0].detail.url.as_deref(), Some("https://example.org/late?a=1&b=2"));

    let mut hear = |title: &str, date: &str| {
        let item =
            format!("<title>{title}</title><approx_traffic>2K+</approx_traffic><pubDate>{date}</pubDate>");
        server.answer(move |_| Reply::ok(format!("<rss><channel><item>{item}</item></channel></rss>")));
        poll(&mut polled, NOON + DAY)
    };
    assert_eq!(titles(&hear("dusk", "14 Mar 2026 11:00 -0700")), ["Museum Hours", "dusk", "crème brûlée"]);
    assert_eq!(titles(&hear("dawn", "15 Mar 2026 06:00 -0700")), ["dawn", "dusk"]);
}
