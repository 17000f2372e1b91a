//! Stores the last day of snapshots. A snapshot names one stored ranking for each source.

use std::collections::HashSet;

use caper_trends::{ArchivedHour, Channel, DAY, Detail, HOUR, Ranking, SNAPSHOT_EVERY, snapshot_time};
use rusqlite::{Connection, params};

use super::selection::key_of;
use crate::Result;

/// Both ends of the day count.
const SNAPSHOTS_KEPT: i64 = DAY / SNAPSHOT_EVERY + 1;
/// Short visits would spread that many snapshots over months, each with a poll's worth of texts.
const HOURS_KEPT: i64 = 48;

/// One place in a stored ranking.
pub(super) struct Entry {
    pub topic: i64,
    pub score: u32,
    pub heat: i8,
}

impl Entry {
    const BYTES: usize = 13;

    fn write(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.topic.to_le_bytes());
        bytes.extend(self.score.to_le_bytes());
        bytes.extend(self.heat.to_le_bytes());
    }

    pub fn read_all(bytes: &[u8]) -> impl Iterator<Item = Self> {
        bytes.as_chunks::<{ Self::BYTES }>().0.iter().map(|&[topic @ .., s0, s1, s2, s3, heat]| Self {
            topic: i64::from_le_bytes(topic),
            score: u32::from_le_bytes([s0, s1, s2, s3]),
            heat: heat as i8,
        })
    }
}

/// Stores the snapshot that `now` falls in, in place of any that is there.
pub(super) fn record(db: &Connection, now: i64, rankings: &[Ranking]) -> Result<()> {
    let mut insert =
        db.prepare_cached("REPLACE INTO street_snapshots (at, source, ranking) VALUES (?, ?, ?)")?;
    for ranking in rankings {
        insert.execute(params![snapshot_time(now), ranking.source.name(), store(db, ranking, now)?])?;
    }
    Ok(())
}

/// Stores an archive's hour, in place of any copy that a backup brought.
pub(super) fn merge(db: &Connection, start: i64, hour: &ArchivedHour) -> Result<()> {
    let stored = |ranking: Option<(Channel, Ranking)>| match ranking {
        Some((channel, ranking)) if !ranking.topics.is_empty() => {
            Ok(Some((ranking.source, channel, store(db, &ranking, start)?)))
        }
        _ => Ok(None),
    };
    let stored = hour.rankings().map(stored).collect::<Result<Vec<_>>>()?;
    db.execute("DELETE FROM street_archived WHERE at >= ? AND at < ?", [start, start + HOUR])?;
    let mut insert =
        db.prepare("REPLACE INTO street_archived (at, source, channel, ranking) VALUES (?, ?, ?, ?)")?;
    for (at, rankings) in hour.snapshots() {
        for (source, channel, ranking) in rankings.iter().filter_map(|&index| stored[index].as_ref()) {
            insert.execute(params![snapshot_time(at), source.name(), channel.as_str(), ranking])?;
        }
    }
    Ok(())
}

/// Takes out all that came from an archive.
pub(super) fn drop_archived(db: &Connection, now: i64) -> Result<()> {
    db.execute("DELETE FROM street_archived", [])?;
    prune(db, now)
}

/// Keeps a day's worth of snapshots: those nearest to `now`. Deleting by age instead would wipe
/// the timeline whenever the clock was wrong for a moment.
pub(super) fn prune(db: &Connection, now: i64) -> Result<()> {
    for table in ["street_snapshots", "street_archived"] {
        let sql = format!(
            "DELETE FROM {table} WHERE at / ?2 IN (
               SELECT at / ?2 FROM {table} GROUP BY 1 ORDER BY min(abs(at - ?1)) LIMIT -1 OFFSET ?3)"
        );
        for (length, kept) in [(SNAPSHOT_EVERY, SNAPSHOTS_KEPT), (HOUR, HOURS_KEPT)] {
            db.execute(&sql, [now, length, kept])?;
        }
    }
    let unused = "DELETE FROM street_rankings
                  WHERE id NOT IN (SELECT ranking FROM street_snapshots UNION SELECT ranking FROM street_archived)";
    if db.execute(unused, [])? == 0 {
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

/// Stores a ranking that was fetched no earlier than `since`. A topic has a row for each thing that
/// was said of it, so nothing that arrives later changes the past.
fn store(db: &Connection, ranking: &Ranking, since: i64) -> Result<i64> {
    let mut editions = Vec::new();
    let mut entries = Vec::with_capacity(ranking.topics.len() * Entry::BYTES);
    for topic in &ranking.topics {
        // A date that is never shown, or the count of a day that is not over, would make a new row at every poll.
        let mut detail = Detail { published: None, ..topic.detail.clone() };
        detail.days.retain(|&(day, _)| day <= since - DAY);
        let (key, detail) = (key_of(ranking.source, &topic.id), serde_json::to_string(&detail)?);
        let edition = digest(&[key.as_bytes(), topic.title.as_bytes(), detail.as_bytes()]);
        Entry { topic: edition, score: topic.score, heat: topic.heat }.write(&mut entries);
        editions.push((edition, key, &topic.title, detail));
    }
    let id = digest(&[&entries]);
    let mut insert =
        db.prepare_cached("INSERT OR IGNORE INTO street_rankings (id, entries) VALUES (?, ?)")?;
    if insert.execute(params![id, entries])? > 0 {
        let mut describe = db.prepare_cached(
            "INSERT OR IGNORE INTO street_topics (id, topic, title, detail) VALUES (?, ?, ?, ?)",
        )?;
        for edition in editions {
            describe.execute(edition)?;
        }
    }
    Ok(id)
}

/// Eight bytes rather than the usual text, since every entry of every ranking holds one.
fn digest(parts: &[&[u8]]) -> i64 {
    let hash = caper_formats::hash(parts);
    i64::from_le_bytes(std::array::from_fn(|index| hash[index]))
}
