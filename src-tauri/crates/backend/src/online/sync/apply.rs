//! Checks arrivals and merges them, each in a transaction of its own, so that one holds up no other.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use caper_messages::msg;
use caper_rules::{game::Stop, shadow::Progress};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::{
    aliases, packing,
    record::new_stage,
    round::Round,
    source::{MergeRule, Source, Stamped, work_id},
    status,
};
use crate::{
    FailureCode, Result,
    app::Search,
    backup::{
        self,
        merge::{self, Deletions, RowChange},
        schema::Table,
    },
    storage::migrations,
    work::Hold,
};

/// How long merging goes on before other commands get a turn.
const LONGEST_STRETCH: Duration = Duration::from_millis(100);

/// Nothing, done by a helper. A host with one thread runs other commands meanwhile.
#[derive(Serialize, Deserialize)]
pub(super) struct Pause;

impl Search for Pause {
    type Found = ();

    fn run(self, _: Stop, _: Progress) -> Result<()> {
        Ok(())
    }
}

/// Whether the arrivals that could not be read have had another try since the launch, which may have
/// followed an update.
#[derive(Default)]
struct HasRetried(AtomicBool);

pub(super) async fn all(round: &Round<'_>) -> Result<()> {
    if !round.app.state::<HasRetried>().0.swap(true, Ordering::Relaxed) {
        round.write(|db| {
            Ok(db.execute_batch("UPDATE online_arrivals SET fault = NULL WHERE fault NOT NULL")?)
        })?;
    }
    let records: Vec<String> = round.read(|db| {
        let mut select =
            db.prepare_cached("SELECT record FROM online_arrivals WHERE fault IS NULL ORDER BY rowid")?;
        Ok(select.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    })?;
    if !records.is_empty() {
        merge_each(round, &records).await?;
    }
    if round.write(|db| aliases::drop_blank(round, db))? {
        super::note_news(round.app);
    }
    Ok(())
}

async fn merge_each(round: &Round<'_>, records: &[String]) -> Result<()> {
    let (app, stage) = (round.app, new_stage(migrations::LATEST)?);
    let sources = round.read(|db| Source::all(app.registry, db))?;
    let mut arrivals = Vec::new();
    for record in records {
        let table = record.split('/').next();
        match sources.iter().position(|source| Some(source.name()) == table) {
            Some(rank) => arrivals.push((rank, record)),
            None => note_fault(round, record, "too-new")?,
        }
    }
    arrivals.sort_by_key(|&(rank, _)| rank);

    let mut is_late = app.deadline(LONGEST_STRETCH);
    for is_last_try in [false, true] {
        for (rank, record) in std::mem::take(&mut arrivals) {
            let arrival = Arrival { round, source: &sources[rank], record, is_last_try };
            match arrival.merge(&stage) {
                Ok(true) => {}
                Ok(false) => arrivals.push((rank, record)),
                // These are the device's trouble, and not the record's.
                Err(failure)
                    if matches!(
                        failure.code,
                        FailureCode::Disk | FailureCode::Damaged | FailureCode::Busy
                    ) =>
                {
                    return Err(failure);
                }
                Err(failure) => {
                    log::warn!("the record {record} is passed over: {failure}");
                    note_fault(
                        round,
                        record,
                        if failure.code == FailureCode::TooNew { "too-new" } else { "damaged" },
                    )?;
                }
            }
            if is_late() {
                app.search(Pause).await?;
                is_late = app.deadline(LONGEST_STRETCH);
            }
        }
    }
    Ok(())
}

fn note_fault(round: &Round, record: &str, fault: &str) -> Result<()> {
    let sql = "UPDATE online_arrivals SET fault = ? WHERE record = ?";
    round.write(|db| Ok(db.execute(sql, params![fault, record]).map(drop)?))
}

struct Arrival<'a> {
    round: &'a Round<'a>,
    source: &'a Source,
    record: &'a str,
    /// Whether all the others have had their try.
    is_last_try: bool,
}

