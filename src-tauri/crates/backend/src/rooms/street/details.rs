//! All that is known of one topic, for its panel and for the lists.

use std::collections::HashMap;

use caper_messages::msg;
use caper_rules::tank::TankBin;
use caper_trends::{DAY, Detail, HOUR, SNAPSHOT_EVERY, SourceState, Topic, TrendSource, web_link};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    marks,
    past::{self, Sighting},
    scheduler,
    selection::{self, StreetOrigin, key_of},
};
use crate::{App, Failure, Result};

const CHART_POINTS: i64 = 48;

#[derive(Deserialize, TS)]
pub(super) struct StreetDetailsQuery {
    topic: String,
    /// The time of the snapshot on show, or `null` for the present.
    at: Option<i64>,
}

/// A topic as it is now, or as it was in a snapshot.
#[derive(Deserialize, TS)]
#[serde(untagged)]
pub(super) enum StreetLinkQuery {
    Topic(String),
    AtMoment(StreetDetailsQuery),
}

/// A topic with its history.
#[derive(Serialize, TS)]
pub(super) struct StreetDetails {
    topic: String,
    origin: StreetOrigin,
    title: String,
    text: String,
    byline: String,
    url: Option<String>,
    list: Option<TankBin>,
    /// `null` when it is off its source's ranking.
    standing: Option<StreetStanding>,
    /// When that was so.
    heard: StreetFreshness,
    chart: StreetChart,
}

#[derive(Clone, Copy, Serialize, TS)]
#[serde(tag = "when", rename_all = "kebab-case")]
enum StreetFreshness {
    Now,
    /// The source has not answered for `age` milliseconds.
    Earlier {
        age: i64,
    },
    /// The source is on, and has yet to answer.
    NotYet,
    /// The source is off.
    Off,
    /// In the snapshot that was asked for.
    Past {
        at: i64,
        archived: bool,
    },
}

#[derive(Serialize, TS)]
struct StreetStanding {
    /// From 1, within its source. A level has none.
    rank: Option<u32>,
    score: u32,
    heat: i8,
    /// The places gained in the last hour, or lost if negative.
    climb: i32,
}

#[derive(Serialize, TS)]
struct StreetChart {
    /// A time and a score, oldest first.
    points: Vec<(i64, u32)>,
    /// Points further apart than this have a gap between them.
    step: i64,
    /// Whether these are the source's own daily counts, not the timeline's.
    daily: bool,
}

pub(super) fn get(app: &App, StreetDetailsQuery { topic, at }: StreetDetailsQuery) -> Result<StreetDetails> {
    gather(app, &[&topic], at)?.pop().ok_or_else(|| Failure::gone(msg!("trends-topic-gone")))
}

/// A few comments or posts, fetched from the topic's source if that is on.
pub(super) async fn comments(app: &App, topic: String) -> Result<Vec<String>> {
    let Some(StreetOrigin::Trend { source, id }) = StreetOrigin::of(&topic) else { return Ok(Vec::new()) };
    scheduler::comments(app, source, &id).await
}

/// The page names a topic and never an address, so it cannot have anything else opened.
pub(super) fn open_link(app: &App, query: StreetLinkQuery) -> Result<()> {
    app.gate.check()?;
    let query = match query {
        StreetLinkQuery::Topic(topic) => StreetDetailsQuery { topic, at: None },
        StreetLinkQuery::AtMoment(query) => query,
    };
    let url = get(app, query)?.url.as_deref().and_then(web_link);
    let url = url.ok_or_else(|| Failure::invalid(msg!("trends-no-link")))?;
    app.gate.open_url(&url)
}

/// A topic's newest title and detail.
pub(super) fn find(app: &App, key: &str) -> Result<(String, Detail)> {
    if let Some((_, topic)) = present(app, &[key])?.remove(key) {
        return Ok((topic.title, topic.detail));
    }
    let StreetDetails { title, text, byline, url, .. } =
        get(app, StreetDetailsQuery { topic: key.to_owned(), at: None })?;
    Ok((title, Detail { text, byline, url, ..Detail::default() }))
}

