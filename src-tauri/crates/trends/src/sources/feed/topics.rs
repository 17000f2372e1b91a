//! Turns a feed's entries into topics. A feed has no measure of popularity, so newer counts as bigger.

use std::cmp::Reverse;
use std::collections::HashMap;

use feed_rs::model::{Entry, Feed, FeedType, Text};
use url::Url;

use crate::{DAY, Detail, HOUR, TOP, Topic, dates::Dates, heat, text};

/// The newest entries first. A feed with no title is credited to the site of its `address`.
pub fn of(feed: &Feed, address: &Url, now: i64) -> Vec<Topic> {
    // Atom says whether a text is HTML. In RSS any may be.
    let is_plain = |text: &Text| feed.feed_type == FeedType::Atom && text.content_type.subty() == "plain";
    let title = |title: &Text| {
        if is_plain(title) { title.content.clone() } else { text::from_html_title(&title.content) }
    };
    let byline = feed.title.as_ref().map_or_else(|| text::site(address.as_str()), title);
    let mut uses_of_id = HashMap::new();
    for entry in &feed.entries {
        *uses_of_id.entry(entry.id.as_str()).or_insert(0) += 1;
    }
    let dates = Dates::new(feed.entries.iter().filter_map(published), now);
    let date = |entry: &Entry| dates.believe(published(entry)?);
    let mut entries: Vec<_> = feed.entries.iter().collect();
    entries.sort_by_key(|entry| Reverse(date(entry)));
    let newest = entries.first().and_then(|entry| date(entry));

    let topic = |(place, entry): (usize, &Entry)| {
        let summary = match &entry.summary {
            Some(summary) if is_plain(summary) => summary.content.clone(),
            Some(summary) => text::from_html(&summary.content),
            None => text::from_html(
                entry.content.as_ref().and_then(|all| all.body.as_deref()).unwrap_or_default(),
            ),
        };
        let title = entry.title.as_ref().map(title).filter(|title| !title.trim().is_empty());
        let title = title.unwrap_or_else(|| text::line(&summary, 80));
        let pages =
            entry.links.iter().filter(|link| link.rel.as_deref().is_none_or(|rel| rel == "alternate"));
        let url = pages.filter_map(|link| text::web_link(&link.href)).next();
        let id = match (entry.id.as_str(), &url) {
            ("", Some(url)) if is_only_link(&feed.entries, entry) => url.clone(),
            (id, _) if !id.is_empty() && uses_of_id[id] == 1 => id.to_owned(),
            _ => {
                format!("{} {}", url.as_deref().unwrap_or_default(), text::line(&title, 80)).trim().to_owned()
            }
        };
        let age = newest.zip(date(entry)).map_or(place as i64 * 3 * HOUR, |(newest, own)| newest - own);
        let detail = Detail {
            text: summary,
            byline: byline.clone(),
            url,
            published: published(entry),
            days: Vec::new(),
        };
        Topic { id, title, score: freshness(age), heat: heat::of_age(age, 12 * HOUR), detail }
    };
    // Twice the top, since entries with nothing to show are dropped later.
    entries.into_iter().take(2 * TOP).enumerate().map(topic).collect()
}

fn published(entry: &Entry) -> Option<i64> {
    entry.published.or(entry.updated).map(|date| date.timestamp_millis())
}

/// Some feeds give every entry the site's own address.
fn is_only_link(entries: &[Entry], entry: &Entry) -> bool {
    entries.iter().filter(|other| other.links == entry.links).count() == 1
}

/// 100 for the newest entry, 50 for one that is a day older, 33 for two days, and so on.
fn freshness(age: i64) -> u32 {
    (100 * DAY / (DAY + age)).max(1) as u32
}