impl Arrival<'_> {
    /// False if it has to wait.
    fn merge(&self, stage: &Connection) -> Result<bool> {
        // Rolled back as it is dropped, which leaves the stage empty for the next.
        let theirs = stage.unchecked_transaction()?;
        let Some(row) = self.stage(&theirs)? else { return Ok(false) };
        self.round.write(|ours| {
            if self.must_wait(ours, &theirs, &row)? {
                return Ok(false);
            }
            let stamp = || -> Result<_> { Ok(self.source.find(ours, &row.key)?.map(|row| row.stamp)) };
            let before = stamp()?;
            self.combine(ours, &theirs)?;
            if stamp()? != before {
                super::note_news(self.round.app);
            }
            self.source.note_synced(ours, &row)?;
            ours.prepare_cached("DELETE FROM online_arrivals WHERE record = ?")?.execute([self.record])?;
            Ok(true)
        })
    }

    /// Puts it on `stage` with the rows that it refers to, and checks it. `None` while one is missing.
    fn stage(&self, stage: &Connection) -> Result<Option<Stamped>> {
        let (body, snapshot): (String, Option<String>) = self.round.read(|db| {
            let sql = "SELECT online_arrivals.body, online_snapshots.body
                       FROM online_arrivals LEFT JOIN online_snapshots USING (record) WHERE record = ?";
            Ok(db.prepare_cached(sql)?.query_row([self.record], |row| row.try_into())?)
        })?;
        let row = packing::unpack(&body, snapshot.as_deref())?.put_on(stage, self.source)?;
        if self.source.record_key(&row.key) != self.record {
            return Err(msg!("backup-wrong-checksum").into());
        }
        self.round.read(|ours| self.lend_parents(ours, stage))?;
        if stage.prepare_cached("SELECT 1 FROM pragma_foreign_key_check(?)")?.exists([self.source.name()])? {
            return Ok(None);
        }
        backup::score_again(stage)?;
        if let MergeRule::Work(work) = self.source.rule {
            (work.content)(stage, &work_id(&row.key)?)?;
        }
        Ok(Some(row))
    }

    fn lend_parents(&self, ours: &Connection, stage: &Connection) -> Result<()> {
        for (parent, link) in &self.source.parents {
            let sql = format!("SELECT \"{link}\" FROM {}", self.source.name());
            let id: Option<String> = stage.prepare_cached(&sql)?.query_row([], |row| row.get(0))?;
            let parent = Table::named(ours, parent)?;
            let key = parent.list(|column| column.is_key, |name| name);
            id.map(|id| parent.copy(ours, stage, Some((&key, &id)), "NOTHING")).transpose()?;
        }
        Ok(())
    }

    fn must_wait(&self, ours: &Connection, theirs: &Connection, row: &Stamped) -> Result<bool> {
        let MergeRule::Work(work) = self.source.rule else { return Ok(false) };
        // The alias that takes the place of a deleted one may be among the other arrivals.
        let is_early =
            !self.is_last_try && work.name == aliases::TABLE && aliases::leaves_nobody(ours, theirs)?;
        Ok(is_early || Hold::is_on(self.round.app, work.name, &work_id(&row.key)?))
    }

    fn combine(&self, ours: &Connection, theirs: &Connection) -> Result<()> {
        let work = match self.source.rule {
            MergeRule::AppendOnly(table) => return table.merge(ours, theirs),
            MergeRule::Work(work) => work,
        };
        let merge = || {
            let changes = merge::merge_work(work, ours, theirs, Deletions::Followed, self.round.app.now())?;
            changes.iter().try_for_each(|(_, change)| match change {
                RowChange::KeptTwice(kept) => status::note_kept_twice(ours, kept),
                RowChange::Taken => Ok(()),
            })
        };
        if work.name == aliases::TABLE {
            aliases::keeping_player(self.round, ours, theirs, work, merge)
        } else {
            merge()
        }
    }
}
