//! What every request can reach.

use std::{io, sync::Arc, time::Duration};

use jiff::Timestamp;
use tokio::net::TcpListener;

use crate::{
    Config, Result,
    database::Database,
    edge::{self, Site},
    gallery::Pictures,
    levels::Levels,
    rates::Rates,
    turns::Turns,
    workers::Workers,
};

/// How long requests get to finish after a stop. Docker kills a program after ten seconds.
const GRACE: Duration = Duration::from_secs(8);

/// A handler's state.
pub(crate) type Shared = axum::extract::State<Arc<Server>>;

/// One copy of the server. It needs Tokio's runtime with several threads.
pub struct Server {
    pub(crate) config: Config,
    pub(crate) database: Database,
    pub(crate) levels: Levels,
    pub(crate) pictures: Pictures,
    pub(crate) rates: Rates,
    pub(crate) site: Site,
    /// By the hash of a device's token.
    pub(crate) large_uploads: Turns<Vec<u8>>,
    pub(crate) workers: Workers,
    clock: Box<dyn Fn() -> Timestamp + Send + Sync>,
}

impl Server {
    /// Connects to the database, and brings its schema up to date.
    pub async fn open(config: Config) -> Result<Self> {
        Ok(Self {
            site: Site::load(config.site.as_deref())?,
            database: Database::open(&config).await?,
            levels: Levels::new(),
            pictures: Pictures::new(),
            rates: Rates::new(&config.limits),
            large_uploads: Turns::new(),
            workers: Workers::new(),
            clock: Box::new(Timestamp::now),
            config,
        })
    }

    /// The same, with another source of the time.
    pub fn with_clock(self, clock: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self { clock: Box::new(clock), ..self }
    }

    /// Answers clients until `stop`, and then lets their requests finish.
    pub async fn serve(self, listener: TcpListener, stop: impl Future<Output = ()>) -> io::Result<()> {
        let patience = Duration::from_secs(self.config.limits.patience);
        caper_connections::serve(listener, edge::router(Arc::new(self)), patience, GRACE, stop).await
    }

    /// Milliseconds since 1970.
    pub(crate) fn now(&self) -> i64 {
        (self.clock)().as_millisecond()
    }
}
