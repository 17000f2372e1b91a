//! Reads the timeline. A moment is all that the app fetched then, or else what an archive recorded of
//! the sources that the player has on.

use std::collections::{BTreeMap, HashMap, hash_map};

use caper_trends::{Channel, DAY, Detail, SNAPSHOT_EVERY, TrendSource};
use rusqlite::{CachedStatement, Connection, OptionalExtension, params};

use super::{scheduler, selection::Item, timeline::Entry};
use crate::{App, Result};

/// Begins each query of snapshots, whose first parameter is therefore the player's channels.
const WITH_SHOWN: &str = "
    WITH shown (at, source, ranking, is_archived) AS (
      SELECT at, source, ranking, FALSE FROM street_snapshots
      UNION ALL
      SELECT at, source, ranking, TRUE FROM street_archived theirs
      WHERE channel IN (SELECT value FROM json_each(?1))
        AND NOT EXISTS (SELECT 1 FROM street_snapshots WHERE at = theirs.at))";

/// Takes its place under the lock for a child.
const WITH_NONE: &str = "WITH shown (at, source, ranking, is_archived) AS (SELECT 0, '', 0, ?1 WHERE FALSE)";

/// The day up to now.
pub(super) struct Past<'a> {
    db: &'a Connection,
    /// As JSON.
    channels: String,
    now: i64,
    with_shown: &'static str,
}

/// The first and last time of each unbroken run of snapshots, oldest first.
#[derive(Default)]
pub(super) struct Spans {
    pub all: Vec<(i64, i64)>,
    pub archived: Vec<(i64, i64)>,
}

/// One moment.
pub(super) struct TrendSnapshot {
    /// Each source's topics, best first.
    pub lists: Vec<Vec<Item>>,
    pub is_archived: bool,
}

/// Where a topic stood in one snapshot.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub at: i64,
    /// From 1, within its source.
    pub rank: u32,
    pub score: u32,
    pub heat: i8,
    pub is_archived: bool,
    /// The row that has its title and detail as of then.
    edition: i64,
}

pub(super) fn read<T>(app: &App, read: impl FnOnce(&Connection, &Past) -> Result<T>) -> Result<T> {
    let channels = scheduler::enabled(app, |state| Channel::suiting(state.settings()))?.concat();
    let (channels, now) = (serde_json::to_string(&channels)?, app.now());
    let with_shown = if app.gate.is_shut() { WITH_NONE } else { WITH_SHOWN };
    app.store.read(|db| read(db, &Past { db, channels, now, with_shown }))
}

