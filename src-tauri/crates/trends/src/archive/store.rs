//! An archive's storage: the documents that it serves, kept in SQLite exactly as they are served.
//!
//! The hour under way is rewritten with each snapshot, so a kill loses nothing that was recorded.

use std::{io::Write, path::Path};

use caper_messages::{Failure, FailureCode, Result, msg};
use flate2::{Compression, write::GzEncoder};
use rusqlite::{Connection, OptionalExtension, params};

use super::documents::{Heading, Hour, Index, Latest, Listed, hour_name};
use crate::{HOUR, Ranking, TrendSettings, snapshot_time};

/// How many hours the index lists. Older ones stay at their addresses.
const LISTED_HOURS: u32 = 7 * 24;
const SCHEMA_VERSION: u32 = 1;
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS hours (
        start INTEGER PRIMARY KEY,
        name TEXT NOT NULL UNIQUE,
        finished INTEGER NOT NULL DEFAULT 0,
        json BLOB NOT NULL
    ) STRICT;
    CREATE INDEX IF NOT EXISTS hours_under_way ON hours (start) WHERE NOT finished;
    CREATE TABLE IF NOT EXISTS latest (only INTEGER PRIMARY KEY CHECK (only = 1), json BLOB NOT NULL) STRICT;
";

/// A document that is ready to be served.
#[derive(Debug)]
pub struct Document {
    /// The JSON.
    pub json: Vec<u8>,
    /// The same, compressed.
    pub gzip: Vec<u8>,
    /// A digest of the JSON, in hexadecimal.
    pub digest: String,
}

impl Document {
    fn new(json: Vec<u8>) -> Result<Self> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&json)?;
        let digest = super::digest(&json);
        Ok(Self { gzip: encoder.finish()?, digest, json })
    }
}

/// The database of an archive.
pub struct Archive {
    db: Connection,
    settings: Vec<TrendSettings>,
}

impl Archive {
    /// Opens the archive in `folder`, making both if need be.
    pub fn open(folder: &Path) -> Result<Self> {
        std::fs::create_dir_all(folder)?;
        let db = Connection::open(folder.join("archive.sqlite"))?;
        if db.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? > SCHEMA_VERSION {
            return Err(Failure::new(FailureCode::TooNew, msg!("trends-archive-too-new")));
        }
        db.pragma_update(None, "journal_mode", "WAL")?;
        db.pragma_update(None, "synchronous", "FULL")?;
        // On Apple's systems a plain sync stops at the drive's cache, which a power cut empties.
        db.execute_batch("PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON")?;
        db.execute_batch(SCHEMA)?;
        db.pragma_update(None, "user_version", SCHEMA_VERSION)?;
        Ok(Self { db, settings: Vec::new() })
    }

    /// Names the language, country, server or feed of each ranking that is recorded from now on.
    pub fn with_settings(self, settings: Vec<TrendSettings>) -> Self {
        Self { settings, ..self }
    }

    /// Stores a snapshot. A finished hour never changes, even if the clock is set back into it.
    pub fn record(&mut self, now: i64, rankings: &[Ranking]) -> Result<()> {
        let at = snapshot_time(now);
        let start = at - at.rem_euclid(HOUR);
        let db = self.db.transaction()?;
        let stored: Option<Vec<u8>> =
            db.query_row("SELECT json FROM hours WHERE start = ?", [start], |row| row.get(0)).optional()?;
        let mut hour = stored.map_or_else(|| Ok(Hour::new(start)), |json| serde_json::from_slice(&json))?;
        hour.add(at, rankings, &self.settings);
        db.execute(
            "INSERT INTO hours (start, name, json) VALUES (?, ?, ?)
             ON CONFLICT (start) DO UPDATE SET json = excluded.json WHERE NOT finished",
            params![start, hour_name(start), serde_json::to_vec(&hour)?],
        )?;
        let latest = Latest { heading: Heading::new("latest"), at, rankings };
        db.execute("REPLACE INTO latest VALUES (1, ?)", [serde_json::to_vec(&latest)?])?;
        Ok(db.commit()?)
    }

    /// Publishes every hour that has ended by `now`.
    pub fn finish_hours(&mut self, now: i64) -> Result<()> {
        self.db.execute("UPDATE hours SET finished = 1 WHERE NOT finished AND start <= ?", [now - HOUR])?;
        Ok(())
    }

    /// The newest snapshot, if any has been recorded.
    pub fn latest(&self) -> Result<Option<Document>> {
        let json = self.db.query_row("SELECT json FROM latest", [], |row| row.get(0)).optional()?;
        json.map(Document::new).transpose()
    }

    /// The list of recent finished hours.
    pub fn index(&self) -> Result<Document> {
        let mut query =
            self.db.prepare("SELECT start FROM hours WHERE finished ORDER BY start DESC LIMIT ?")?;
        let starts = query.query_map([LISTED_HOURS], |row| row.get(0))?.collect::<Result<Vec<i64>, _>>()?;
        let listed = |start| Listed { start, path: format!("/v1/hours/{}", hour_name(start)) };
        let hours = starts.into_iter().rev().map(listed).collect();
        Document::new(serde_json::to_vec(&Index { heading: Heading::new("index"), hours })?)
    }

    /// The finished hour with a name such as `2026-03-14T09.json`.
    pub fn hour(&self, name: &str) -> Result<Option<Document>> {
        let json =
            self.db.query_row("SELECT json FROM hours WHERE name = ? AND finished", [name], |row| row.get(0));
        json.optional()?.map(Document::new).transpose()
    }
}
