//! Hacker News: one request for the ranking, then one for each story.

use std::sync::atomic::{AtomicUsize, Ordering};

use parking_lot::Mutex;
use serde::Deserialize;

use super::{MOST_COMMENTS, PollContext};
use crate::http::{Http, Lenient};
use crate::{Base, Detail, HOUR, SECOND, TOP, Topic, TrendError, TrendSettings, heat, text};

const AT_ONCE: usize = 6;
/// How many stories below the top may stand in for dead or missing ones.
const SPARES: usize = 10;
/// After this many failed items the server is in trouble, and the poll gives up.
const MOST_ERRORS: usize = 6;

#[derive(Deserialize)]
struct Item {
    title: Option<String>,
    text: Option<String>,
    url: Option<String>,
    score: Option<i64>,
    time: Option<u32>,
    kids: Option<Vec<u64>>,
    dead: Option<bool>,
    deleted: Option<bool>,
}

pub fn fetch(poll: &PollContext) -> Result<Vec<Topic>, TrendError> {
    let base = base(poll.settings)?;
    let ids: Option<Vec<Lenient<u64>>> = poll.http.get(base.at(&["v0", "topstories.json"]))?.json()?;
    let ids: Vec<_> = ids.into_iter().flatten().filter_map(Lenient::good).take(TOP + SPARES).collect();
    let (top, spares) = ids.split_at(ids.len().min(TOP));
    let mut topics = stories(poll, &base, top)?;
    let missing = (TOP - topics.len()).min(spares.len());
    match stories(poll, &base, &spares[..missing]) {
        Err(error) if error.is_throttled() => return Err(error),
        spares => topics.extend(spares.into_iter().flatten()),
    }
    estimate_heat(&mut topics, poll.now);
    Ok(topics)
}

pub fn comments(settings: &TrendSettings, http: &Http, id: &str) -> Result<Vec<String>, TrendError> {
    let base = base(settings)?;
    let Ok(id) = id.parse() else { return Ok(Vec::new()) };
    let kids = item(http, &base, id)?.and_then(|story| story.kids).unwrap_or_default();
    let comments = kids.into_iter().take(MOST_COMMENTS).map(|kid| item(http, &base, kid));
    let comments = comments.collect::<Result<Vec<_>, _>>()?;
    Ok(comments.into_iter().flatten().filter(Item::is_alive).filter_map(|comment| comment.text).collect())
}

fn base(settings: &TrendSettings) -> Result<Base, TrendError> {
    Ok(Base::new(settings.address()?, &["/v0/topstories.json"]))
}

fn item(http: &Http, base: &Base, id: u64) -> Result<Option<Item>, TrendError> {
    match http.get(base.at(&["v0", "item", &format!("{id}.json")])) {
        Err(error) if error.is_not_found() => Ok(None),
        answer => answer?.json(),
    }
}

/// An item can be null while it is still on the site, so such a story stays as it was last seen.
fn stories(poll: &PollContext, base: &Base, ids: &[u64]) -> Result<Vec<Topic>, TrendError> {
    let items = items(&poll.http, base, ids)?;
    if items.iter().all(Option::is_none) {
        return Ok(Vec::new());
    }
    let story = |(id, item): (&u64, Option<Item>)| match item {
        Some(item) => item.into_topic(*id),
        None => poll.previous.iter().find(|topic| topic.id == id.to_string()).cloned(),
    };
    Ok(ids.iter().zip(items).filter_map(story).collect())
}

fn items(http: &Http, base: &Base, ids: &[u64]) -> Result<Vec<Option<Item>>, TrendError> {
    let items = Mutex::new(Vec::from_iter(ids.iter().map(|_| None)));
    let errors = Mutex::new(Vec::new());
    let next = AtomicUsize::new(0);
    let must_stop =
        |errors: &[TrendError]| errors.len() >= MOST_ERRORS || errors.iter().any(TrendError::is_throttled);
    let work = || {
        while !must_stop(&errors.lock()) {
            let index = next.fetch_add(1, Ordering::Relaxed);
            let Some(&id) = ids.get(index) else { break };
            match item(http, base, id) {
                Ok(item) => items.lock()[index] = item,
                Err(error) => errors.lock().push(error),
            }
        }
    };
    http.platform.run_together(AT_ONCE.min(ids.len()), &work);
    let (items, errors) = (items.into_inner(), errors.into_inner());
    let failed = must_stop(&errors) || items.iter().all(Option::is_none);
    match errors.into_iter().max_by_key(|error| (error.is_throttled(), error.pause())) {
        Some(error) if failed => Err(error),
        _ => Ok(items),
    }
}

/// A story that has gathered points faster than the page's median is on its way up.
fn estimate_heat(topics: &mut [Topic], now: i64) {
    let pace = |topic: &Topic| {
        let age = (now - topic.detail.published?).max(0) + HOUR / 2;
        Some(f64::from(topic.score.max(1)) / age as f64)
    };
    let mut paces: Vec<_> = topics.iter().filter_map(pace).collect();
    paces.sort_by(f64::total_cmp);
    let Some(&median) = paces.get(paces.len() / 2) else { return };
    for topic in topics {
        topic.heat = pace(topic).map_or(0, |pace| heat::of_ratio(pace / median));
    }
}

impl Item {
    fn is_alive(&self) -> bool {
        self.dead != Some(true) && self.deleted != Some(true)
    }

    fn into_topic(self, id: u64) -> Option<Topic> {
        if !self.is_alive() {
            return None;
        }
        let link = self.url.as_deref().and_then(text::web_link);
        Some(Topic {
            id: id.to_string(),
            title: text::from_html_title(&self.title?),
            score: self.score.unwrap_or(0).clamp(0, u32::MAX.into()) as u32,
            heat: 0,
            detail: Detail {
                text: text::from_html(&self.text.unwrap_or_default()),
                byline: link.as_deref().map(text::site).unwrap_or_default(),
                url: link.or_else(|| Some(format!("https://news.ycombinator.com/item?id={id}"))),
                published: self.time.map(|seconds| i64::from(seconds) * SECOND),
                days: Vec::new(),
            },
        })
    }
}
