//! The tables that are synced, and what the server has of their rows.

use caper_formats::digest;
use rusqlite::{Connection, OptionalExtension, params};

use crate::{
    Result,
    app::Registry,
    backup::schema::Table,
    work::{AppendOnlyTable, WorkTable},
};

#[derive(Clone, Copy)]
pub(super) enum MergeRule {
    Work(&'static WorkTable),
    AppendOnly(&'static AppendOnlyTable),
}

/// A table that is synced. Each of its rows is one record.
pub(super) struct Source {
    pub table: Table,
    pub rule: MergeRule,
    /// The tables that its rows refer to, each with the column that does.
    pub parents: Vec<(String, String)>,
}

/// A row at one moment.
pub(super) struct Stamped {
    /// Its primary key, as a JSON list.
    pub key: String,
    /// Differs between two states of the row whenever a merge would tell them apart.
    pub stamp: String,
}

impl Source {
    /// Those that others refer to come first.
    pub fn all(registry: &'static Registry, db: &Connection) -> Result<Vec<Self>> {
        let work = registry.all::<WorkTable>().map(|work| (work.name, MergeRule::Work(work)));
        let added = registry.all::<AppendOnlyTable>().filter(|table| table.is_synced);
        let mut links = db.prepare_cached("SELECT \"table\", \"from\" FROM pragma_foreign_key_list(?)")?;
        let mut all = Vec::new();
        for (name, rule) in work.chain(added.map(|table| (table.name, MergeRule::AppendOnly(table)))) {
            let parents = links.query_map([name], |row| row.try_into())?.collect::<Result<_, _>>()?;
            all.push(Self { table: Table::named(db, name)?, rule, parents });
        }
        all.sort_by_key(|source| source.parents.len());
        Ok(all)
    }

    pub fn name(&self) -> &str {
        &self.table.name
    }

    /// What the server calls the row with this key.
    pub fn record_key(&self, key: &str) -> String {
        format!("{}/{}", self.name(), digest(&[key]))
    }

    /// SQL that holds of the row whose key is `?1`.
    pub fn has_key(&self) -> String {
        let columns = self.table.columns.iter().filter(|column| column.is_key).enumerate();
        Vec::from_iter(columns.map(|(at, column)| format!("\"{}\" = ?1 ->> {at}", column.name))).join(" AND ")
    }

    /// The rows of which the SQL `condition` holds.
    pub fn select(
        &self,
        db: &Connection,
        condition: &str,
        values: impl rusqlite::Params,
    ) -> Result<Vec<Stamped>> {
        let sql =
            format!("SELECT {}, {} FROM {} WHERE {condition}", self.key_sql(), self.stamp_sql(), self.name());
        let stamped = |row: &rusqlite::Row| Ok(Stamped { key: row.get(0)?, stamp: row.get(1)? });
        Ok(db.prepare_cached(&sql)?.query_map(values, stamped)?.collect::<Result<_, _>>()?)
    }

    pub fn find(&self, db: &Connection, key: &str) -> Result<Option<Stamped>> {
        Ok(self.select(db, &self.has_key(), [key])?.pop())
    }

    /// The keys of the rows that differ from the server's, and whether each is new to it. One that was
    /// found to be larger than `most_bytes` is left out. This reads only keys and stamps.
    pub fn unsent(&self, db: &Connection, most_bytes: u32) -> Result<Vec<(String, bool)>> {
        let (name, key, stamp) = (self.name(), self.key_sql(), self.stamp_sql());
        let mut select = db.prepare_cached(&format!(
            "SELECT {key}, row_key IS NULL FROM {name} LEFT JOIN online_synced ON source = ?1 AND row_key = {key}
             WHERE (stamp IS NOT {stamp} OR oversize_bytes <= ?2) AND {}",
            super::aliases::worth_sending(db, name)?
        ))?;
        Ok(select.query_map(params![name, most_bytes], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    /// Notes that this is the state in which the server has a row.
    pub fn note_synced(&self, db: &Connection, row: &Stamped) -> Result<()> {
        db.prepare_cached("REPLACE INTO online_synced (source, row_key, stamp) VALUES (?, ?, ?)")?
            .execute([self.name(), &row.key, &row.stamp])?;
        Ok(())
    }

    /// Notes that a row stays here until it changes, or until the server takes records of `bytes`.
    pub fn note_oversize(&self, db: &Connection, row: &Stamped, bytes: usize) -> Result<()> {
        let title = match self.rule {
            MergeRule::Work(work) => Some((work.content)(db, &work_id(&row.key)?)?.title),
            MergeRule::AppendOnly(_) => self.title_column(db, &row.key)?,
        };
        db.execute(
            "REPLACE INTO online_synced (source, row_key, stamp, oversize_bytes, oversize_title) VALUES (?, ?, ?, ?, ?)",
            params![self.name(), row.key, row.stamp, bytes as i64, title],
        )?;
        Ok(())
    }

    fn title_column(&self, db: &Connection, key: &str) -> Result<Option<String>> {
        let column = self.table.columns.iter().find(|column| matches!(&*column.name, "title" | "name"));
        let Some(column) = column else { return Ok(None) };
        let sql = format!("SELECT {} FROM {} WHERE {}", column.name, self.name(), self.has_key());
        Ok(db.query_row(&sql, [key], |row| row.get(0)).optional()?)
    }

    fn key_sql(&self) -> String {
        format!("json_array({})", self.table.list(|column| column.is_key, |name| name))
    }

    fn stamp_sql(&self) -> String {
        match self.rule {
            MergeRule::Work(_) => "version".to_owned(),
            MergeRule::AppendOnly(table) => format!("CAST({} AS TEXT)", table.revision),
        }
    }
}

/// The id in the key of a row of work.
pub(super) fn work_id(key: &str) -> Result<String> {
    Ok(serde_json::from_str::<(String,)>(key)?.0)
}
