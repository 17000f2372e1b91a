//! One module a service. Each knows its routes, its paging and the quirks of its answers.

mod feed;
mod google;
mod hacker_news;
mod mastodon;
mod settings;
mod wikipedia;

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

pub use settings::{TrendSettings, TrendSource};

use crate::http::{Http, Validators};
use crate::{TOP, Topic, TrendError, TrendFault, text};

/// How many comments or posts a topic's panel quotes.
const MOST_COMMENTS: usize = 3;

/// What a source may use in one poll.
pub(crate) struct PollContext<'a> {
    pub settings: &'a TrendSettings,
    pub http: Http<'a>,
    pub now: i64,
    /// The last good answer from the same address.
    pub previous: &'a [Topic],
    pub validators: &'a Validators,
}

/// What a poll brought.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Fetched {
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
pub(crate) fn fetch(poll: &PollContext) -> Result<Fetched, TrendError> {
    let mut fetched = match poll.settings.source {
        TrendSource::HackerNews => hacker_news::fetch(poll)?.into(),
        TrendSource::Mastodon => mastodon::fetch(poll)?,
        TrendSource::Wikipedia => wikipedia::fetch(poll)?.into(),
        TrendSource::Google => google::fetch(poll)?.into(),
        TrendSource::Feed => feed::fetch(poll)?,
    };
    let mut seen = HashSet::new();
    let tidy = fetched.topics.into_iter().filter_map(Topic::tidied);
    fetched.topics = tidy.filter(|topic| seen.insert(topic.id.clone())).take(TOP).collect();
    if fetched.topics.is_empty() { Err(TrendFault::Empty.into()) } else { Ok(fetched) }
}

/// A few comments or posts about a topic, from the sources that have them.
pub(crate) fn comments(settings: &TrendSettings, http: &Http, id: &str) -> Result<Vec<String>, TrendError> {
    let html = match settings.source {
        TrendSource::HackerNews => hacker_news::comments(settings, http, id)?,
        TrendSource::Mastodon => mastodon::posts(settings, http, id)?,
        TrendSource::Wikipedia | TrendSource::Google | TrendSource::Feed => Vec::new(),
    };
    let plain = html.iter().map(|html| text::paragraphs(&text::from_html(html), 400));
    Ok(plain.filter(|comment| !comment.is_empty()).take(MOST_COMMENTS).collect())
}
