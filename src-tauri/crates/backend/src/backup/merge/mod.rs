//! Adds another database to ours. No clock has a say, and merging twice changes nothing more.

mod versions;

use std::collections::BTreeMap;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::schema::{self, Table};
use crate::{
    Result,
    app::Registry,
    player,
    work::{AppendOnlyTable, Counted, WorkKind, WorkTable},
};
pub(crate) use versions::{Deletions, RowChange, merge as merge_work};

/// What a merge brought.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct MergeReport {
    wins: u32,
    /// Jobs that had not been begun here.
    jobs: u32,
    /// How much of each kind is new here, newer than it was, or back from being deleted.
    arrived: Vec<MergedCount>,
    /// The work that had changed on both sides.
    kept_twice: Vec<KeptTwice>,
}

#[derive(Serialize, TS)]
struct MergedCount {
    kind: WorkKind,
    count: u32,
}

#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct KeptTwice {
    kind: WorkKind,
    title: String,
    /// Whether the other version had been deleted, and so still is.
    is_other_deleted: bool,
}

pub(super) fn merge(
    registry: &Registry,
    ours: &Connection,
    theirs: &Connection,
    now: i64,
) -> Result<MergeReport> {
    ours.execute_batch("PRAGMA defer_foreign_keys = ON")?;
    let count = || -> Result<(u32, u32)> {
        let wins = ours.query_row("SELECT count(profile) FROM runs", [], |row| row.get(0))?;
        Ok((wins, Counted::Jobs.count(registry, ours, [])?))
    };
    let (player, (wins_before, jobs_before)) = (player::current_id(ours)?, count()?);
    registry.all::<AppendOnlyTable>().try_for_each(|table| table.merge(ours, theirs))?;

    let (mut taken, mut kept_twice) = (Vec::new(), Vec::new());
    for table in registry.all::<WorkTable>() {
        for (id, change) in merge_work(table, ours, theirs, Deletions::Undone, now)? {
            match change {
                RowChange::Taken => taken.push((table, id)),
                RowChange::KeptTwice(kept) => kept_twice.push(kept),
            }
        }
    }
    drop_blank_profiles(ours, "TRUE")?;
    make_current(ours, &player)?;

    let mut arrived = BTreeMap::new();
    for (table, id) in taken {
        let sql = format!("SELECT 1 FROM {} WHERE {} = ? AND {}", table.name, table.key, table.in_use);
        if ours.prepare_cached(&sql)?.exists([id])? {
            *arrived.entry(table.kind).or_default() += 1;
        }
    }
    let (wins, jobs) = count()?;
    Ok(MergeReport {
        wins: wins - wins_before,
        jobs: jobs - jobs_before,
        arrived: arrived.into_iter().map(|(kind, count)| MergedCount { kind, count }).collect(),
        kept_twice,
    })
}

impl AppendOnlyTable {
    pub(crate) fn merge(&self, ours: &Connection, theirs: &Connection) -> Result<()> {
        Table::named(ours, self.name)?.copy(theirs, ours, None, self.on_conflict)
    }
}

/// It does nothing if the profile is not there.
pub(crate) fn make_current(db: &Connection, profile: &str) -> Result<()> {
    db.execute(
        "UPDATE profiles SET used_at = (SELECT max(used_at) + 1 FROM profiles) WHERE id = ?1 AND id != ?2",
        [profile, &player::current_id(db)?],
    )?;
    Ok(())
}

/// SQL that holds of the faceless profile that every device starts with, while it was never used.
pub(crate) fn is_blank_profile(db: &Connection) -> Result<String> {
    let mut blank = "portrait IS NULL AND name = 'The Stranger'".to_owned();
    for (table, column) in schema::references(db, "profiles")? {
        blank += &format!(" AND id NOT IN (SELECT \"{column}\" FROM {table} WHERE \"{column}\" NOT NULL)");
    }
    Ok(blank)
}

/// Blank profiles of which the SQL `condition` holds make way for real ones. Returns how many did.
pub(crate) fn drop_blank_profiles(db: &Connection, condition: &str) -> Result<usize> {
    let blank = format!("{} AND {condition}", is_blank_profile(db)?);
    let sql = format!(
        "DELETE FROM profiles WHERE {blank} AND id != (
           SELECT id FROM profiles WHERE deleted_at IS NULL ORDER BY {blank}, used_at DESC, id LIMIT 1)"
    );
    Ok(db.execute(&sql, [])?)
}
