//! The player's sources: polls those that are on, and records what they say in the timeline.

use std::{collections::BTreeMap, sync::Arc, thread, time::Duration};

use parking_lot::Mutex;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{catch_up, timeline};
use crate::{
    App, Result,
    trends::{Listener, Ranking, Station, TrendFault, TrendSettings, TrendSource, snapshot_time},
};

const HEARTBEAT: Duration = Duration::from_secs(1);
const SNAPSHOTS_BETWEEN_PRUNINGS: u32 = 20;

#[derive(Default)]
struct Radio {
    /// Read from the database on first use.
    dial: Mutex<Option<Dial>>,
}

struct Dial {
    tuners: BTreeMap<TrendSource, Tuner>,
    last_snapshot: Option<i64>,
    snapshots_taken: u32,
}

struct Tuner {
    is_on: bool,
    listener: Listener,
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
}

#[derive(Deserialize, TS)]
pub(super) struct StreetTune {
    settings: TrendSettings,
    on: bool,
}

pub(super) fn start(app: &Arc<App>) {
    let weak = Arc::downgrade(app);
    thread::spawn(move || {
        loop {
            thread::sleep(HEARTBEAT);
            let Some(app) = weak.upgrade() else { break };
            beat(&app);
        }
    });
}

/// Does whatever is due. A full disk costs the timeline a snapshot, and the live tank nothing.
pub(super) fn beat(app: &App) {
    for outcome in [with_dial(app, |dial| dial.beat(app)), catch_up::beat(app)] {
        if let Err(failure) = outcome {
            log::debug!("street: {failure}");
        }
    }
}

pub(super) fn sources(app: &App) -> Result<Vec<StreetSource>> {
    let now = app.now();
    let describe = |tuner: &Tuner| {
        let station = tuner.listener.station();
        StreetSource {
            settings: station.settings().clone(),
            on: tuner.is_on,
            address: station.settings().address().ok().map(String::from),
            period: station.settings().source.period(),
            polling: tuner.listener.is_polling(),
            topics: station.topics().len(),
            heard_at: station.heard_at(),
            current: station.is_current(now),
            due_at: station.schedule().due_at(now),
            paused_until: station.schedule().paused_until(now),
            fault: station.fault().map(ToString::to_string),
        }
    };
    with_dial(app, |dial| Ok(dial.tuners.values().map(describe).collect()))
}

pub(super) fn tune(app: &App, StreetTune { settings, on }: StreetTune) -> Result<()> {
    let is_blank = settings == TrendSettings::new(settings.source);
    let settings = if is_blank && !on { settings } else { settings.checked()? };
    with_dial(app, |dial| {
        let tuner = dial.tuner(settings.source);
        let mut tuned = Listener::new(tuner.listener.station().clone());
        tuned.retune(settings.clone());
        app.store.write(|db| save(db, on, tuned.station()))?;
        tuner.listener.retune(settings);
        tuner.is_on = on;
        Ok(())
    })?;
    beat(app);
    Ok(())
}

/// Asks again now whatever has failed, except where the server asked for a pause.
pub(super) fn retry(app: &App, (): ()) -> Result<()> {
    with_dial(app, |dial| {
        let listeners = dial.tuners.values_mut().map(|tuner| &mut tuner.listener);
        listeners.filter(|listener| listener.station().fault().is_some()).for_each(Listener::hurry);
        Ok(())
    })?;
    catch_up::retry(app);
    beat(app);
    Ok(())
}

/// The last good topics of each source that is on.
pub(super) fn rankings(app: &App) -> Result<Vec<Ranking>> {
    stations_on(app, Station::ranking)
}

/// What `read` makes of each source that is on.
pub(super) fn stations_on<T>(app: &App, read: impl Fn(&Station) -> T) -> Result<Vec<T>> {
    with_dial(app, |dial| Ok(dial.stations_on().map(read).collect()))
}

/// Whether the player has let any request leave the device.
pub(super) fn is_on(app: &App) -> Result<bool> {
    with_dial(app, |dial| Ok(dial.stations_on().next().is_some()))
}

/// A few comments or posts from `source`, if it is on. A pause that it asks for holds for polls too.
pub(super) fn voices(app: &App, source: TrendSource, id: &str) -> Result<Vec<String>> {
    let is_wanted = |station: &&Station| station.settings().source == source;
    let station = with_dial(app, |dial| Ok(dial.stations_on().find(is_wanted).cloned()))?;
    let voices = station.map_or(Ok(Vec::new()), |station| station.voices(id, app.now()));
    if let Err(fault @ TrendFault::Throttled { .. }) = &voices {
        with_dial(app, |dial| {
            let tuner = dial.tuner(source);
            tuner.listener.give_up(app.now(), fault.clone());
            app.store.write(|db| save(db, tuner.is_on, tuner.listener.station()))
        })?;
    }
    Ok(voices?)
}

fn with_dial<T>(app: &App, work: impl FnOnce(&mut Dial) -> Result<T>) -> Result<T> {
    let radio = app.state::<Radio>();
    let mut dial = radio.dial.lock();
    match &mut *dial {
        Some(dial) => work(dial),
        None => work(dial.insert(app.store.read(Dial::load)?)),
    }
}

fn save(db: &Connection, is_on: bool, station: &Station) -> Result<()> {
    let row = params![station.settings().source.name(), is_on, serde_json::to_string(station)?];
    db.execute("REPLACE INTO street_sources (source, is_on, station) VALUES (?, ?, ?)", row)?;
    Ok(())
}

impl Dial {
    fn load(db: &Connection) -> Result<Self> {
        let off = |source| Tuner {
            is_on: false,
            listener: Listener::new(Station::new(TrendSettings::new(source))),
        };
        let mut tuners = BTreeMap::from(TrendSource::ALL.map(|source| (source, off(source))));
        let mut select = db.prepare("SELECT is_on, station FROM street_sources")?;
        for row in select.query_map([], |row| Ok((row.get(0)?, row.get::<_, String>(1)?)))? {
            let (is_on, json) = row?;
            // A source whose row is damaged is off, which the player can mend.
            if let Ok(station) = serde_json::from_str::<Station>(&json) {
                tuners.insert(station.settings().source, Tuner { is_on, listener: Listener::new(station) });
            }
        }
        Ok(Self { tuners, last_snapshot: None, snapshots_taken: 0 })
    }

    fn tuner(&mut self, source: TrendSource) -> &mut Tuner {
        self.tuners.get_mut(&source).expect("every source has a tuner")
    }

    fn stations_on(&self) -> impl Iterator<Item = &Station> {
        self.tuners.values().filter(|tuner| tuner.is_on).map(|tuner| tuner.listener.station())
    }

    fn beat(&mut self, app: &App) -> Result<()> {
        let now = app.now();
        let mut heard = Vec::new();
        for (source, tuner) in &mut self.tuners {
            if tuner.listener.collect(now) {
                heard.push(*source);
            }
            if tuner.is_on {
                tuner.listener.poll_if_due(now);
            }
        }
        for tuner in heard.iter().map(|source| &self.tuners[source]) {
            app.store.write(|db| save(db, tuner.is_on, tuner.listener.station()))?;
        }
        if !heard.is_empty() || self.last_snapshot != Some(snapshot_time(now)) {
            self.take_snapshot(app, now)?;
        }
        Ok(())
    }

    /// A source that is failing is left out, so that old news is not recorded as new.
    fn take_snapshot(&mut self, app: &App, now: i64) -> Result<()> {
        let current = self.stations_on().filter(|station| station.is_current(now));
        let rankings: Vec<_> = current.map(Station::ranking).collect();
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
