//! Good answers in the shape of each service's own.

use std::fs;

use serde_json::{Value, json};

use super::{DAY, NOON, Reply};
use crate::fixture;

/// Hacker News with these stories, each an id, a title and its points, best first.
pub fn front_page<T: ToString>(stories: &[(u64, T, u32)]) -> impl Fn(&str) -> Reply + Send + Sync + use<T> {
    let item = |(id, title, score): &(u64, T, u32)| json!({ "id": id, "title": title.to_string(), "score": score, "url": format!("https://example.org/{id}") });
    let items: Vec<_> = stories.iter().map(item).collect();
    move |path| match path {
        "/v0/topstories.json" => Reply::json(items.iter().map(|item| item["id"].clone()).collect()),
        _ => Reply::json(json!(items.iter().find(|item| path == format!("/v0/item/{}.json", item["id"])))),
    }
}

/// All five sources at once, with two topics each. The feed is at the root.
pub fn healthy(path: &str) -> Reply {
    let file = |name: &str| Reply::ok(fs::read(fixture("street").join(name)).unwrap());
    match path.split('?').next().unwrap_or_default() {
        "/" => file("rss.xml"),
        "/trending/rss" => file("google.xml"),
        "/api/v1/trends/tags" => Reply::json(json!([{ "name": "夜の美術館", "history": history(90, 30) }])),
        "/api/v1/trends/links" => Reply::json(json!([{
            "url": "https://example.org/vault", "title": "Vault found ajar", "description": "Nothing was taken.",
            "provider_name": "The Lantern", "html": "<iframe></iframe>", "history": history(5, 400),
        }])),
        path if path.starts_with("/api/rest_v1/feed/featured/") => {
            Reply::json(json!({ "mostread": { "articles": [
            article("Mona_Lisa", 1000, 9000), article("Star_Trek:_Voyager", 8000, 4000),
        ] } }))
        }
        path => front_page(&[(1, "Locks &amp; keys", 120), (2, "The <dialog> element", 40)])(path),
    }
}

fn history(today: u32, yesterday: u32) -> Value {
    let day = |back: i64, people: u32| {
        let midnight = (NOON / DAY - back) * DAY / 1000;
        json!({ "day": midnight.to_string(), "uses": "999", "accounts": people.to_string() })
    };
    json!([day(0, today), day(1, yesterday), day(2, 7)])
}

fn article(name: &str, before: u32, views: u32) -> Value {
    json!({
        "titles": { "canonical": name }, "displaytitle": "<i>Markup</i>", "views": views, "extract": "An extract.",
        "view_history": [{ "date": "2026-03-12Z", "views": before }, { "date": "2026-03-13Z", "views": views }],
    })
}
