//! One way to SQLite and to PostgreSQL.
//!
//! Every query is written once, in the SQL that both know, with `$1` for a parameter. A `sum` needs
//! `CAST(… AS BIGINT)`. The drivers block, and so each use of a connection has a thread to itself.
//! sqlx would serve both, but it cannot link the version of SQLite that the app has.

mod connection;
mod copying;
mod migrations;
mod postgresql;
mod sqlite;
mod value;

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use caper_messages::FailureCode;
use parking_lot::Mutex;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    task::block_in_place,
    time::{Instant, timeout},
};

use crate::{Config, Refusal, Result};
pub use connection::Connection;
use connection::Isolation;
pub use copying::{back_up, move_to_postgres};
pub use value::{Columns, FromRow, Parameter, Value};

/// How long a request waits for a connection.
const LONGEST_WAIT: Duration = Duration::from_secs(8);
const MOST_TRIES: u32 = 3;

enum Place {
    Sqlite(PathBuf),
    Postgres(Box<postgresql::Address>),
}

impl Place {
    fn of(config: &Config) -> Result<Self> {
        match (&config.database, &config.data) {
            (Some(url), _) => Self::postgres(url),
            (None, Some(folder)) => Ok(Self::sqlite(folder)),
            (None, None) => Err(Refusal::fault("say where the data is, with --data DIR or --database URL")),
        }
    }

    fn sqlite(folder: &Path) -> Self {
        Self::Sqlite(folder.join("server.sqlite"))
    }

    fn postgres(url: &str) -> Result<Self> {
        Ok(Self::Postgres(Box::new(postgresql::Address::new(url)?)))
    }

    fn connect(&self) -> Result<Connection> {
        Ok(match self {
            Self::Sqlite(file) => Connection::Sqlite(sqlite::connect(file)?),
            Self::Postgres(address) => Connection::Postgres(Box::new(address.connect()?)),
        })
    }

    /// For a host's command, which must not take a mistyped name for a new, empty server.
    fn connect_to_existing(&self) -> Result<Connection> {
        if let Self::Sqlite(file) = self
            && !file.is_file()
        {
            return Err(Refusal::at(file, "there is no such database"));
        }
        let mut db = self.connect()?;
        if !migrations::have_begun(&mut db)? {
            return Err(Refusal::fault("no server has used this database"));
        }
        Ok(db)
    }
}

pub struct Database {
    place: Place,
    idle: Mutex<Vec<Connection>>,
    permits: Semaphore,
    /// SQLite takes one writer at a time, and would have the others sleep and poll.
    writers: Semaphore,
    /// In seconds, for either kind of permit.
    pub waits: Histogram,
}

impl Database {
    /// Makes the database if there is none.
    pub async fn open(config: &Config) -> Result<Self> {
        let place = Place::of(config)?;
        if let (Place::Sqlite(_), Some(folder)) = (&place, &config.data) {
            fs::create_dir_all(folder).map_err(|error| Refusal::at(folder, error))?;
        }
        let most = config.limits.connections.get() as usize;
        let writers = if let Place::Sqlite(_) = place { 1 } else { most };
        let (permits, writers) = (Semaphore::new(most), Semaphore::new(writers));
        let waits = Histogram::new(exponential_buckets(0.00025, 4.0, 9));
        let database = Self { place, idle: Mutex::default(), permits, writers, waits };
        database.write(migrations::apply).await?;
        Ok(database)
    }

    /// Fails unless a server has made the database.
    pub fn require(config: &Config) -> Result<()> {
        block_in_place(|| Place::of(config)?.connect_to_existing().map(drop))
    }

    /// Runs queries. Each sees what was committed before it began.
    pub async fn read<T>(&self, work: impl FnMut(&mut Connection) -> Result<T>) -> Result<T> {
        self.run(work).await
    }

    /// Runs queries that all see the data of one moment.
    pub async fn snapshot<T>(&self, mut work: impl FnMut(&mut Connection) -> Result<T>) -> Result<T> {
        self.run(|db| db.transact(Isolation::Snapshot, &mut work)).await
    }

    /// Runs `work` in a transaction, which is on the disk once this returns.
    pub async fn write<T>(&self, mut work: impl FnMut(&mut Connection) -> Result<T>) -> Result<T> {
        let _writer = self.wait_for(&self.writers).await?;
        self.run(|db| db.transact(Isolation::Write, &mut work)).await
    }

    /// Runs `work` again after a deadlock or a lost connection. That may come after its commit, so doing it
    /// twice must do no harm.
    async fn run<T>(&self, mut work: impl FnMut(&mut Connection) -> Result<T>) -> Result<T> {
        let _permit = self.wait_for(&self.permits).await?;
        block_in_place(|| {
            for _ in 1..MOST_TRIES {
                match self.try_once(&mut work) {
                    Err(refusal) if refusal.code() == FailureCode::Network => self.close_idle(),
                    outcome => return outcome,
                }
            }
            self.try_once(&mut work)
        })
    }

    async fn wait_for<'a>(&self, permits: &'a Semaphore) -> Result<SemaphorePermit<'a>> {
        let began = Instant::now();
        let permit = timeout(LONGEST_WAIT, permits.acquire()).await.ok().and_then(Result::ok);
        self.waits.observe(began.elapsed().as_secs_f64());
        permit.ok_or_else(|| Refusal::unavailable("every connection to the database is in use"))
    }

    fn try_once<T>(&self, work: &mut dyn FnMut(&mut Connection) -> Result<T>) -> Result<T> {
        let idle = self.idle.lock().pop();
        let mut db = idle.map_or_else(|| self.place.connect(), Ok)?;
        let outcome = work(&mut db);
        if !outcome.as_ref().is_err_and(|refusal| refusal.code() == FailureCode::Network) {
            self.idle.lock().push(db);
        }
        outcome
    }

    /// When one connection is lost, the others usually are too.
    fn close_idle(&self) {
        let idle = std::mem::take(&mut *self.idle.lock());
        drop(idle);
    }
}

impl Drop for Database {
    /// Closing a connection to PostgreSQL blocks, which a thread of the runtime may not.
    fn drop(&mut self) {
        thread::scope(|scope| _ = scope.spawn(|| self.close_idle()).join());
    }
}