/// The details of those of `keys` that are known, as of the snapshot `at` or of the present.
pub(super) fn gather(app: &App, keys: &[&str], at: Option<i64>) -> Result<Vec<StreetDetails>> {
    let (now, mut present) = (app.now(), present(app, keys)?);
    let sources = scheduler::enabled(app, |state| (state.settings().source, freshness(state, now)))?;
    let sources: HashMap<TrendSource, _> = sources.into_iter().collect();
    past::read(app, |db, past| {
        let mut found = Vec::new();
        for (&key, mut sightings) in keys.iter().zip(past.sightings(keys)?) {
            let Some(origin) = StreetOrigin::shown(app, key) else { continue };
            let marked = marks::find(db, key)?;
            let list = marked.as_ref().and_then(|marked| marked.list);
            let seen_then = sightings.iter().copied().find(|sighting| Some(sighting.at) == at);
            let heard = match (seen_then, &origin) {
                (Some(Sighting { at, is_archived, .. }), _) => {
                    sightings.retain(|sighting| sighting.at <= at);
                    StreetFreshness::Past { at, archived: is_archived }
                }
                (None, StreetOrigin::Trend { source, .. }) => {
                    *sources.get(source).unwrap_or(&StreetFreshness::Off)
                }
                (None, StreetOrigin::Level { .. } | StreetOrigin::Talk { .. }) => StreetFreshness::Now,
            };
            let stand = |rank: Option<u32>, score, heat| {
                let climb = rank.map_or(0, |rank| climb(&sightings, rank, heard.time(now)));
                Some(StreetStanding { rank, score, heat, climb })
            };
            let ((title, detail), standing) = match (seen_then, present.remove(key), sightings.last(), marked)
            {
                (Some(seen), ..) => (past.edition(&seen)?, stand(Some(seen.rank), seen.score, seen.heat)),
                (_, Some((rank, live)), ..) => {
                    ((live.title, live.detail), stand(rank, live.score, live.heat))
                }
                (_, _, Some(last), _) => (past.edition(last)?, None),
                (.., Some(marked)) => ((marked.title, marked.detail), None),
                (.., None) => continue,
            };
            let Detail { text, byline, url, days, .. } = detail;
            let chart = chart(&sightings, days);
            found.push(StreetDetails {
                topic: key.to_owned(),
                origin,
                title,
                text,
                byline,
                url,
                list,
                standing,
                heard,
                chart,
            });
        }
        Ok(found)
    })
}

/// The last topics that were fetched, by key, with their ranks; and the levels too, if `keys` name any.
fn present(app: &App, keys: &[&str]) -> Result<HashMap<String, (Option<u32>, Topic)>> {
    let mut present = HashMap::new();
    for ranking in scheduler::rankings(app)? {
        for (rank, topic) in (1..).zip(ranking.topics) {
            present.insert(key_of(ranking.source, &topic.id), (Some(rank), topic));
        }
    }
    if keys.iter().any(|key| matches!(StreetOrigin::of(key), Some(StreetOrigin::Level { .. }))) {
        for level in selection::levels(app)?.into_iter().flatten() {
            present.insert(
                level.key,
                (None, Topic { title: level.title, score: level.score, ..Topic::default() }),
            );
        }
    }
    Ok(present)
}

fn freshness(state: &SourceState, now: i64) -> StreetFreshness {
    match state.fetched_at() {
        _ if state.is_current(now) => StreetFreshness::Now,
        Some(at) => StreetFreshness::Earlier { age: (now - at).max(0) },
        None => StreetFreshness::NotYet,
    }
}

impl StreetFreshness {
    fn time(self, now: i64) -> i64 {
        match self {
            Self::Earlier { age } => now - age,
            Self::Past { at, .. } => at,
            Self::Now | Self::NotYet | Self::Off => now,
        }
    }
}

fn climb(sightings: &[Sighting], rank: u32, at: i64) -> i32 {
    let earlier = sightings.iter().find(|sighting| (at - HOUR..=at).contains(&sighting.at));
    earlier.map_or(0, |earlier| earlier.rank as i32 - rank as i32)
}

/// A source's own week says more than a day of its slow counts, so it comes first.
fn chart(sightings: &[Sighting], days: Vec<(i64, u32)>) -> StreetChart {
    if days.len() > 1 {
        return StreetChart { points: days, step: DAY, daily: true };
    }
    let start = sightings.first().map_or(0, |first| first.at);
    let width = sightings.last().map_or(0, |last| (last.at - start) / CHART_POINTS) + 1;
    let buckets = sightings.chunk_by(|a, b| (a.at - start) / width == (b.at - start) / width);
    let points = buckets.filter_map(<[_]>::last).map(|last| (last.at, last.score)).collect();
    StreetChart { points, step: 2 * width.max(SNAPSHOT_EVERY), daily: false }
}
