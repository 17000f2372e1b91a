//! Figures about a room's work, for the parts that report them and do not know its tables.

use rusqlite::{Connection, Params};

use crate::{Result, app::Registry};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Counted {
    /// Every player's designs.
    Designs,
    /// The designs that one player has made, deleted or not.
    DesignsMadeBy,
    /// The jobs that have been begun.
    Jobs,
}

/// Registered by the room that owns the table, with the SQL that selects the figure.
pub(crate) struct Counter(pub Counted, pub &'static str);

impl Counted {
    pub fn count(self, registry: &Registry, db: &Connection, values: impl Params) -> Result<u32> {
        let Some(Counter(_, sql)) = registry.all().find(|Counter(counted, _)| *counted == self) else {
            return Ok(0);
        };
        Ok(db.query_row(sql, values, |row| row.get(0))?)
    }
}
