//! One module a service. Each knows its routes, its paging and the quirks of its answers.

mod feed;
mod google;
mod hacker_news;
mod mastodon;
mod wikipedia;

use std::collections::HashSet;

use super::http::{Http, Validators};
use super::{TOP, Topic, TrendFault, TrendSettings, TrendSource, text};

/// How many comments or posts a topic's panel quotes.
const VOICES: usize = 3;

/// What a source may use in one poll.
pub(super) struct Ask<'a> {
    pub settings: &'a TrendSettings,
    pub http: Http,
    pub now: i64,
    /// The last good answer from the same address.
    pub previous: &'a [Topic],
    pub validators: &'a Validators,
}

/// What a poll brought.
#[derive(Default)]
pub(super) struct Fetched {
    pub topics: Vec<Topic>,
    pub validators: Validators,
    /// How long the server wants to be left alone, although it answered.
    pub pause: Option<i64>,
}

impl From<Vec<Topic>> for Fetched {
    fn from(topics: Vec<Topic>) -> Self {
        Self { topics, ..Self::default() }
    }
}

/// The source's top topics, best first. There is at least one.
pub(super) fn fetch(ask: &Ask) -> Result<Fetched, TrendFault> {
    let mut fetched = match ask.settings.source {
        TrendSource::HackerNews => hacker_news::fetch(ask)?.into(),
        TrendSource::Mastodon => mastodon::fetch(ask)?,
        TrendSource::Wikipedia => wikipedia::fetch(ask)?.into(),
        TrendSource::Google => google::fetch(ask)?.into(),
        TrendSource::Feed => feed::fetch(ask)?,
    };
    let mut seen = HashSet::new();
    let tidy = fetched.topics.into_iter().filter_map(Topic::tidied);
    fetched.topics = tidy.filter(|topic| seen.insert(topic.id.clone())).take(TOP).collect();
    if fetched.topics.is_empty() { Err(TrendFault::Empty) } else { Ok(fetched) }
}

/// A few comments or posts about a topic, from the sources that have them.
pub(super) fn voices(settings: &TrendSettings, http: &Http, id: &str) -> Result<Vec<String>, TrendFault> {
    let html = match settings.source {
        TrendSource::HackerNews => hacker_news::comments(settings, http, id)?,
        TrendSource::Mastodon => mastodon::posts(settings, http, id)?,
        TrendSource::Wikipedia | TrendSource::Google | TrendSource::Feed => Vec::new(),
    };
    let plain = html.iter().map(|html| text::paragraphs(&text::from_html(html), 400));
    Ok(plain.filter(|voice| !voice.is_empty()).take(VOICES).collect())
}
