//! Queries and transactions on one connection of either kind.

use caper_messages::msg;

use super::{FromRow, Parameter, Value, postgresql, sqlite, value::Sink};
use crate::{Refusal, Result};

pub enum Connection {
    Sqlite(rusqlite::Connection),
    Postgres(Box<postgresql::Client>),
}

#[derive(Clone, Copy)]
pub(super) enum Isolation {
    Snapshot,
    Write,
}

impl Connection {
    /// Returns how many rows changed.
    pub fn execute(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<u64> {
        let values = values(parameters)?;
        match self {
            Self::Sqlite(db) => sqlite::execute(db, sql, values),
            Self::Postgres(db) => db.execute(sql, &values),
        }
    }

    pub fn all<T: FromRow>(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<Vec<T>> {
        self.rows(sql, parameters)?.into_iter().map(|row| T::from_row(&mut row.into_iter())).collect()
    }

    pub fn optional<T: FromRow>(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<Option<T>> {
        Ok(self.all(sql, parameters)?.pop())
    }

    /// For a query that always has a row, as a count does.
    pub fn one<T: FromRow>(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<T> {
        self.optional(sql, parameters)?.ok_or_else(|| Refusal::fault(format!("no row came of {sql}")))
    }

    pub fn exists(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<bool> {
        Ok(!self.rows(sql, parameters)?.is_empty())
    }

    /// Makes those who would refer to the selected rows wait for this transaction, after it has waited for them.
    pub fn lock(&mut self, select: &str, parameters: &[&dyn Parameter]) -> Result<()> {
        match self {
            // It has one writer at a time.
            Self::Sqlite(_) => Ok(()),
            Self::Postgres(_) => self.execute(&format!("{select} FOR UPDATE"), parameters).map(drop),
        }
    }

    fn rows(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<Vec<Vec<Value>>> {
        let values = values(parameters)?;
        match self {
            Self::Sqlite(db) => sqlite::rows(db, sql, values),
            Self::Postgres(db) => db.rows(sql, &values),
        }
    }

    /// For more rows than memory should hold.
    pub(super) fn each_row(&mut self, sql: &str, take: Sink) -> Result<()> {
        match self {
            Self::Sqlite(db) => sqlite::each_row(db, sql, Vec::new(), take),
            Self::Postgres(db) => db.each_row(sql, take),
        }
    }

    /// Adds the rows that `give` has, and counts them. One may refer to a later one. Call it in a transaction.
    pub(super) fn fill(
        &mut self,
        table: &str,
        columns: &[String],
        give: impl FnOnce(Sink) -> Result<()>,
    ) -> Result<u64> {
        let (names, places) = (columns.join(", "), vec!["?"; columns.len()].join(", "));
        match self {
            Self::Postgres(db) => db.fill(table, &names, give),
            Self::Sqlite(db) => {
                db.execute_batch("PRAGMA defer_foreign_keys = ON")?;
                let (sql, mut count) = (format!("INSERT INTO {table} ({names}) VALUES ({places})"), 0);
                give(&mut |row| sqlite::execute(db, &sql, row).map(|added| count += added))?;
                Ok(count)
            }
        }
    }

    /// Runs statements that have no parameters.
    pub(super) fn script(&mut self, sql: &str) -> Result<()> {
        match self {
            Self::Sqlite(db) => Ok(db.execute_batch(sql)?),
            Self::Postgres(db) => db.script(sql),
        }
    }

    pub(super) fn transact<T>(
        &mut self,
        isolation: Isolation,
        work: &mut dyn FnMut(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.script(match (&self, isolation) {
            (Self::Sqlite(_), Isolation::Write) => "BEGIN IMMEDIATE",
            (Self::Postgres(_), Isolation::Snapshot) => "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",
            _ => "BEGIN",
        })?;
        let outcome = work(self).and_then(|done| self.script("COMMIT").map(|()| done));
        if outcome.is_err() {
            // A connection that is left in a transaction must not be used again.
            self.script("ROLLBACK").map_err(Refusal::unavailable)?;
        }
        outcome
    }
}

/// PostgreSQL cannot store a null character, so neither database is given one.
fn values(parameters: &[&dyn Parameter]) -> Result<Vec<Value>> {
    let checked = parameters.iter().map(|parameter| match parameter.value() {
        Value::Text(text) if text.contains('\0') => Err(Refusal::invalid(msg!("online-null-character"))),
        value => Ok(value),
    });
    checked.collect()
}
