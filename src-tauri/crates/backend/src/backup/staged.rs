//! A backup that has been read and found sound, and waits to be merged or restored.

use caper_formats::{Body, Document, Imported, clean_title};
use caper_rules::game::Stop;
use rusqlite::{Connection, OpenFlags, params};
use serde::Serialize;
use serde_json::Value;
use tempfile::TempPath;
use ts_rs::TS;

use super::merge::{self, MergeReport};
use crate::{
    App, Failure, FailureCode, Result,
    app::Registry,
    play, player,
    storage::{
        self,
        auto_backups::{AutoBackup, BackupReason},
        migrations,
    },
    work::Counted,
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
    pub fn from_file(
        registry: &Registry,
        mut db: Connection,
        file: TempPath,
        made_at: i64,
    ) -> Result<Imported> {
        migrations::apply(&mut db, migrations::LATEST)?;
        let mut imported = Imported::new(Self { summary: summarise(registry, &db, made_at)?, file });
        let outdated = score_again(&mut db)?;
        if outdated > 0 {
            imported.warnings.push(format!(
                "Wins that cannot be replayed keep their stars, and are marked as from earlier rules: {outdated}."
            ));
        }
        Ok(imported)
    }

    pub fn from_automatic(app: &App, automatic: &AutoBackup) -> Result<Self> {
        let file = storage::staged_file(&app.store.staging())?;
        let copy = || {
            let path = automatic.path(app.store.folder());
            let mut db = Connection::open(&file)?;
            storage::copy(&Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?, &mut db)?;
            if migrations::version(&db)? == 0 {
                return Err(Failure::damaged());
            }
            migrations::apply(&mut db, migrations::LATEST)?;
            summarise(app.registry, &db, automatic.made_at)
        };
        // To the page, `Damaged` means the database in use.
        let summary = copy().map_err(|failure| match failure.code {
            FailureCode::Damaged => Failure::invalid("This backup is damaged. Try an earlier one."),
            _ => failure,
        })?;
        Ok(Self { file, summary })
    }

    pub fn restore(&self, app: &App) -> Result<()> {
        self.open()?;
        match back_up_before(app, BackupReason::Restore) {
            Err(_) if app.store.is_damaged() => {}
            outcome => outcome?,
        }
        app.store.replace(&self.file)?;
        app.forget();
        Ok(())
    }

    pub fn merge(&self, app: &App) -> Result<MergeReport> {
        let theirs = self.open()?;
        back_up_before(app, BackupReason::Import)?;
        let report = app.store.write(|ours| merge::merge(app.registry, ours, &theirs, app.now()))?;
        app.forget();
        Ok(report)
    }

    /// Opens the staged file, which a disk cleaner may have removed or emptied since it was read.
    fn open(&self) -> Result<Connection> {
        let open = || -> Result<_> {
            let db = Connection::open_with_flags(&self.file, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
            storage::check(&db)?;
            player::current_id(&db)?;
            Ok(db)
        };
        let lost =
            "Caper's working copy of this backup is gone, so nothing was changed. Open the backup again.";
        open().map_err(|_| Failure::new(FailureCode::NotFound, lost))
    }
}

/// Makes sure that the player can go back to how things are now.
fn back_up_before(app: &App, reason: BackupReason) -> Result<()> {
    app.save_all()?;
    app.store.take_auto_backup(reason, app.now())
}

/// Works out every run's score from its inputs. Returns how many cannot be replayed, and so keep theirs.
fn score_again(db: &mut Connection) -> Result<u32> {
    let db = db.transaction()?;
    let ids = db.prepare("SELECT id FROM runs")?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>();
    let (ids, mut outdated): (Vec<String>, _) = (ids?, 0);
    for id in ids {
        let file = play::load_run(&db, &id)?;
        // Today's rules may correct only what they scored themselves.
        let is_ours = file.rules == file.level.rules().rules_version();
        let mut update = db.prepare_cached(
            "UPDATE runs SET stars = ?1, measure = ?2, millis = ?3
             WHERE id = ?4 AND (?5 OR (stars = ?1 AND measure = ?2))",
        )?;
        let scored = match file.verify() {
            Ok((score, millis)) => {
                update.execute(params![score.stars.bits(), score.measure, millis as i64, id, is_ours])?
            }
            Err(_) => 0,
        };
        outdated += u32::from(scored == 0);
    }
    db.commit()?;
    Ok(outdated)
}

fn summarise(registry: &Registry, db: &Connection, made_at: i64) -> Result<BackupSummary> {
    player::current_id(db).map_err(|_| Failure::invalid("It holds no player."))?;
    let mut names = db.prepare("SELECT name FROM profiles WHERE deleted_at IS NULL ORDER BY used_at DESC")?;
    let players = names.query_map([], |row| Ok(clean_title(&row.get::<_, String>(0)?)))?;
    Ok(BackupSummary {
        made_at,
        players: players.collect::<Result<_, _>>()?,
        wins: db.query_row("SELECT count(profile) FROM runs", [], |row| row.get(0))?,
        designs: Counted::Designs.count(registry, db, [])?,
    })
}

impl Document for Backup {
    fn kind(&self) -> String {
        KIND.to_owned()
    }

    fn title(&self) -> String {
        "Backup".to_owned()
    }

    fn body(&self) -> Result<Body> {
        Err(Failure::invalid("A backup cannot be converted. Open it in Caper to restore or merge it."))
    }

    fn facts(&self, _: Stop) -> Result<Value> {
        Ok(serde_json::to_value(&self.summary)?)
    }
}
