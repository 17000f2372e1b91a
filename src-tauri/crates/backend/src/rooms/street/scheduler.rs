//! The player's sources: polls those that are on, and records what they say in the timeline.

use std::{collections::BTreeMap, ops::ControlFlow, sync::Arc, time::Duration};

use caper_messages::Message;
use caper_trends::{
    Poller, Ranking, SourceState, TrendError, TrendSettings, TrendSource, browser, snapshot_time,
};
use parking_lot::Mutex;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{backfill, platform, timeline};
use crate::{App, Result};

const CHECK_EVERY: Duration = Duration::from_secs(1);
const SNAPSHOTS_BETWEEN_PRUNINGS: u32 = 20;

/// Read from the database on first use.
struct Sources {
    all: BTreeMap<TrendSource, Source>,
    last_snapshot: Option<i64>,
    snapshots_taken: u32,
}

struct Source {
    is_on: bool,
    poller: Poller,
}

/// One source, as the sources screen shows it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct StreetSource {
    settings: TrendSettings,
    on: bool,
    /// The base URL in use, which a feed lacks until it is given one.
    address: Option<String>,
    /// The time between polls.
    period: i64,
    polling: bool,
    topics: usize,
    /// When the topics were fetched.
    heard_at: Option<i64>,
    /// Whether they are recent enough to be called live.
    current: bool,
    due_at: i64,
    /// When the pause that the server asked for ends.
    paused_until: Option<i64>,
    /// Why the last poll failed.
    fault: Option<String>,
    /// The same, for any language.
    fault_text: Option<Message>,
    /// What to do about a source that a browser cannot ask.
    advice: Option<Message>,
    /// Whether a request can carry the contact, which a browser's cannot.
    sends_contact: bool,
}

#[derive(Deserialize, TS)]
pub(super) struct StreetSourceChange {
    settings: TrendSettings,
    on: bool,
}

pub(super) fn start(app: &Arc<App>) {
    let weak = Arc::downgrade(app);
    let check = move || {
        let Some(app) = weak.upgrade() else { return ControlFlow::Break(()) };
        run_due(&app);
        ControlFlow::Continue(())
    };
    app.host.run_every(CHECK_EVERY, Box::new(check));
}

/// Polls that the lock cut short must not count as their sources' failures.
pub(super) fn drop_requests(app: &App) {
    *app.state::<Mutex<Option<Sources>>>().lock() = None;
    backfill::drop_request(app);
}

/// Does whatever is due. A full disk costs the timeline a snapshot, and the live tank nothing.
pub(super) fn run_due(app: &App) {
    if app.gate.is_shut() {
        return;
    }
    for outcome in [with_sources(app, |sources| sources.run_due(app)), backfill::run_due(app)] {
        if let Err(failure) = outcome {
            log::debug!("street: {failure}");
        }
    }
}

pub(super) fn sources(app: &App) -> Result<Vec<StreetSource>> {
    let (now, is_browser) = (app.now(), app.host.is_browser());
    let describe = |entry: &Source| {
        let state = entry.poller.state();
        StreetSource {
            settings: state.settings().clone(),
            on: entry.is_on && !app.gate.is_shut(),
            address: state.settings().address().ok().map(String::from),
            period: state.settings().source.period(),
            polling: entry.poller.is_polling(),
            topics: state.topics().len(),
            heard_at: state.fetched_at(),
            current: state.is_current(now),
            due_at: state.schedule().due_at(now),
            paused_until: state.schedule().paused_until(now),
            fault: state.error().map(ToString::to_string),
            fault_text: state.error().map(TrendError::text),
            advice: browser::advice(state).filter(|_| is_browser),
            sends_contact: !is_browser,
        }
    };
    with_sources(app, |sources| Ok(sources.all.values().map(describe).collect()))
}

pub(super) fn set_source(app: &App, StreetSourceChange { settings, on }: StreetSourceChange) -> Result<()> {
    app.gate.check()?;
    let is_blank = settings == TrendSettings::new(settings.source);
    let settings = if is_blank && !on { settings } else { settings.validated()? };
    with_sources(app, |sources| {
        let entry = sources.get(settings.source);
        let mut changed = entry.poller.state().clone();
        changed.configure(settings.clone());
        app.store.write(|db| save(db, on, &changed))?;
        entry.poller.configure(settings);
        entry.is_on = on;
        Ok(())
    })?;
    run_due(app);
    Ok(())
}

/// Asks again now whatever has failed, except where the server asked for a pause.
pub(super) fn retry(app: &App, (): ()) -> Result<()> {
    with_sources(app, |sources| {
        let pollers = sources.all.values_mut().map(|entry| &mut entry.poller);
        pollers.filter(|poller| poller.state().error().is_some()).for_each(Poller::skip_wait);
        Ok(())
    })?;
    backfill::retry(app);
    run_due(app);
    Ok(())
}

