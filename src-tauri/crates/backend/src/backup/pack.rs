//! "Back up everything": every row of every table as one JSON file, which is never whole in memory.

use caper_formats::envelope::{FORMAT, VERSION};
use caper_messages::msg;
use jiff::Timestamp;
use rusqlite::Connection;
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::{
    pull_reader::{Output, PullReader},
    schema,
    staged::KIND,
};
use crate::{App, Failure, Result, storage::migrations};

/// Room for the largest file that can be imported, with all its quotes escaped.
pub(crate) const LARGEST_ROW: usize = 64 * 1024 * 1024;

/// Notices a changed, lost or doubled row, whatever the order and the white space of the file.
#[derive(Default)]
pub(super) struct Checksum(u128);

impl Checksum {
    pub fn add(&mut self, table: &str, cells: &[Value]) -> Result<()> {
        let hash = Sha256::new().chain_update(table).chain_update(serde_json::to_vec(cells)?).finalize();
        let share = hash[..16].iter().fold(0, |sum, byte| sum << 8 | u128::from(*byte));
        self.0 = self.0.wrapping_add(share);
        Ok(())
    }

    pub fn text(&self) -> String {
        format!("{:032x}", self.0)
    }
}

/// Work that the disk refuses is in the file too, so this is also the way to get it off a full disk.
pub(super) fn back_up(app: &App, (): ()) -> Result<bool> {
    let in_memory = |failure| app.store.save_to_memory(failure, || drop(app.save_all()));
    let rescued = app.save_all().err().map(in_memory).transpose()?;
    app.store.read(|_| Ok(()))?;

    let now = app.now();
    let day = Timestamp::from_millisecond(now).unwrap_or_default().strftime("%F");
    let out = Output::default();
    // The database is opened at the first read and let go at the last, so no dialog holds it.
    let mut contents = PullReader::new(&out, async {
        if let Some(db) = &rescued {
            return pack(db, now, &out).await;
        }
        let packed = async { pack(&*app.store.long_read()?, now, &out).await }.await;
        app.store.check_for_damage(packed)
    });
    let saved = app.host.save_file(&format!("Caper-backup-{day}.caper.json"), &mut contents);
    contents.into_failure().map_or_else(|| Ok(saved?), Err)
}

async fn pack(db: &Connection, now: i64, out: &Output) -> Result<()> {
    let schema = migrations::version(db)?;
    out.write(format!(r#"{{"format":"{FORMAT}","version":{VERSION},"kind":"{KIND}","#)).await;
    out.write(format!(r#""madeAt":{now},"schema":{schema},"tables":{{"#)).await;
    let mut checksum = Checksum::default();
    let comma = |index: usize| if index == 0 { "" } else { "," };
    for (index, table) in schema::tables(db)?.iter().enumerate() {
        out.write(format!("{}\n\"{}\":[", comma(index), table.name)).await;
        let mut select = db.prepare(&format!("SELECT {} FROM {}", table.all_columns(), table.name))?;
        let cells = |row: &rusqlite::Row| {
            (0..table.columns.len()).map(|n| row.get_ref(n).map(schema::cell)).collect()
        };
        for (index, cells) in select.query_map([], cells)?.enumerate() {
            let cells: Vec<Value> = cells?;
            let fields =
                table.columns.iter().zip(&cells).map(|(column, cell)| format!("\"{}\":{cell}", column.name));
            let row = Vec::from_iter(fields).join(",");
            if row.len() > LARGEST_ROW {
                return Err(Failure::too_large(msg!("backup-row-too-large-to-save", table = &table.name)));
            }
            checksum.add(&table.name, &cells)?;
            out.write(format!("{}\n{{{row}}}", comma(index))).await;
        }
        out.write("]".into()).await;
    }
    out.write(format!("\n}},\"checksum\":\"{}\"}}\n", checksum.text())).await;
    Ok(())
}
