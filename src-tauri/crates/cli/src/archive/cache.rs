//! The documents on offer, held in memory so that a request costs no query.

use std::{collections::VecDeque, path::Path, sync::Arc};

use axum::body::Bytes;
use caper_backend::Result;
use caper_trends::{Archive, Document, Ranking, TrendSettings};
use parking_lot::Mutex;
use serde_json::{Value, json};

/// Players ask for the last day. Older hours are read from the database again when wanted.
const HOURS_CACHED: usize = 48;

/// A [`Document`] whose bodies are shared between responses.
pub struct Served {
    pub json: Bytes,
    pub gzip: Bytes,
    pub digest: String,
}

pub struct DocumentCache {
    archive: Mutex<Archive>,
    cached: Mutex<Cached>,
}

#[derive(Default)]
struct Cached {
    latest: Option<Arc<Served>>,
    index: Option<Arc<Served>>,
    hours: VecDeque<(String, Arc<Served>)>,
    storage_fault: Option<String>,
    sources: Vec<Value>,
}

impl DocumentCache {
    /// Opens the archive, and publishes any hour that ended while it was not running.
    pub fn open(folder: &Path, settings: Vec<TrendSettings>, now: i64) -> Result<Self> {
        let documents = Self {
            archive: Mutex::new(Archive::open(folder)?.with_settings(settings)),
            cached: Mutex::default(),
        };
        documents.record(now, &[])?;
        Ok(documents)
    }

    /// Stores a snapshot, unless it is empty, and brings the index and the latest up to date.
    pub fn record(&self, now: i64, rankings: &[Ranking]) -> Result<()> {
        let mut archive = self.archive.lock();
        archive.finish_hours(now)?;
        let index = share(archive.index()?);
        self.cached.lock().index = Some(index);
        if !rankings.is_empty() {
            archive.record(now, rankings)?;
        }
        let latest = archive.latest()?.map(share);
        self.cached.lock().latest = latest;
        Ok(())
    }

    pub fn latest(&self) -> Option<Arc<Served>> {
        self.cached.lock().latest.clone()
    }

    pub fn index(&self) -> Option<Arc<Served>> {
        self.cached.lock().index.clone()
    }

    pub fn cached_hour(&self, name: &str) -> Option<Arc<Served>> {
        self.cached.lock().hours.iter().find(|(cached, _)| cached == name).map(|(_, hour)| Arc::clone(hour))
    }

    /// Reads a finished hour from the database, which blocks, and holds it for next time.
    pub fn load_hour(&self, name: String) -> Result<Option<Arc<Served>>> {
        let archive = self.archive.lock();
        // A crowd may have queued for the same hour.
        if let Some(hour) = self.cached_hour(&name) {
            return Ok(Some(hour));
        }
        let Some(hour) = archive.hour(&name)?.map(share) else { return Ok(None) };
        let mut cached = self.cached.lock();
        cached.hours.truncate(HOURS_CACHED - 1);
        cached.hours.push_front((name, Arc::clone(&hour)));
        Ok(Some(hour))
    }

    pub fn set_health(&self, storage_fault: Option<String>, sources: Vec<Value>) {
        let mut cached = self.cached.lock();
        (cached.storage_fault, cached.sources) = (storage_fault, sources);
    }

    /// Whether snapshots can be stored, and a report. A failing source is no fault of the archive's.
    pub fn health(&self) -> (bool, Value) {
        let cached = self.cached.lock();
        let ok = cached.storage_fault.is_none();
        (ok, json!({ "ok": ok, "fault": cached.storage_fault, "sources": cached.sources }))
    }
}

fn share(Document { json, gzip, digest }: Document) -> Arc<Served> {
    Arc::new(Served { json: json.into(), gzip: gzip.into(), digest })
}