/// The last good topics of each source that is on.
pub(super) fn rankings(app: &App) -> Result<Vec<Ranking>> {
    enabled(app, SourceState::ranking)
}

/// What `read` makes of each source that is on. Under the lock for a child, none is.
pub(super) fn enabled<T>(app: &App, read: impl Fn(&SourceState) -> T) -> Result<Vec<T>> {
    with_sources(app, |sources| Ok(sources.enabled().filter(|_| !app.gate.is_shut()).map(read).collect()))
}

/// Whether the player has let any request leave the device.
pub(super) fn is_on(app: &App) -> Result<bool> {
    Ok(!enabled(app, |_| ())?.is_empty())
}

/// A few comments or posts from `source`, if it is on. A pause that it asks for holds for polls too.
pub(super) async fn comments(app: &App, source: TrendSource, id: &str) -> Result<Vec<String>> {
    app.gate.check()?;
    let is_wanted = |state: &&SourceState| state.settings().source == source;
    let state = with_sources(app, |sources| Ok(sources.enabled().find(is_wanted).cloned()))?;
    let Some(state) = state else { return Ok(Vec::new()) };
    let comments = state.comments_async(&*platform::of(app), id, app.now()).await;
    if let Err(error) = &comments
        && error.is_throttled()
    {
        with_sources(app, |sources| {
            let entry = sources.get(source);
            entry.poller.back_off(app.now(), error.clone());
            app.store.write(|db| save(db, entry.is_on, entry.poller.state()))
        })?;
    }
    Ok(comments?)
}

fn with_sources<T>(app: &App, work: impl FnOnce(&mut Sources) -> Result<T>) -> Result<T> {
    let sources = app.state::<Mutex<Option<Sources>>>();
    let mut sources = sources.lock();
    match &mut *sources {
        Some(sources) => work(sources),
        None => work(sources.insert(app.store.read(Sources::load)?)),
    }
}

fn save(db: &Connection, is_on: bool, state: &SourceState) -> Result<()> {
    let row = params![state.settings().source.name(), is_on, serde_json::to_string(state)?];
    db.execute("REPLACE INTO street_sources (source, is_on, station) VALUES (?, ?, ?)", row)?;
    Ok(())
}

impl Sources {
    fn load(db: &Connection) -> Result<Self> {
        let off = |source| Source {
            is_on: false,
            poller: Poller::new(SourceState::new(TrendSettings::new(source))),
        };
        let mut all = BTreeMap::from(TrendSource::ALL.map(|source| (source, off(source))));
        let mut select = db.prepare("SELECT is_on, station FROM street_sources")?;
        for row in select.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))? {
            let (is_on, json) = row?;
            // A source whose row is damaged is off, which the player can mend.
            if let Ok(state) = serde_json::from_str::<SourceState>(&json) {
                all.insert(state.settings().source, Source { is_on, poller: Poller::new(state) });
            }
        }
        Ok(Self { all, last_snapshot: None, snapshots_taken: 0 })
    }

    fn get(&mut self, source: TrendSource) -> &mut Source {
        self.all.get_mut(&source).expect("every source has an entry")
    }

    fn enabled(&self) -> impl Iterator<Item = &SourceState> {
        self.all.values().filter(|entry| entry.is_on).map(|entry| entry.poller.state())
    }

    fn run_due(&mut self, app: &App) -> Result<()> {
        let now = app.now();
        let mut polled = Vec::new();
        for (source, entry) in &mut self.all {
            if entry.poller.collect(now) {
                polled.push(*source);
            }
            if entry.is_on {
                entry.poller.poll_if_due_on(platform::of(app), now);
            }
        }
        for entry in polled.iter().map(|source| &self.all[source]) {
            app.store.write(|db| save(db, entry.is_on, entry.poller.state()))?;
        }
        if !polled.is_empty() || self.last_snapshot != Some(snapshot_time(now)) {
            self.take_snapshot(app, now)?;
        }
        Ok(())
    }

    /// A source that is failing is left out, so that old news is not recorded as new.
    fn take_snapshot(&mut self, app: &App, now: i64) -> Result<()> {
        let current = self.enabled().filter(|state| state.is_current(now));
        let rankings: Vec<_> = current.map(SourceState::ranking).collect();
        if rankings.is_empty() {
            return Ok(());
        }
        let must_prune = self.snapshots_taken.is_multiple_of(SNAPSHOTS_BETWEEN_PRUNINGS);
        self.last_snapshot = Some(snapshot_time(now));
        self.snapshots_taken += 1;
        app.store.write(|db| {
            timeline::record(db, now, &rankings)?;
            if must_prune { timeline::prune(db, now) } else { Ok(()) }
        })
    }
}
