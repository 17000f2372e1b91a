//! What the tank holds, its two lists, and a topic's panel.

use std::collections::HashMap;

use caper_tests::{
    TestApp,
    trends::{DAY, MINUTE, NOON, Reply, Server, front_page, healthy},
};
use serde_json::{Value, json};

use super::{app_at, app_with_stories, details};

const THREE: [(u64, &str, u32); 3] = [(1, "One", 300), (2, "Two", 100), (3, "Three", 5)];

fn tick(app: &TestApp, touches: Value, settle: bool) -> Value {
    let size = json!({ "width": 1400, "height": 740 });
    app.call("street.tick", json!({ "size": size, "touches": touches, "steps": 6, "settle": settle }))
}

/// Each ball's radius once the tank is at rest, in the order of the ranking.
fn radii(app: &TestApp) -> Vec<u64> {
    let show = app.street_show(None);
    let numbers: Vec<u64> = serde_json::from_value(tick(app, json!([]), true)["balls"].take()).unwrap();
    let radii: HashMap<_, _> = numbers.chunks(5).map(|ball| (ball[0], ball[3])).collect();
    show["balls"].as_array().unwrap().iter().map(|ball| radii[&ball["ball"].as_u64().unwrap()]).collect()
}

fn mark(app: &TestApp, topic: &str, list: Option<&str>) {
    app.call("street.mark", json!({ "topic": topic, "list": list }));
}

fn list(app: &TestApp, list: &str) -> Value {
    app.call("street.list", json!({ "list": list, "limit": 10 }))
}

#[test]
fn a_more_popular_topic_is_larger_and_keeps_its_ball_when_retitled() {
    let (app, server) = app_with_stories(&THREE);
    assert!(radii(&app).is_sorted_by(|a, b| a > b));
    let before = app.street_show(None)["balls"].take();

    server.answer(front_page(&[(3, "Three, revised", 400), (4, "Four", 200), (1, "One", 30)]));
    app.street_at(NOON + MINUTE);
    let after = app.street_show(None)["balls"].take();
    assert_eq!((&after[0]["ball"], &after[2]["ball"]), (&before[2]["ball"], &before[0]["ball"]));
    assert_ne!(after[0]["edition"], before[2]["edition"]);
    assert_eq!(after[2]["edition"], before[0]["edition"]);
    assert!(radii(&app).is_sorted_by(|a, b| a > b));
}

#[test]
fn sources_take_turns() {
    let (app, server) = (app_at(NOON), Server::new(healthy));
    app.set_source("hackernews", &server, true);
    app.set_source("wikipedia", &server, true);
    assert_eq!(
        app.street_titles(None),
        ["Locks & keys", "Mona Lisa", "The <dialog> element", "Star Trek: Voyager"]
    );
}

#[test]
fn every_reply_for_fifty_balls_is_under_8_kib() {
    let stories: Vec<_> = (1..=50).map(|id| (40_000_000 + id, "語".repeat(300), u32::MAX)).collect();
    let (app, _server) = app_with_stories(&stories);
    let small = |reply: Value| {
        assert!(reply.to_string().len() < 8192, "{} bytes", reply.to_string().len());
        reply
    };
    let show = small(app.call("street.show", Value::Null));
    let mut unnamed: Vec<_> = show["balls"].as_array().unwrap().iter().map(|ball| &ball["ball"]).collect();
    while !unnamed.is_empty() {
        let named = small(app.call("street.labels", json!(unnamed))).as_array().unwrap().len();
        assert!(named > 0);
        unnamed.drain(..named);
    }
    assert_eq!(small(tick(&app, json!([]), true))["balls"].as_array().unwrap().len(), 50 * 5);
    small(app.street_status());
}

#[test]
fn a_ball_tossed_into_a_bin_joins_its_list_and_can_be_taken_back() {
    for (index, name) in ["follow", "ignore"].into_iter().enumerate() {
        let (app, _server) = app_with_stories(&THREE);
        let ball = app.street_show(None)["balls"][1]["ball"].take();
        let bin = tick(&app, json!([]), true)["bins"][index].take();
        for _ in 0..20 {
            tick(&app, json!([{ "type": "hold", "ball": ball, "x": bin["x"], "y": bin["y"] }]), false);
        }
        let frame = tick(&app, json!([{ "type": "toss", "ball": ball, "vx": 0, "vy": 0 }]), false);
        assert_eq!(frame["caught"], json!([{ "ball": ball, "bin": name }]));
        assert_eq!(list(&app, name)["stories"][0]["topic"], "hackernews:2");
        assert_eq!(app.street_titles(None), ["One", "Three"]);

        mark(&app, "hackernews:2", None);
        assert_eq!((radii(&app).len(), &list(&app, name)["total"]), (3, &json!(0)));
    }
}

