//! Mastodon: a server's trending tags and links, twenty a page.

use std::collections::HashSet;

use serde::Deserialize;

use super::{Fetched, MOST_COMMENTS, PollContext};
use crate::http::{Http, Lenient};
use crate::{Base, DAY, Detail, SECOND, TOP, Topic, TrendError, TrendSettings, heat, in_turns, text};

const PAGE: usize = 20;
/// Enough for the top 50 from a server that gives only its default of ten a page.
const MOST_PAGES: usize = 5;

/// A tag, which has a name, or a link, which has a title.
#[derive(Deserialize)]
struct Trend {
    name: Option<String>,
    title: Option<String>,
    url: Option<String>,
    description: Option<String>,
    provider_name: Option<String>,
    history: Option<Vec<Lenient<Day>>>,
}

#[derive(Deserialize)]
struct Day {
    day: Count,
    accounts: Count,
}

/// Mastodon writes numbers as strings, and some servers that imitate it do not.
#[derive(Deserialize)]
#[serde(untagged)]
enum Count {
    Text(String),
    Number(u32),
}

#[derive(Deserialize)]
struct Post {
    content: String,
    #[serde(default)]
    sensitive: bool,
}

pub fn fetch(poll: &PollContext) -> Result<Fetched, TrendError> {
    let base = base(poll.settings)?;
    let mut pause = None;
    let tags = list(poll, &base, "tags", &mut pause);
    let links = match &tags {
        Err(error) if !error.is_not_found() => return Err(error.clone()),
        _ => list(poll, &base, "links", &mut pause),
    };
    let lists = match (tags, links) {
        (Ok(tags), Ok(links)) => vec![tags, links],
        // Older servers have no trending links.
        (Ok(list), Err(error)) | (Err(error), Ok(list)) if error.is_not_found() => vec![list],
        (_, Err(error)) | (Err(error), _) => return Err(error),
    };
    Ok(Fetched { pause, ..in_turns(lists).into() })
}

pub fn posts(settings: &TrendSettings, http: &Http, id: &str) -> Result<Vec<String>, TrendError> {
    let base = base(settings)?;
    let mut url = match id.strip_prefix('#') {
        Some(tag) => base.at(&["api", "v1", "timelines", "tag", tag]),
        None => {
            let mut url = base.at(&["api", "v1", "timelines", "link"]);
            url.query_pairs_mut().append_pair("url", id);
            url
        }
    };
    url.query_pairs_mut().append_pair("limit", &(2 * MOST_COMMENTS).to_string());
    let posts: Vec<Lenient<Post>> = http.get(url)?.json()?;
    Ok(posts
        .into_iter()
        .filter_map(Lenient::good)
        .filter(|post| !post.sensitive)
        .map(|post| post.content)
        .collect())
}

fn base(settings: &TrendSettings) -> Result<Base, TrendError> {
    Ok(Base::new(settings.address()?, &["/api/v1/trends/tags", "/api/v1/trends/links", "/explore"]))
}

fn list(
    poll: &PollContext,
    base: &Base,
    kind: &str,
    pause: &mut Option<i64>,
) -> Result<Vec<Topic>, TrendError> {
    let (mut topics, mut seen, mut offset) = (Vec::new(), HashSet::new(), 0);
    for _ in 0..MOST_PAGES {
        if pause.is_some() {
            break;
        }
        let mut url = base.at(&["api", "v1", "trends", kind]);
        url.set_query(Some(&format!("limit={PAGE}&offset={offset}")));
        let answer = match poll.http.get(url) {
            Err(error) if error.is_not_found() && offset > 0 => break,
            answer => answer?,
        };
        *pause = poll.http.pause_after(&answer);
        let page: Vec<Lenient<Trend>> = answer.json()?;
        let has_more = page.len() >= PAGE || answer.has_next_page();
        offset += page.len();
        let before = topics.len();
        // The order can change between two pages, which repeats a trend.
        let trends = page.into_iter().filter_map(|trend| trend.good()?.into_topic(poll.now));
        topics.extend(trends.filter(|topic| seen.insert(topic.id.clone())).take(TOP));
        if !has_more || topics.len() == before || topics.len() >= TOP {
            break;
        }
    }
    Ok(topics)
}

impl Count {
    fn get(self) -> Option<u32> {
        match self {
            Self::Text(text) => text.trim().parse().ok(),
            Self::Number(number) => Some(number),
        }
    }
}

impl Trend {
    fn into_topic(self, now: i64) -> Option<Topic> {
        let read = |day: Day| Some((i64::from(day.day.get()?) * SECOND, day.accounts.get()?));
        let mut days: Vec<_> =
            self.history.into_iter().flatten().filter_map(|day| read(day.good()?)).collect();
        days.sort_unstable();
        let site = self.url.as_deref().map(text::site).unwrap_or_default();
        let (id, title) = match self.name {
            Some(name) if !name.is_empty() => (format!("#{}", name.to_lowercase()), format!("#{name}")),
            _ => (self.url.clone()?, self.title.filter(|title| !title.is_empty()).unwrap_or(site.clone())),
        };
        Some(Topic {
            id,
            title,
            // Today's count restarts at midnight UTC, so Mastodon itself adds two days together.
            score: days.iter().rev().take(2).fold(0, |sum: u32, (_, people)| sum.saturating_add(*people)),
            heat: heat_of(&days, now),
            detail: Detail {
                text: self.description.unwrap_or_default(),
                byline: self.provider_name.filter(|name| !name.is_empty()).unwrap_or(site),
                url: self.url,
                published: None,
                days,
            },
        })
    }
}

/// Compares today so far with the same share of yesterday.
fn heat_of(days: &[(i64, u32)], now: i64) -> i8 {
    let [.., (_, yesterday), (midnight, today)] = days else { return 0 };
    let elapsed = ((now - midnight) as f64 / DAY as f64).clamp(0.02, 1.0);
    // The constant keeps a handful of people from counting as a surge.
    heat::of_ratio((f64::from(*today) + 20.0) / (f64::from(*yesterday) * elapsed + 20.0))
}
