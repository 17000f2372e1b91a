//! The tables that belong to this device, and not to the player's data. `008_online.sql` describes them.

use rusqlite::Connection;

use crate::Result;

/// SQL that holds of their rows in `sqlite_schema`.
pub(crate) const IS_DEVICE_TABLE: &str = "name GLOB 'online_*'";

pub(crate) fn empty_device_tables(db: &Connection) -> Result<()> {
    let sql = format!("SELECT name FROM sqlite_schema WHERE type = 'table' AND {IS_DEVICE_TABLE}");
    let names: Vec<String> = db.prepare(&sql)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?;
    names.iter().try_for_each(|name| Ok(db.execute_batch(&format!("DELETE FROM {name}"))?))
}
