//! Merges one table of work, by what each side's rows have seen.
//!
//! Every choice depends only on the two rows, and not on which is ours, so devices end alike.

use caper_formats::digest;
use rusqlite::{Connection, OptionalExtension, params};

use super::KeptTwice;
use crate::{
    Result,
    backup::schema::Table,
    storage::Version,
    work::{Content, Diverged, WorkTable},
};

/// What becomes of a row that one side deleted after seeing all that the other did to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deletions {
    /// It is there afterwards: a backup is merged to get things back.
    Undone,
    /// It is deleted on both sides.
    Followed,
}

/// What happened to a row that the merge changed.
pub(crate) enum RowChange {
    /// It is new, newer or brought back.
    Taken,
    /// It had diverged, and both versions are kept.
    KeptTwice(KeptTwice),
}

/// One side's row.
struct Side<'a> {
    db: &'a Connection,
    version: Version,
    deleted_at: Option<i64>,
}

impl Side<'_> {
    fn is_deleted(&self) -> bool {
        self.deleted_at.is_some()
    }
}

struct Decision {
    takes_theirs: bool,
    change: Option<RowChange>,
}

struct Merger<'a> {
    work: &'a WorkTable,
    table: Table,
    parts: Vec<(Table, &'a str)>,
    ours: &'a Connection,
    theirs: &'a Connection,
    deletions: Deletions,
    now: i64,
}

/// Returns the keys of the rows that changed.
pub(crate) fn merge(
    work: &WorkTable,
    ours: &Connection,
    theirs: &Connection,
    deletions: Deletions,
    now: i64,
) -> Result<Vec<(String, RowChange)>> {
    let parts = work.parts.iter().map(|&(name, link)| Ok((Table::named(ours, name)?, link)));
    let (table, parts) = (Table::named(ours, work.name)?, parts.collect::<Result<_>>()?);
    let merger = Merger { work, table, parts, ours, theirs, deletions, now };

    let mut keys = theirs.prepare(&format!("SELECT {} FROM {} ORDER BY rowid", work.key, work.name))?;
    let mut changed = Vec::new();
    for id in keys.query_map([], |row| row.get::<_, String>(0))? {
        let id = id?;
        changed.extend(merger.merge_row(&id)?.map(|change| (id, change)));
    }
    Ok(changed)
}

impl<'a> Merger<'a> {
    fn merge_row(&self, id: &str) -> Result<Option<RowChange>> {
        let (Some(ours), Some(theirs)) = (self.side(self.ours, id)?, self.side(self.theirs, id)?) else {
            self.take_theirs(id)?;
            return Ok(Some(RowChange::Taken));
        };
        let has_seen = (ours.version.has_seen(&theirs.version), theirs.version.has_seen(&ours.version));
        let Decision { takes_theirs, change } = match has_seen {
            (false, true) => Decision { takes_theirs: true, change: Some(RowChange::Taken) },
            (true, false) => Decision { takes_theirs: false, change: None },
            (true, true) if ours.version.edit == theirs.version.edit => {
                Decision { takes_theirs: false, change: None }
            }
            _ => self.settle(id, &ours, &theirs)?,
        };
        if takes_theirs {
            self.take_theirs(id)?;
        }
        let (stays, other) = if takes_theirs { (&theirs, &ours) } else { (&ours, &theirs) };
        self.record(id, stays, other)?;
        Ok(change.or((ours.is_deleted() && !theirs.is_deleted()).then_some(RowChange::Taken)))
    }

    /// Decides between two rows of which neither follows from the other.
    fn settle(&self, id: &str, ours: &Side, theirs: &Side) -> Result<Decision> {
        let [our_content, their_content] = [ours, theirs].map(|side| (self.work.content)(side.db, id));
        let (our_content, their_content) = (our_content?, their_content?);
        let rank = |side: &Side, content: &Content| {
            (!side.is_deleted(), content.size, side.version.edit.clone(), content.digest.clone())
        };
        let takes_theirs = rank(theirs, &their_content) > rank(ours, &our_content);
        let (kept, displaced, content) = if takes_theirs {
            (their_content, ours, our_content)
        } else {
            (our_content, theirs, their_content)
        };

        if content.digest == kept.digest {
            return Ok(Decision { takes_theirs, change: None });
        }
        let Some(content_digest) = &content.digest else {
            return Ok(Decision { takes_theirs, change: takes_theirs.then_some(RowChange::Taken) });
        };
        let (writer, count) = &displaced.version.edit;
        let copy_id = &digest(&[id, writer, &count.to_string(), content_digest]);
        if self.side(self.ours, copy_id)?.is_none() {
            (self.work.keep_twice)(&Diverged {
                from: displaced.db,
                id,
                into: self.ours,
                copy_id,
                now: self.now,
            })?;
        }
        let kept =
            KeptTwice { kind: self.work.kind, title: kept.title, is_other_deleted: displaced.is_deleted() };
        Ok(Decision { takes_theirs, change: Some(RowChange::KeptTwice(kept)) })
    }

    /// Notes that the row has seen both sides. A deletion never stands against a change that it had not seen.
    fn record(&self, id: &str, stays: &Side, other: &Side) -> Result<()> {
        let (name, key) = (self.work.name, self.work.key);
        let version = stays.version.joined(&other.version);
        if version == stays.version && stays.is_deleted() == other.is_deleted() {
            return Ok(());
        }
        let (deleted, rest) = if stays.is_deleted() { (stays, other) } else { (other, stays) };
        let has_seen_all = deleted.version.covers(&rest.version);
        let is_later = has_seen_all && !rest.version.covers(&deleted.version);
        let stands = rest.is_deleted() || (is_later && self.deletions == Deletions::Followed);
        // To undo a deletion that had seen everything is a change of its own, which a sync will carry.
        let undoes_deletion = deleted.is_deleted() && has_seen_all && !stands;
        let sql =
            format!("UPDATE {name} SET version = iif(?1, touched(?2), ?2), deleted_at = ?3 WHERE {key} = ?4");
        self.ours
            .execute(&sql, params![undoes_deletion, version, deleted.deleted_at.filter(|_| stands), id])?;
        Ok(())
    }

    fn side(&self, db: &'a Connection, id: &str) -> Result<Option<Side<'a>>> {
        let (name, key) = (self.work.name, self.work.key);
        let sql = format!("SELECT version, deleted_at FROM {name} WHERE {key} = ?");
        let side = |row: &rusqlite::Row| Ok(Side { db, version: row.get(0)?, deleted_at: row.get(1)? });
        Ok(db.prepare_cached(&sql)?.query_row([id], side).optional()?)
    }

    fn take_theirs(&self, id: &str) -> Result<()> {
        let updates = self.table.list(|it| !it.is_key, |column| format!("{column} = excluded.{column}"));
        self.table.copy(
            self.theirs,
            self.ours,
            Some((self.work.key, id)),
            &format!("UPDATE SET {updates}"),
        )?;
        for (part, link) in &self.parts {
            self.ours.execute(&format!("DELETE FROM {} WHERE {link} = ?", part.name), [id])?;
            part.copy(self.theirs, self.ours, Some((link, id)), "NOTHING")?;
        }
        Ok(())
    }
}
