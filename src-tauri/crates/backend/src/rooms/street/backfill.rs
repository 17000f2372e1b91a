//! Fills the timeline with the hours that an archive recorded while the app was closed.

use std::sync::Weak;

use caper_messages::Message;
use caper_trends::{ArchiveClient, DAY, HOUR, MINUTE, Platform, Schedule, Task, TrendError, TrendFault};
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use ts_rs::TS;

use super::{platform, scheduler, timeline};
use crate::{App, Result};

/// How often the index is read again, for the hour that was under way when the app opened.
const PERIOD: i64 = 15 * MINUTE;

#[derive(Default)]
struct Backfill {
    schedule: Schedule,
    loading: Task<Result<Loaded, TrendError>>,
}

enum Loaded {
    Everything,
    /// The player turned every source off, chose another archive, or left.
    UntilStopped,
}

/// The player's archive.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct StreetArchive {
    /// Empty when there is none.
    url: String,
    loading: bool,
    /// How many of the last day's hours came from it.
    hours: usize,
    /// Why the last attempt failed.
    fault: Option<String>,
    /// The same, for any language.
    fault_text: Option<Message>,
}

#[derive(Default)]
struct ChosenArchive {
    url: String,
    loaded: Vec<i64>,
}

pub(super) fn set_archive(app: &App, url: String) -> Result<()> {
    app.gate.check()?;
    let url = url.trim();
    if !url.is_empty() {
        ArchiveClient::new(&*platform::of(app), url, app.now())?;
    }
    {
        let state = app.state::<Mutex<Backfill>>();
        let mut state = state.lock();
        app.store.write(|db| {
            if ChosenArchive::load(db)?.url != url {
                timeline::drop_archived(db, app.now())?;
            }
            ChosenArchive { url: url.to_owned(), loaded: Vec::new() }.save(db)
        })?;
        *state = Backfill::default();
    }
    scheduler::run_due(app);
    Ok(())
}

pub(super) fn status(app: &App) -> Result<StreetArchive> {
    let state = app.state::<Mutex<Backfill>>();
    let state = state.lock();
    let ChosenArchive { url, loaded } = app.store.read(ChosenArchive::load)?;
    let now = app.now();
    Ok(StreetArchive {
        url,
        loading: state.loading.is_pending(),
        hours: loaded.into_iter().filter(|&start| is_recent(start, now)).count(),
        fault: state.schedule.error().map(ToString::to_string),
        fault_text: state.schedule.error().map(TrendError::text),
    })
}

pub(super) fn retry(app: &App) {
    app.state::<Mutex<Backfill>>().lock().schedule.skip_wait();
}

pub(super) fn drop_request(app: &App) {
    app.state::<Mutex<Backfill>>().lock().loading = Task::default();
}

/// The archive is asked only while a source is on.
pub(super) fn run_due(app: &App) -> Result<()> {
    let may_ask = scheduler::is_on(app)?;
    let state = app.state::<Mutex<Backfill>>();
    let mut state = state.lock();
    let now = app.now();
    if let Some(outcome) = state.loading.take() {
        match outcome.flatten() {
            Ok(Loaded::Everything) => state.schedule.succeeded(now, PERIOD, None),
            Ok(Loaded::UntilStopped) => {}
            Err(error) => state.schedule.failed(now, PERIOD, error),
        }
    }
    if may_ask && !state.loading.is_pending() && state.schedule.is_due(now) {
        let chosen = app.store.read(ChosenArchive::load)?;
        if chosen.url.is_empty() {
            state.schedule.succeeded(now, PERIOD, None);
        } else {
            let (weak, platform) = (app.weak.clone(), platform::of(app));
            state.loading = Task::start_async(&*platform::of(app), async move || {
                load(&weak, &*platform, &chosen, now).await
            });
        }
    }
    Ok(())
}

fn is_recent(start: i64, now: i64) -> bool {
    (now - DAY - HOUR + 1..=now).contains(&start)
}

/// Loads the newest hours first. A damaged one is reported, and does not stop the others.
async fn load(
    app: &Weak<App>,
    platform: &dyn Platform,
    chosen: &ChosenArchive,
    now: i64,
) -> Result<Loaded, TrendError> {
    let client = ArchiveClient::new(platform, &chosen.url, now)?;
    let mut starts = client.hours_async().await?;
    starts.retain(|start| is_recent(*start, now) && !chosen.loaded.contains(start));
    let mut outcome = Ok(Loaded::Everything);
    for start in starts {
        if !app.upgrade().is_some_and(|app| scheduler::is_on(&app).unwrap_or(false)) {
            return Ok(Loaded::UntilStopped);
        }
        let hour = match client.hour_async(start).await {
            Ok(hour) => hour,
            Err(error) if error.is_not_found() || matches!(error.fault, TrendFault::Unreadable(_)) => {
                outcome = Err(error);
                continue;
            }
            Err(error) => return Err(error),
        };
        let Some(app) = app.upgrade() else { return Ok(Loaded::UntilStopped) };
        let is_still_chosen = app.store.write(|db| {
            let mut current = ChosenArchive::load(db)?;
            if current.url != chosen.url {
                return Ok(false);
            }
            timeline::merge(db, start, &hour)?;
            timeline::prune(db, now)?;
            current.loaded.retain(|&loaded| loaded != start && is_recent(loaded, now));
            current.loaded.push(start);
            current.save(db).map(|()| true)
        });
        if !is_still_chosen.map_err(|failure| TrendError::new(TrendFault::Setting, failure.text))? {
            return Ok(Loaded::UntilStopped);
        }
    }
    outcome
}

impl ChosenArchive {
    fn load(db: &Connection) -> Result<Self> {
        let read = |row: &rusqlite::Row| {
            Ok(Self { url: row.get(0)?, loaded: serde_json::from_value(row.get(1)?).unwrap_or_default() })
        };
        Ok(db.query_row("SELECT url, loaded FROM street_archive", [], read).optional()?.unwrap_or_default())
    }

    fn save(&self, db: &Connection) -> Result<()> {
        db.execute(
            "REPLACE INTO street_archive VALUES (1, ?, ?)",
            params![self.url, serde_json::to_string(&self.loaded)?],
        )?;
        Ok(())
    }
}
