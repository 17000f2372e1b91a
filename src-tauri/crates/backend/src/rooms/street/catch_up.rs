//! Fills the timeline with the hours that an archive recorded while the app was closed.

use std::{
    sync::Weak,
    thread::{self, JoinHandle},
};

use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;
use ts_rs::TS;

use super::{radio, timeline};
use crate::{
    App, Result,
    trends::{
        Base, DAY, HOUR, Hour, Http, Index, MINUTE, Schedule, TIMEOUT, TrendFault, hour_name, web_address,
    },
};

/// How often the index is read again, for the hour that was under way when the app opened.
const PERIOD: i64 = 15 * MINUTE;

#[derive(Default)]
struct CatchUp {
    schedule: Schedule,
    loading: Option<JoinHandle<Result<Loaded, TrendFault>>>,
}

enum Loaded {
    Everything,
    /// The player turned every source off, chose another archive, or left.
    UntilStopped,
}

/// The player's archive.
#[derive(Serialize, TS)]
pub(super) struct StreetArchive {
    /// Empty when there is none.
    url: String,
    loading: bool,
    /// How many of the last day's hours came from it.
    hours: usize,
    fault: Option<String>,
}

#[derive(Default)]
struct Chosen {
    url: String,
    loaded: Vec<i64>,
}

pub(super) fn set_archive(app: &App, url: String) -> Result<()> {
    let url = url.trim();
    if !url.is_empty() {
        web_address(url)?;
    }
    {
        let state = app.state::<Mutex<CatchUp>>();
        let mut state = state.lock();
        app.store.write(|db| {
            if Chosen::load(db)?.url != url {
                timeline::drop_archived(db, app.now())?;
            }
            Chosen { url: url.to_owned(), loaded: Vec::new() }.save(db)
        })?;
        *state = CatchUp::default();
    }
    radio::beat(app);
    Ok(())
}

pub(super) fn status(app: &App) -> Result<StreetArchive> {
    let state = app.state::<Mutex<CatchUp>>();
    let state = state.lock();
    let Chosen { url, loaded } = app.store.read(Chosen::load)?;
    let now = app.now();
    Ok(StreetArchive {
        url,
        loading: state.loading.is_some(),
        hours: loaded.into_iter().filter(|&start| is_recent(start, now)).count(),
        fault: state.schedule.fault().map(ToString::to_string),
    })
}

pub(super) fn retry(app: &App) {
    app.state::<Mutex<CatchUp>>().lock().schedule.hurry();
}

/// The archive is asked only while a source is on.
pub(super) fn beat(app: &App) -> Result<()> {
    let may_ask = radio::is_on(app)?;
    let state = app.state::<Mutex<CatchUp>>();
    let mut state = state.lock();
    let now = app.now();
    if let Some(finished) = state.loading.take_if(|loading| loading.is_finished()) {
        let crashed = |_| Err(TrendFault::Unreadable("it crashed the reader".to_owned()));
        match finished.join().unwrap_or_else(crashed) {
            Ok(Loaded::Everything) => state.schedule.succeeded(now, PERIOD, None),
            Ok(Loaded::UntilStopped) => {}
            Err(fault) => state.schedule.failed(now, PERIOD, fault),
        }
    }
    if may_ask && state.loading.is_none() && state.schedule.is_due(now) {
        let chosen = app.store.read(Chosen::load)?;
        if chosen.url.is_empty() {
            state.schedule.succeeded(now, PERIOD, None);
        } else {
            let weak = app.weak.clone();
            state.loading = Some(thread::spawn(move || load(&weak, &chosen, now)));
        }
    }
    Ok(())
}

fn is_recent(start: i64, now: i64) -> bool {
    (now - DAY - HOUR + 1..=now).contains(&start)
}

/// Loads the newest hours first. A damaged one is reported, and does not stop the others.
fn load(app: &Weak<App>, chosen: &Chosen, now: i64) -> Result<Loaded, TrendFault> {
    let base = Base::new(web_address(&chosen.url)?, &["/v1/index.json", "/v1/latest.json", "/health"]);
    let http = Http::new("", TIMEOUT, now);
    let index: Index = http.get(base.at(&["v1", "index.json"]))?.json()?;
    index.heading.check()?;
    // Only the starts are used, so an index cannot send the app to another address.
    let mut starts: Vec<_> = index.hours.iter().map(|hour| hour.start).collect();
    starts.retain(|start| start % HOUR == 0 && is_recent(*start, now) && !chosen.loaded.contains(start));
    starts.sort_unstable();
    starts.dedup();
    let mut outcome = Ok(Loaded::Everything);
    for start in starts.into_iter().rev() {
        if !app.upgrade().is_some_and(|app| radio::is_on(&app).unwrap_or(false)) {
            return Ok(Loaded::UntilStopped);
        }
        let answer = http.get(base.at(&["v1", "hours", &hour_name(start)]));
        let hour = match answer.and_then(|answer| answer.json::<Hour>()?.unpack(start)) {
            Ok(hour) => hour,
            Err(fault) if fault.is_not_found() || matches!(fault, TrendFault::Unreadable(_)) => {
                outcome = Err(fault);
                continue;
            }
            Err(fault) => return Err(fault),
        };
        let Some(app) = app.upgrade() else { return Ok(Loaded::UntilStopped) };
        let is_still_chosen = app.store.write(|db| {
            let mut current = Chosen::load(db)?;
            if current.url != chosen.url {
                return Ok(false);
            }
            timeline::merge(db, start, &hour)?;
            timeline::prune(db, now)?;
            current.loaded.retain(|&loaded| loaded != start && is_recent(loaded, now));
            current.loaded.push(start);
            current.save(db).map(|()| true)
        });
        if !is_still_chosen.map_err(|failure| TrendFault::Setting(failure.message))? {
            return Ok(Loaded::UntilStopped);
        }
    }
    outcome
}

impl Chosen {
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