#[test]
fn an_ignored_topic_stays_out_under_a_new_title_after_a_restart_and_in_the_past() {
    let (app, server) = app_with_stories(&THREE);
    mark(&app, "hackernews:1", Some("ignore"));
    let app = app.restart();
    server.answer(front_page(&[(1, "One, in disguise", 300), (9, "One", 10)]));
    app.street_at(NOON + MINUTE);
    assert_eq!(app.street_titles(None), ["One"]);
    assert_eq!(app.street_titles(Some(NOON)), ["Two", "Three"]);
    assert_eq!(list(&app, "ignore")["stories"][0]["title"], "One, in disguise");
}

#[test]
fn a_followed_topic_shows_its_movement_and_outlives_the_timeline() {
    let (app, server) = app_with_stories(&THREE);
    mark(&app, "hackernews:3", Some("follow"));
    server.answer(front_page(&[(3, "Three", 500), (1, "One", 300)]));
    app.street_at(NOON + MINUTE);
    let followed = list(&app, "follow")["stories"][0].take();
    assert_eq!((&followed["standing"]["rank"], &followed["standing"]["climb"]), (&json!(1), &json!(2)));
    assert_eq!(followed["chart"]["points"], json!([[NOON, 5], [NOON + MINUTE, 500]]));

    server.answer(front_page(&[(1, "One", 300)]));
    app.street_at(NOON + 3 * DAY);
    mark(&app, "hackernews:3", None);
    mark(&app, "hackernews:3", Some("follow"));
    let followed = list(&app, "follow")["stories"][0].take();
    assert_eq!((&followed["title"], &followed["standing"]), (&json!("Three"), &Value::Null));
}

#[test]
fn a_panel_has_text_and_comments_and_opens_only_web_links() {
    let (app, server) = app_with_stories(&THREE);
    let item = |item: Value| Reply::json(item);
    server.answer(move |path| match path {
        "/v0/topstories.json" => Reply::ok("[1]"),
        "/v0/item/1.json" => {
            item(json!({ "title": "Ask", "text": "A<p>B", "url": "https://example.org/a", "kids": [7, 8] }))
        }
        "/v0/item/7.json" => item(json!({ "text": "It&#x27;s <a href=\"x\">fine</a>" })),
        _ => item(json!({ "text": "Gone", "dead": true })),
    });
    app.street_at(NOON + MINUTE);
    let told = details(&app, "hackernews:1", None);
    assert_eq!((&told["text"], &told["byline"]), (&json!("A\nB"), &json!("example.org")));
    assert_eq!(app.call("street.comments", json!("hackernews:1")), json!(["It's fine"]));
    app.call("street.openLink", json!("hackernews:1"));

    let feed = "<rss version=\"2.0\"><channel><item><guid>x</guid><title>X</title><link>file:///x</link></item></channel></rss>";
    app.set_source("feed", &Server::always(Reply::ok(feed)), true);
    assert!(app.fail("street.openLink", json!("feed:x")).message.contains("http or https"));
    app.fail("street.openLink", json!("https://example.org/b"));
    assert_eq!(app.host.state().opened, ["https://example.org/a"]);
}

#[test]
fn a_tag_stays_one_segment_of_the_address_of_its_posts() {
    let server = Server::new(|path| match path {
        _ if path.contains("/trends/tags") => Reply::json(json!([{ "name": "../a?b" }])),
        _ if path.contains("/trends/") => Reply::ok("[]"),
        _ => Reply::json(
            json!([{ "content": "Hidden", "sensitive": true }, null, { "content": "<p>Hello</p>" }]),
        ),
    });
    let app = app_at(NOON);
    app.set_source("mastodon", &server, true);
    assert_eq!(app.call("street.comments", json!("mastodon:#../a?b")), json!(["Hello"]));
    assert_eq!(server.take_paths().last().unwrap(), "/api/v1/timelines/tag/..%2Fa%3Fb?limit=6");
}
