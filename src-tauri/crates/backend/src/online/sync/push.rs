//! Sends the rows that differ from the server's.

use caper_api::sync::{MOST_RECORDS, Push, Pushed, SyncRecord};
use rusqlite::{Connection, OptionalExtension};

use super::{
    aliases,
    packing::{self, Packed, SNAPSHOT_SUFFIX},
    record::Record,
    round::Round,
    source::{MergeRule, Source, Stamped},
};
use crate::{Failure, FailureCode, Result};

/// Small enough for a slow line. A record that is larger goes by itself.
const BATCH_BYTES: usize = 128 * 1024;
/// More than a record's keys and a push's cursor take.
const FRAME_BYTES: usize = 300;

/// A row that is ready to go.
struct Outgoing<'a> {
    source: &'a Source,
    row: Stamped,
    record: String,
    packed: Packed,
}

/// False if another device wrote first, so that there is more to read.
pub(super) async fn all(round: &mut Round<'_>, most_bytes: u32) -> Result<bool> {
    let sources = round.read(|db| Source::all(round.app.registry, db))?;
    let batch_bytes = BATCH_BYTES.min(most_bytes as usize);
    let (mut batch, mut large) = (Vec::new(), Vec::new());
    for (source, key) in round.read(|db| unsent(db, &sources, most_bytes))? {
        let Some(next) = Outgoing::prepare(round, source, &key)? else { continue };
        if next.bytes() > most_bytes as usize {
            round.write(|db| source.note_oversize(db, &next.row, next.bytes()))?;
        } else if next.bytes() > batch_bytes {
            large.push(next);
        } else {
            let bytes = batch.iter().map(Outgoing::bytes).sum::<usize>() + next.bytes();
            // A row may take two records.
            let is_full = bytes > batch_bytes || batch.len() == MOST_RECORDS / 2;
            if is_full && !send(round, &std::mem::take(&mut batch)).await? {
                return Ok(false);
            }
            batch.push(next);
        }
    }
    if !batch.is_empty() && !send(round, &batch).await? {
        return Ok(false);
    }
    send_each(round, large).await
}

/// Large records go last and the smallest first, since a proxy, a slow line or a full account may stop one.
async fn send_each(round: &mut Round<'_>, mut large: Vec<Outgoing<'_>>) -> Result<bool> {
    large.sort_by_key(Outgoing::bytes);
    // The server has just answered, so the rest of the catch-up should not take it for out of reach.
    let excuse = |failure: Failure| match failure.code {
        FailureCode::Network => Failure::new(FailureCode::Busy, failure.text),
        _ => failure,
    };
    for alone in large.chunks(1) {
        if !send(round, alone).await.map_err(excuse)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// New rows come first, so that the copy of a version leaves before the row that displaced it.
fn unsent<'a>(db: &Connection, sources: &'a [Source], most_bytes: u32) -> Result<Vec<(&'a Source, String)>> {
    let mut rows = Vec::new();
    for source in sources {
        rows.extend(source.unsent(db, most_bytes)?.into_iter().map(|(key, is_new)| (source, key, is_new)));
    }
    rows.sort_by_key(|&(.., is_new)| !is_new);
    Ok(rows.into_iter().map(|(source, key, _)| (source, key)).collect())
}

async fn send(round: &mut Round<'_>, batch: &[Outgoing<'_>]) -> Result<bool> {
    let push =
        Push { cursor: round.cursor.clone(), records: batch.iter().flat_map(Outgoing::records).collect() };
    let Pushed { cursor } = round.client()?.post(&["sync"]).json(&push).read().await?;
    if cursor.is_none() {
        return Ok(false);
    }
    round.advance(cursor, |db| batch.iter().try_for_each(|sent| sent.note_sent(db)))?;
    Ok(true)
}

impl<'a> Outgoing<'a> {
    /// `None` while the server's version of the row is unmerged. Only a damaged one is overwritten.
    fn prepare(round: &Round, source: &'a Source, key: &str) -> Result<Option<Self>> {
        let record = source.record_key(key);
        let found = round.read(|db| {
            let sql = "SELECT 1 FROM online_arrivals WHERE record = ? AND fault IS NOT 'damaged'";
            let is_waiting = db.prepare_cached(sql)?.exists([&record])?;
            let Some(row) = source.find(db, key)?.filter(|_| !is_waiting) else { return Ok(None) };
            let mut select = db.prepare_cached("SELECT body FROM online_snapshots WHERE record = ?")?;
            let snapshot: Option<String> = select.query_row([&record], |row| row.get(0)).optional()?;
            Ok(Some((row, Record::read(db, source, key)?, snapshot)))
        })?;
        let Some((row, mut content, snapshot)) = found else { return Ok(None) };
        aliases::leave_out_use(&mut content);
        let packed = match source.rule {
            MergeRule::Work(_) => packing::pack(&content, snapshot.as_deref())?,
            MergeRule::AppendOnly(_) => packing::pack_whole(&content)?,
        };
        Ok(Some(Self { source, row, record, packed }))
    }

    fn bytes(&self) -> usize {
        FRAME_BYTES + self.packed.body.len() + self.packed.snapshot.as_ref().map_or(0, String::len)
    }

    fn records(&self) -> impl Iterator<Item = SyncRecord> {
        let Packed { body, snapshot } = &self.packed;
        let snapshot =
            snapshot.clone().map(|body| SyncRecord { key: self.record.clone() + SNAPSHOT_SUFFIX, body });
        snapshot.into_iter().chain([SyncRecord { key: self.record.clone(), body: body.clone() }])
    }

    fn note_sent(&self, db: &Connection) -> Result<()> {
        if let Some(snapshot) = &self.packed.snapshot {
            db.execute(
                "REPLACE INTO online_snapshots (record, body) VALUES (?, ?)",
                [&self.record, snapshot],
            )?;
        }
        db.prepare_cached("DELETE FROM online_arrivals WHERE record = ?")?.execute([&self.record])?;
        self.source.note_synced(db, &self.row)
    }
}
