//! Google Trends: an RSS feed of the ten newest searches, gathered over many polls.
//!
//! feed-rs drops the elements that hold the traffic and the headlines, so this reads the XML itself.

use std::cmp::Reverse;
use std::collections::HashSet;

use caper_messages::msg;
use scraper::ElementRef;

use super::PollContext;
use crate::{Base, DAY, Detail, HOUR, TOP, Topic, TrendError, TrendFault, dates::Dates, heat, markup, text};

pub fn fetch(poll: &PollContext) -> Result<Vec<Topic>, TrendError> {
    let (address, country) = (poll.settings.address()?, poll.settings.country());
    let is_whole = address.path().ends_with(".xml");
    let mut url =
        if is_whole { address } else { Base::new(address, &["/trending/rss"]).at(&["trending", "rss"]) };
    url.query_pairs_mut().clear().append_pair("geo", &country);

    let answer = poll.http.get(url)?;
    let document = markup::xml(&answer)?;
    let channel = markup::root(&document).and_then(|rss| children(rss, "channel").next());
    let channel = channel.ok_or_else(|| answer.unreadable(msg!("trends-unreadable-no-channel")))?;
    let mut topics: Vec<_> =
        children(channel, "item").filter_map(|item| topic(item, &country, poll.now)).collect();
    let dates = Dates::new(topics.iter().filter_map(|topic| topic.detail.published), poll.now);
    for published in topics.iter_mut().filter_map(|topic| topic.detail.published.as_mut()) {
        *published = dates.believe(*published).unwrap_or(poll.now);
    }
    let newest = topics.iter().filter_map(|topic| topic.detail.published).max().ok_or(TrendFault::Empty)?;

    let listed: HashSet<_> = topics.iter().map(|topic| topic.id.clone()).collect();
    let age = |topic: &Topic| newest - topic.detail.published.unwrap_or(newest);
    topics.extend(poll.previous.iter().filter(|old| !listed.contains(&old.id) && age(old) < DAY).cloned());
    // The newest are kept first, or yesterday's giants would shut out every new search.
    topics.sort_by_key(age);
    topics.truncate(TOP);
    topics.sort_by_key(|topic| Reverse(topic.score));
    for topic in &mut topics {
        topic.heat = heat::of_age(age(topic), HOUR);
    }
    Ok(topics)
}

fn topic(item: ElementRef, country: &str, now: i64) -> Option<Topic> {
    let title = text_of(item, "title")?;
    let news: Vec<_> = children(item, "news_item").collect();
    let headline = |news: &ElementRef| {
        let title = text::from_html_title(&text_of(*news, "news_item_title")?);
        Some(text_of(*news, "news_item_source").map_or(title.clone(), |source| format!("{title} ({source})")))
    };
    // Some links are escaped twice.
    let link = |news: &ElementRef| text::web_link(&text_of(*news, "news_item_url")?.replace("&amp;", "&"));
    let published = text_of(item, "pubDate").and_then(|date| jiff::fmt::rfc2822::parse(&date).ok());
    Some(Topic {
        id: format!("{country}:{}", title.to_lowercase()),
        title,
        score: text_of(item, "approx_traffic").map_or(0, |bucket| traffic(&bucket)),
        heat: 0,
        detail: Detail {
            text: news.iter().filter_map(headline).collect::<Vec<_>>().join("\n"),
            byline: String::new(),
            url: news.iter().find_map(link),
            published: Some(published.map_or(now, |date| date.timestamp().as_millisecond())),
            days: Vec::new(),
        },
    })
}

/// Reads a bucket such as `200+`, `20,000+` or `2M+`.
fn traffic(bucket: &str) -> u32 {
    let digits: String = bucket.chars().filter(char::is_ascii_digit).collect();
    let unit = match bucket.trim_end_matches(['+', ' ']).chars().last() {
        Some('K' | 'k') => 1000,
        Some('M' | 'm') => 1_000_000,
        _ => 1,
    };
    digits.parse::<u32>().unwrap_or(0).saturating_mul(unit)
}

fn children<'a>(parent: ElementRef<'a>, name: &'static str) -> impl Iterator<Item = ElementRef<'a>> {
    parent.child_elements().filter(move |child| child.value().name() == name)
}

fn text_of(parent: ElementRef, name: &'static str) -> Option<String> {
    let text = markup::words(children(parent, name).next()?);
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
