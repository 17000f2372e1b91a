//! Queries and transactions on one connection of either kind.

use caper_messages::msg;

use super::{FromRow, Parameter, Value, postgresql, sqlite};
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

    fn rows(&mut self, sql: &str, parameters: &[&dyn Parameter]) -> Result<Vec<Vec<Value>>> {
        let values = values(parameters)?;
        match self {
            Self::Sqlite(db) => sqlite::rows(db, sql, values),
            Self::Postgres(db) => db.rows(sql, &values),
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
