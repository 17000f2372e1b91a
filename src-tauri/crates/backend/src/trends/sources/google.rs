//! Google Trends: an RSS feed of the ten newest searches, gathered over many polls.
//!
//! feed-rs drops the elements that hold the traffic and the headlines, so this reads the XML itself.

use std::cmp::Reverse;
use std::collections::HashSet;

use quick_xml::events::Event;
use roxmltree::{Document, Node};

use super::Ask;
use crate::trends::{Base, DAY, Detail, HOUR, TOP, Topic, TrendFault, heat, text};

const DEEPEST: usize = 32;

pub fn fetch(ask: &Ask) -> Result<Vec<Topic>, TrendFault> {
    let address = ask.settings.address()?;
    let in_address = address.query_pairs().find(|(name, _)| name == "geo").map(|(_, geo)| geo.into_owned());
    let chosen = Some(ask.settings.region.clone()).filter(|region| !region.is_empty());
    let country = chosen.or(in_address).unwrap_or_else(|| "US".to_owned()).to_uppercase();
    let is_whole = address.path().ends_with(".xml");
    let mut url =
        if is_whole { address } else { Base::new(address, &["/trending/rss"]).at(&["trending", "rss"]) };
    url.query_pairs_mut().clear().append_pair("geo", &country);

    let answer = ask.http.get(url)?;
    let (xml, _, is_garbled) = encoding_rs::UTF_8.decode(&answer.body);
    if is_garbled {
        return Err(answer.unreadable("it is not UTF-8"));
    }
    if is_too_deep(&xml) {
        return Err(answer.unreadable(format!("its elements are nested more than {DEEPEST} deep")));
    }
    let document = Document::parse(xml.trim_start()).map_err(|error| answer.unreadable(error))?;
    let channel =
        child(document.root_element(), "channel").ok_or_else(|| answer.unreadable("no RSS channel"))?;
    let mut topics: Vec<_> =
        children(channel, "item").filter_map(|item| topic(item, &country, ask.now)).collect();
    let newest = topics.iter().filter_map(|topic| topic.detail.published).max().ok_or(TrendFault::Empty)?;

    let listed: HashSet<_> = topics.iter().map(|topic| topic.id.clone()).collect();
    let age = |topic: &Topic| newest - topic.detail.published.unwrap_or(newest);
    topics.extend(ask.previous.iter().filter(|old| !listed.contains(&old.id) && age(old) < DAY).cloned());
    // The newest are kept first, or yesterday's giants would shut out every new search.
    topics.sort_by_key(age);
    topics.truncate(TOP);
    topics.sort_by_key(|topic| Reverse(topic.score));
    for topic in &mut topics {
        topic.heat = heat::of_age(age(topic), HOUR);
    }
    Ok(topics)
}

/// roxmltree recurses without a limit, and a stack overflow would end the app.
fn is_too_deep(xml: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(xml);
    let mut depth = 0;
    while depth <= DEEPEST {
        match reader.read_event() {
            Ok(Event::Start(_)) => depth += 1,
            Ok(Event::End(_)) => depth -= 1,
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
    true
}

fn topic(item: Node, country: &str, now: i64) -> Option<Topic> {
    let title = text_of(item, "title")?;
    let news: Vec<_> = children(item, "news_item").collect();
    let headline = |news: &Node| {
        let title = text::from_html_title(text_of(*news, "news_item_title")?);
        Some(text_of(*news, "news_item_source").map_or(title.clone(), |source| format!("{title} ({source})")))
    };
    // Some links are escaped twice.
    let link = |news: &Node| text::web_link(&text_of(*news, "news_item_url")?.replace("&amp;", "&"));
    let published = text_of(item, "pubDate").and_then(|date| jiff::fmt::rfc2822::parse(date).ok());
    Some(Topic {
        id: format!("{country}:{}", title.to_lowercase()),
        title: title.to_owned(),
        score: text_of(item, "approx_traffic").map_or(0, traffic),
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

fn children<'a, 'xml>(parent: Node<'a, 'xml>, name: &'static str) -> impl Iterator<Item = Node<'a, 'xml>> {
    parent.children().filter(move |node| node.tag_name().name() == name)
}

fn child<'a, 'xml>(parent: Node<'a, 'xml>, name: &'static str) -> Option<Node<'a, 'xml>> {
    children(parent, name).next()
}

fn text_of<'a>(parent: Node<'a, '_>, name: &'static str) -> Option<&'a str> {
    Some(child(parent, name)?.text()?.trim()).filter(|text| !text.is_empty())
}
