//! The last day of snapshots, in SQLite. A snapshot names one stored ranking for each source.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, params};

use super::lineup::{Item, key_of};
use crate::{
    Result, storage,
    trends::{DAY, Detail, Ranking, SNAPSHOT_EVERY, TrendSource, Unpacked, snapshot_time},
};

/// Both ends of the day count.
const SNAPSHOTS_KEPT: i64 = DAY / SNAPSHOT_EVERY + 1;

/// One place in a stored ranking.
struct Entry {
    topic: i64,
    score: u32,
    heat: i8,
}

impl Entry {
    const BYTES: usize = 13;

    fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.topic.to_le_bytes());
        bytes.extend(self.score.to_le_bytes());
        bytes.extend(self.heat.to_le_bytes());
    }

    fn read_all(bytes: &[u8]) -> impl Iterator<Item = Self> {
        bytes.as_chunks::<{ Self::BYTES }>().0.iter().map(|&[topic @ .., s0, s1, s2, s3, heat]| Self {
            topic: i64::from_le_bytes(topic),
            score: u32::from_le_bytes([s0, s1, s2, s3]),
            heat: heat as i8,
        })
    }
}

/// Where a topic stood in one snapshot.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub at: i64,
    /// From 1, within its source.
    pub rank: u32,
    pub score: u32,
    /// The row that has its title and detail as of then.
    pub edition: i64,
}

/// Stores the snapshot that `now` falls in, in place of any that is there.
pub(super) fn record(db: &Connection, now: i64, rankings: &[Ranking]) -> Result<()> {
    let mut insert =
        db.prepare_cached("REPLACE INTO street_snapshots (at, source, ranking) VALUES (?, ?, ?)")?;
    for ranking in rankings {
        insert.execute(params![snapshot_time(now), ranking.source.name(), store(db, ranking)?])?;
    }
    Ok(())
}

/// Adds an archive's hour, around the snapshots that the app took itself.
pub(super) fn merge(db: &Connection, hour: &Unpacked) -> Result<()> {
    let stored = |ranking: Option<Ranking>| match ranking {
        Some(ranking) if !ranking.topics.is_empty() => Ok(Some((ranking.source, store(db, &ranking)?))),
        _ => Ok(None),
    };
    let stored = hour.rankings().map(stored).collect::<Result<Vec<_>>>()?;
    let mut insert =
        db.prepare("INSERT OR IGNORE INTO street_snapshots (at, source, ranking) VALUES (?, ?, ?)")?;
    for snapshot in &hour.snapshots {
        for (source, ranking) in snapshot.rankings.iter().filter_map(|&index| stored[index]) {
            insert.execute(params![snapshot_time(snapshot.at), source.name(), ranking])?;
        }
    }
    Ok(())
}

/// Keeps a day's worth of snapshots: those nearest to `now`. Deleting by age instead would wipe
/// the timeline whenever the clock was wrong for a moment.
pub(super) fn prune(db: &Connection, now: i64) -> Result<()> {
    db.execute(
        "DELETE FROM street_snapshots WHERE at IN (
           SELECT DISTINCT at FROM street_snapshots ORDER BY abs(at - ?) LIMIT -1 OFFSET ?)",
        [now, SNAPSHOTS_KEPT],
    )?;
    if db.execute("DELETE FROM street_rankings WHERE id NOT IN (SELECT ranking FROM street_snapshots)", [])?
        == 0
    {
        return Ok(());
    }
    let mut used = HashSet::new();
    for entries in
        db.prepare("SELECT entries FROM street_rankings")?.query_map([], |row| row.get::<_, Vec<u8>>(0))?
    {
        used.extend(Entry::read_all(&entries?).map(|entry| entry.topic));
    }
    let mut all = db.prepare("SELECT id FROM street_topics")?;
    let mut delete = db.prepare("DELETE FROM street_topics WHERE id = ?")?;
    for topic in all.query_map([], |row| row.get(0))?.collect::<Result<Vec<i64>, _>>()? {
        if !used.contains(&topic) {
            delete.execute([topic])?;
        }
    }
    Ok(())
}

/// The first and last time of each unbroken run of snapshots in the day up to `now`.
pub(super) fn spans(db: &Connection, now: i64) -> Result<Vec<(i64, i64)>> {
    let mut select =
        db.prepare_cached("SELECT DISTINCT at FROM street_snapshots WHERE at BETWEEN ? AND ? ORDER BY at")?;
    let mut spans: Vec<(i64, i64)> = Vec::new();
    for at in select.query_map([now - DAY, now], |row| row.get::<_, i64>(0))? {
        let at = at?;
        match spans.last_mut() {
            Some((_, last)) if at - *last <= SNAPSHOT_EVERY => *last = at,
            _ => spans.push((at, at)),
        }
    }
    Ok(spans)
}

