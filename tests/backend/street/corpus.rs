//! Recorded answers of the real services, served from loopback.

use std::{collections::HashSet, fs};

use caper_tests::{
    corpus,
    trends::{Reply, Server, front_page},
};
use caper_trends::{Topic, TrendSource, TrendSource::*};
use serde_json::Value;

use super::{app_at, topics};

/// 12 November 2020 at 00:00 UTC.
const RECORDED_DAY: i64 = 1_605_139_200_000;

fn replay(source: TrendSource, file_for: impl Fn(&str) -> String + Send + Sync + 'static) -> Vec<Topic> {
    let file = move |path: &str| fs::read(corpus("trends").join(file_for(path)));
    topics(source, &Server::new(move |path| file(path).map_or(Reply::status(404), Reply::ok)))
}

#[test]
#[ignore = "needs CAPER_CORPUS"]
fn every_recording_is_read() {
    let whole = |source, file: &'static str| replay(source, move |_| file.to_owned());
    let mastodon =
        |path: &str| format!("mastodon/trends_{}.json", if path.contains("tags") { "tags" } else { "links" });
    for (topics, count) in [
        (replay(HackerNews, |path| path.replace("/v0", "hackernews").replace("item/", "item_")), 10..=10),
        (replay(Mastodon, mastodon), 20..=20),
        (whole(Wikipedia, "wikipedia/featured_feed.json"), 37..=37),
        (whole(Google, "google/trending_us.xml"), 10..=10),
        (whole(Feed, "feeds/atom_example_6.xml"), 1..=50),
        (whole(Feed, "feeds/rss_2.0_spiegel.xml"), 1..=50),
    ] {
        assert!(count.contains(&topics.len()), "{} like {:?}", topics.len(), topics[0]);
        for topic in topics {
            assert!(topic.score > 0 && topic.detail.url.is_some(), "{topic:?}");
            assert!(
                !format!("{topic:?}").contains("&amp;") && !topic.detail.text.contains("</"),
                "{topic:?}"
            );
        }
    }
}

#[test]
#[ignore = "needs CAPER_CORPUS"]
fn a_recorded_day_of_front_pages_comes_back_from_the_timeline() {
    let recording = fs::read_to_string(corpus("trends/hackernews/front_page_2020-11-12.jsonl")).unwrap();
    let story = |story: &Value| {
        let title = story["title"].as_str()?.to_owned();
        // The recording has no id for a job advert.
        let id: u64 = match story["link"].as_str() {
            Some(link) => link.rsplit('=').next()?.parse().ok()?,
            None => title.bytes().map(u64::from).sum(),
        };
        Some((id, title, story["upvotes"].as_u64().unwrap_or(0) as u32))
    };
    let page = |line: &str| {
        let page: Value = serde_json::from_str(line).unwrap();
        let clock = page["at"].as_str().unwrap()[11..19].split(':');
        let at =
            RECORDED_DAY + 1000 * clock.fold(0, |seconds, part| seconds * 60 + part.parse::<i64>().unwrap());
        (at, page["stories"].as_array().unwrap().iter().filter_map(story).collect::<Vec<_>>())
    };
    let pages: Vec<_> = recording.lines().map(page).collect();
    assert_eq!(pages.len(), 70);

    let (app, server) = (app_at(pages[0].0), Server::new(front_page(&pages[0].1)));
    app.set_source("hackernews", &server, true);
    for (at, stories) in &pages {
        server.answer(front_page(stories));
        app.street_at(*at);
    }

    let app = app.restart();
    let (mut keys, mut editions) = (HashSet::new(), HashSet::new());
    for (at, stories) in &pages {
        let show = app.street_show(Some(*at));
        assert_eq!(show["content"]["gap"], false);
        let balls = show["balls"].as_array().unwrap();
        assert_eq!(balls.len(), stories.len());
        for (ball, (id, title, points)) in balls.iter().zip(stories) {
            assert_eq!(ball["topic"], format!("hackernews:{id}"));
            assert_eq!(ball["title"], title.split_whitespace().collect::<Vec<_>>().join(" "));
            assert_eq!(ball["score"], *points);
            keys.insert(id);
            editions.insert((id, title));
        }
    }
    assert_eq!(keys.len(), 122);
    assert!(editions.len() >= 122 + 12);
}
