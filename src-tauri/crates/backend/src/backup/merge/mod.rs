//! Adds another database to ours. No clock has a say, and merging twice changes nothing more.

mod versions;

use std::collections::BTreeMap;

use rusqlite::Connection;
use serde::Serialize;
use ts_rs::TS;

use super::schema::{self, Table};
use crate::{
    Result,
    app::Registry,
    player,
    work::{AppendOnlyTable, Counted, WorkKind, WorkTable},
};
use versions::RowChange;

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

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct KeptTwice {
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
    for AppendOnlyTable { name, on_conflict } in registry.all() {
        Table::named(ours, name)?.copy(theirs, ours, None, on_conflict)?;
    }

    let (mut taken, mut kept_twice) = (Vec::new(), Vec::new());
    for table in registry.all::<WorkTable>() {
        for (id, change) in versions::merge(table, ours, theirs, now)? {
            match change {
                RowChange::Taken => taken.push((table, id)),
                RowChange::KeptTwice { title, is_other_deleted } => {
                    kept_twice.push(KeptTwice { kind: table.kind, title, is_other_deleted });
                }
            }
        }
    }
    drop_blank_profiles(ours)?;
    ours.execute(
        "UPDATE profiles SET used_at = (SELECT max(used_at) + 1 FROM profiles) WHERE id = ?1 AND id != ?2",
        [player, player::current_id(ours)?],
    )?;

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

/// Every device starts with a faceless profile. One that was never used makes way for real ones.
fn drop_blank_profiles(db: &Connection) -> Result<()> {
    let mut blank = "portrait IS NULL AND name = 'The Stranger'".to_owned();
    for (table, column) in schema::references(db, "profiles")? {
        blank += &format!(" AND id NOT IN (SELECT \"{column}\" FROM {table} WHERE \"{column}\" NOT NULL)");
    }
    Ok(db.execute_batch(&format!(
        "DELETE FROM profiles WHERE {blank} AND id != (
           SELECT id FROM profiles WHERE deleted_at IS NULL ORDER BY {blank}, used_at DESC, id LIMIT 1)"
    ))?)
}