/// The time of the last snapshot up to `at`, or else of the day's first.
pub(super) fn seek(db: &Connection, at: i64, now: i64) -> Result<Option<i64>> {
    let mut select = db.prepare_cached(
        "SELECT coalesce((SELECT max(at) FROM street_snapshots WHERE at BETWEEN ?1 AND ?2),
                         (SELECT min(at) FROM street_snapshots WHERE at BETWEEN ?1 AND ?3))",
    )?;
    Ok(select.query_row([now - DAY, at.min(now), now], |row| row.get(0))?)
}

/// Each source's topics in the snapshot taken at `at`.
pub(super) fn snapshot(db: &Connection, at: i64) -> Result<Vec<(TrendSource, Vec<Item>)>> {
    let mut rankings = db.prepare_cached(
        "SELECT source, entries FROM street_snapshots JOIN street_rankings ON id = ranking WHERE at = ?",
    )?;
    let mut topics = db.prepare_cached("SELECT topic, title FROM street_topics WHERE id = ?")?;
    let mut lists = Vec::new();
    for row in rankings.query_map([at], |row| Ok((row.get::<_, String>(0)?, row.get::<_, Vec<u8>>(1)?)))? {
        let (source, entries) = row?;
        let Ok(source) = source.parse::<TrendSource>() else { continue };
        let mut items = Vec::new();
        for Entry { topic, score, heat } in Entry::read_all(&entries) {
            let item = |row: &rusqlite::Row| Ok(Item { key: row.get(0)?, title: row.get(1)?, score, heat });
            items.extend(topics.query_row([topic], item).optional()?);
        }
        lists.push((source, items));
    }
    lists.sort_by_key(|(source, _)| *source);
    Ok(lists)
}

/// Every sighting of each of `keys` in the day up to `now`, oldest first.
pub(super) fn sightings(db: &Connection, keys: &[&str], now: i64) -> Result<Vec<Vec<Sighting>>> {
    let mut editions = db.prepare_cached("SELECT id FROM street_topics WHERE topic = ?")?;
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
    let mut snapshots =
        db.prepare_cached("SELECT at, ranking FROM street_snapshots WHERE at BETWEEN ? AND ? ORDER BY at")?;
    let mut entries = db.prepare_cached("SELECT entries FROM street_rankings WHERE id = ?")?;
    // Most snapshots repeat a ranking, so each ranking is searched once.
    let mut found: HashMap<i64, Vec<(usize, Sighting)>> = HashMap::new();
    for row in snapshots.query_map([now - DAY, now], |row| Ok((row.get(0)?, row.get(1)?)))? {
        let (at, ranking) = row?;
        if let std::collections::hash_map::Entry::Vacant(unsearched) = found.entry(ranking) {
            let bytes: Vec<u8> =
                entries.query_row([ranking], |row| row.get(0)).optional()?.unwrap_or_default();
            let sighting = |(rank, entry): (u32, Entry)| {
                Some((
                    *owners.get(&entry.topic)?,
                    Sighting { at, rank, score: entry.score, edition: entry.topic },
                ))
            };
            unsearched.insert((1..).zip(Entry::read_all(&bytes)).filter_map(sighting).collect());
        }
        for &(owner, sighting) in &found[&ranking] {
            sightings[owner].push(Sighting { at, ..sighting });
        }
    }
    Ok(sightings)
}

/// The title and detail that a sighting refers to.
pub(super) fn edition(db: &Connection, edition: i64) -> Result<(String, Detail)> {
    let mut select = db.prepare_cached("SELECT title, detail FROM street_topics WHERE id = ?")?;
    let (title, detail) = select.query_row([edition], |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok((title, serde_json::from_value(detail)?))
}

fn store(db: &Connection, ranking: &Ranking) -> Result<i64> {
    let keys: Vec<_> = ranking.topics.iter().map(|topic| key_of(ranking.source, &topic.id)).collect();
    let mut entries = Vec::with_capacity(keys.len() * Entry::BYTES);
    for (key, topic) in keys.iter().zip(&ranking.topics) {
        let edition = digest(&[key.as_bytes(), topic.title.as_bytes()]);
        Entry { topic: edition, score: topic.score, heat: topic.heat }.write(&mut entries);
    }
    let id = digest(&[&entries]);
    let mut insert =
        db.prepare_cached("INSERT OR IGNORE INTO street_rankings (id, entries) VALUES (?, ?)")?;
    if insert.execute(params![id, entries])? == 0 {
        return Ok(id);
    }
    let mut describe = db.prepare_cached(
        "INSERT INTO street_topics (id, topic, title, detail) VALUES (?, ?, ?, ?)
         ON CONFLICT (id) DO UPDATE SET detail = excluded.detail WHERE detail != excluded.detail",
    )?;
    for ((entry, key), topic) in Entry::read_all(&entries).zip(&keys).zip(&ranking.topics) {
        describe.execute(params![entry.topic, key, topic.title, serde_json::to_string(&topic.detail)?])?;
    }
    Ok(id)
}

/// Eight bytes rather than the usual text, since every entry of every ranking holds one.
fn digest(parts: &[&[u8]]) -> i64 {
    let hash = storage::hash(parts);
    i64::from_le_bytes(std::array::from_fn(|index| hash[index]))
}
