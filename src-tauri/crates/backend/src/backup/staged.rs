//! A backup that has been read and found sound, and waits to be merged or restored.

use caper_formats::{Body, Document, Imported, clean_title};
use caper_messages::msg;
use caper_rules::game::Stop;
use rusqlite::{Connection, params};
use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{
    merge::{self, MergeReport},
    schema::Table,
};
use crate::{
    Access, App, Failure, FailureCode, Result,
    app::Registry,
    play, player,
    storage::{
        self, TempDatabase,
        auto_backups::{AutoBackup, BackupReason},
        migrations,
    },
    work::Counted,
};

pub(super) const KIND: &str = "backup";

pub(super) struct Backup {
    /// A database in today's schema.
    file: TempDatabase,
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
    /// Finishes one that was unpacked into `db`, which is open on `file`.
    pub fn from_file(
        registry: &Registry,
        file: TempDatabase,
        mut db: Connection,
        made_at: i64,
    ) -> Result<Imported> {
        if db.prepare("PRAGMA foreign_key_check")?.exists([])? {
            return Err(msg!("backup-dangling-row").into());
        }
        migrations::apply(&mut db, migrations::LATEST)?;
        let summary = summarise(registry, &db, made_at)?;
        let scoring = db.transaction()?;
        let count = score_again(&scoring)?;
        scoring.commit()?;
        let mut imported = Imported::new(Self { summary, file });
        if count > 0 {
            imported.warnings.push(msg!("backup-outdated-wins", count));
        }
        Ok(imported)
    }

    pub fn from_automatic(app: &App, automatic: &AutoBackup) -> Result<Self> {
        let file = TempDatabase::new(app.store.folder().staging());
        let copy = || {
            let mut db = file.open(Access::CreatePrivate)?;
            storage::copy(&automatic.open(app.store.folder())?, &mut db)?;
            if migrations::version(&db)? == 0 {
                return Err(Failure::damaged());
            }
            migrations::apply(&mut db, migrations::LATEST)?;
            storage::empty_device_tables(&db)?;
            summarise(app.registry, &db, automatic.made_at)
        };
        // To the page, `Damaged` means the database in use.
        let summary = copy().map_err(|failure| match failure.code {
            FailureCode::Damaged => Failure::invalid(msg!("backup-automatic-damaged")),
            _ => failure,
        })?;
        Ok(Self { file, summary })
    }

    pub fn restore(&self, app: &App) -> Result<()> {
        if let Err(failure) = self.take_outbox(app) {
            log::warn!("what waits for the server is not carried over: {failure}");
        }
        let source = self.open()?;
        match back_up_before(app, BackupReason::Restore) {
            Err(_) if app.store.is_damaged() => {}
            outcome => outcome?,
        }
        app.store.replace(&source)?;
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

    /// Copies in the requests that wait for the server, so that they outlast a restore.
    fn take_outbox(&self, app: &App) -> Result<()> {
        let mut staged = self.file.open(Access::ReadWrite)?;
        let staged = staged.transaction()?;
        storage::empty_device_tables(&staged)?;
        app.store.read(|db| {
            let copy = |name| Table::named(db, name)?.copy(db, &staged, None, "NOTHING");
            ["online_account", "online_outbox"].into_iter().try_for_each(copy)
        })?;
        Ok(staged.commit()?)
    }

    /// Opens the staged file, which a disk cleaner may have removed or emptied since it was read.
    fn open(&self) -> Result<Connection> {
        let open = || -> Result<_> {
            let db = self.file.open(Access::ReadOnly)?;
            storage::check(&db)?;
            player::current_id(&db)?;
            Ok(db)
        };
        open().map_err(|_| Failure::gone(msg!("backup-working-copy-gone")))
    }
}

/// Makes sure that the player can go back to how things are now.
fn back_up_before(app: &App, reason: BackupReason) -> Result<()> {
    app.save_all()?;
    app.store.take_auto_backup(reason)
}

/// Works out every run's score from its inputs. Returns how many cannot be replayed, and so keep theirs.
pub(crate) fn score_again(db: &Connection) -> Result<u32> {
    let ids = db.prepare("SELECT id FROM runs")?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>();
    let (ids, mut outdated): (Vec<String>, _) = (ids?, 0);
    for id in ids {
        let file = play::load_run(db, &id)?;
        // Today's rules may correct only what they scored themselves.
        let is_ours = file.rules == file.level.rules().rules_version(&file.level);
        db.prepare_cached("UPDATE runs SET assisted = ?, variety = ? WHERE id = ?")?.execute(params![
            file.is_assisted(),
            file.level.variety(),
            id
        ])?;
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
    Ok(outdated)
}

fn summarise(registry: &Registry, db: &Connection, made_at: i64) -> Result<BackupSummary> {
    player::current_id(db).map_err(|_| Failure::invalid(msg!("backup-no-player")))?;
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
        msg!("backup-title").to_string()
    }

    fn body(&self) -> Result<Body> {
        Err(Failure::invalid(msg!("backup-not-convertible")))
    }

    fn facts(&self, _: Stop) -> Result<Value> {
        Ok(serde_json::to_value(&self.summary)?)
    }
}