impl Past<'_> {
    pub fn spans(&self) -> Result<Spans> {
        let mut select = self.select("at, is_archived FROM shown WHERE at BETWEEN ?2 AND ?3 ORDER BY at")?;
        let mut spans = Spans::default();
        for row in select.query_map(params![self.channels, self.now - DAY, self.now], |row| row.try_into())? {
            let (at, is_archived): (i64, bool) = row?;
            extend(&mut spans.all, at);
            if is_archived {
                extend(&mut spans.archived, at);
            }
        }
        Ok(spans)
    }

    /// The time of the last snapshot up to `at`, or else of the day's first.
    pub fn seek(&self, at: i64) -> Result<Option<i64>> {
        let first = |order: &str, until: i64| -> Result<Option<i64>> {
            let mut select = self
                .select(&format!("at FROM shown WHERE at BETWEEN ?2 AND ?3 ORDER BY at {order} LIMIT 1"))?;
            Ok(select
                .query_row(params![self.channels, self.now - DAY, until], |row| row.get(0))
                .optional()?)
        };
        first("DESC", at.min(self.now))?.map_or_else(|| first("ASC", self.now), |at| Ok(Some(at)))
    }

    /// The snapshot taken at `at`.
    pub fn snapshot(&self, at: i64) -> Result<TrendSnapshot> {
        let mut rankings = self.select("source, ranking, is_archived FROM shown WHERE at = ?2")?;
        let mut topics = self.db.prepare_cached("SELECT topic, title FROM street_topics WHERE id = ?")?;
        let (mut lists, mut is_archived) = (BTreeMap::new(), false);
        for row in rankings.query_map(params![self.channels, at], |row| row.try_into())? {
            let (source, ranking, is_theirs): (String, i64, bool) = row?;
            let Ok(source) = source.parse::<TrendSource>() else { continue };
            let mut items = Vec::new();
            for Entry { topic, score, heat } in self.entries(ranking)? {
                let item = |row: &rusqlite::Row| {
                    Ok(Item { key: row.get(0)?, title: row.get(1)?, score, heat, talk: None })
                };
                items.extend(topics.query_row([topic], item).optional()?);
            }
            lists.insert(source, items);
            is_archived |= is_theirs;
        }
        Ok(TrendSnapshot { lists: lists.into_values().collect(), is_archived })
    }

    /// Every sighting of each of `keys`, oldest first.
    pub fn sightings(&self, keys: &[&str]) -> Result<Vec<Vec<Sighting>>> {
        let mut editions = self.db.prepare_cached("SELECT id FROM street_topics WHERE topic = ?")?;
        let mut owners = HashMap::new();
        for (index, key) in keys.iter().enumerate() {
            for edition in editions.query_map([key], |row| row.get::<_, i64>(0))? {
                owners.insert(edition?, index);
            }
        }
        let mut sightings = vec![Vec::new(); keys.len()];
        if owners.is_empty() {
            return Ok(sightings);
        }
        let mut select =
            self.select("at, ranking, is_archived FROM shown WHERE at BETWEEN ?2 AND ?3 ORDER BY at")?;
        // Most snapshots repeat a ranking, so each ranking is searched once.
        let mut found: HashMap<i64, Vec<(usize, Sighting)>> = HashMap::new();
        for row in select.query_map(params![self.channels, self.now - DAY, self.now], |row| row.try_into())? {
            let (at, ranking, is_archived) = row?;
            if let hash_map::Entry::Vacant(unsearched) = found.entry(ranking) {
                let sighting = |(rank, Entry { topic, score, heat })| {
                    Some((
                        *owners.get(&topic)?,
                        Sighting { at, rank, score, heat, is_archived, edition: topic },
                    ))
                };
                unsearched.insert((1..).zip(self.entries(ranking)?).filter_map(sighting).collect());
            }
            for &(owner, sighting) in &found[&ranking] {
                sightings[owner].push(Sighting { at, is_archived, ..sighting });
            }
        }
        Ok(sightings)
    }

    /// The title and detail that a sighting refers to.
    pub fn edition(&self, sighting: &Sighting) -> Result<(String, Detail)> {
        let mut select = self.db.prepare_cached("SELECT title, detail FROM street_topics WHERE id = ?")?;
        let (title, detail) = select.query_row([sighting.edition], |row| row.try_into())?;
        Ok((title, serde_json::from_value(detail)?))
    }

    fn entries(&self, ranking: i64) -> Result<Vec<Entry>> {
        let mut select = self.db.prepare_cached("SELECT entries FROM street_rankings WHERE id = ?")?;
        let bytes: Vec<u8> = select.query_row([ranking], |row| row.get(0)).optional()?.unwrap_or_default();
        Ok(Entry::read_all(&bytes).collect())
    }

    fn select(&self, rest: &str) -> Result<CachedStatement<'_>> {
        Ok(self.db.prepare_cached(&format!("{} SELECT {rest}", self.with_shown))?)
    }
}

fn extend(spans: &mut Vec<(i64, i64)>, at: i64) {
    match spans.last_mut() {
        Some((_, last)) if at - *last <= SNAPSHOT_EVERY => *last = at,
        _ => spans.push((at, at)),
    }
}
