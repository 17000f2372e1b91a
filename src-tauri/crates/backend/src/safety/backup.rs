//! A backup that has been read and found sound, and waits to be merged or restored.

use rusqlite::{Connection, OpenFlags, params};
use serde::Serialize;
use serde_json::Value;
use tempfile::TempPath;
use ts_rs::TS;

use super::merge;
use crate::{
    App, Failure, FailureCode, Result,
    files::{Document, Imported, Kept, clean_title},
    play, player,
    storage::{
        self, migrations,
        snapshots::{Snapshot, SnapshotReason},
    },
};

pub(super) const KIND: &str = "backup";

pub(super) struct Backup {
    /// A database in today's schema.
    file: TempPath,
    pub summary: BackupSummary,
}

/// What a backup holds, for the player to know it by.
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct BackupSummary {
    made_at: i64,
    /// The names of the aliases, the latest to play first.
    players: Vec<String>,
    wins: u32,
    designs: u32,
}

impl Backup {
    /// Finishes one that was unpacked into `db`, at `file`.
    pub fn from_file(mut db: Connection, file: TempPath, made_at: i64) -> Result<Imported> {
        migrations::apply(&mut db, migrations::LATEST)?;
        let left_out = score_again(&mut db)?;
        let mut imported = Imported::new(Self { summary: summarise(&db, made_at)?, file });
        if left_out > 0 {
            imported.warnings.push(format!("Runs that do not win their level were left out: {left_out}."));
        }
        Ok(imported)
    }

    pub fn from_snapshot(app: &App, snapshot: &Snapshot) -> Result<Self> {
        let file = storage::staged_file(&app.store.staging())?;
        let copy = || {
            let path = snapshot.path(app.store.folder());
            let mut db = Connection::open(&file)?;
            storage::copy(&Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?, &mut db)?;
            if migrations::version(&db)? == 0 {
                return Err(Failure::damaged());
            }
            migrations::apply(&mut db, migrations::LATEST)?;
            summarise(&db, snapshot.made_at)
        };
        // To the page, `Damaged` means the database in use.
        let summary = copy().map_err(|failure| match failure.code {
            FailureCode::Damaged => Failure::invalid("This backup is damaged. Try an earlier one."),
            _ => failure,
        })?;
        Ok(Self { file, summary })
    }

    pub fn restore(&self, app: &App) -> Result<()> {
        match secure(app) {
            Err(_) if app.store.is_damaged() => {}
            secured => secured?,
        }
        app.store.replace(&self.file)?;
        app.forget();
        Ok(())
    }
}

/// Makes sure that the player can go back to how things are now.
fn secure(app: &App) -> Result<()> {
    app.save_all()?;
    app.store.snapshot(SnapshotReason::Import, app.now())
}

/// Works out every run's score from its inputs, and returns how many do not win and were dropped.
fn score_again(db: &mut Connection) -> Result<u32> {
    let db = db.transaction()?;
    let ids = db.prepare("SELECT id FROM runs")?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>();
    let (ids, mut left_out): (Vec<String>, _) = (ids?, 0);
    for id in ids {
        if let Ok((score, millis)) = play::load_run(&db, &id)?.verify() {
            db.prepare_cached("UPDATE runs SET stars = ?, measure = ?, millis = ? WHERE id = ?")?
                .execute(params![score.stars.bits(), score.measure, millis as i64, id])?;
        } else {
            db.execute("DELETE FROM runs WHERE id = ?", [id])?;
            left_out += 1;
        }
    }
    db.commit()?;
    Ok(left_out)
}

fn summarise(db: &Connection, made_at: i64) -> Result<BackupSummary> {
    player::current_id(db).map_err(|_| Failure::invalid("It holds no player."))?;
    let count = |sql| db.query_row(sql, [], |row| row.get(0));
    let mut names = db.prepare("SELECT name FROM profiles WHERE deleted_at IS NULL ORDER BY used_at DESC")?;
    let players = names.query_map([], |row| Ok(clean_title(&row.get::<_, String>(0)?)))?;
    Ok(BackupSummary {
        made_at,
        players: players.collect::<Result<_, _>>()?,
        wins: count("SELECT count(*) FROM runs WHERE profile IS NOT NULL")?,
        designs: count("SELECT count(*) FROM designs WHERE deleted_at IS NULL")?,
    })
}

impl Document for Backup {
    fn kind(&self) -> String {
        KIND.to_owned()
    }

    fn title(&self) -> String {
        "Backup".to_owned()
    }

    fn body(&self) -> Result<Value> {
        Err(Failure::invalid("A backup cannot be converted. Open it in Caper to restore or merge it."))
    }

    fn facts(&self) -> Result<Value> {
        Ok(serde_json::to_value(&self.summary)?)
    }

    fn keep(&self, app: &App) -> Result<Kept> {
        secure(app)?;
        app.store.write_beside(&self.file, |db| merge::merge(db))?;
        app.forget();
        Ok(Kept::Item { room: "hideout", id: String::new() })
    }
}
