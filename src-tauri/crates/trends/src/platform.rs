//! What polling needs of the system: a network, and somewhere to run work that may block.

use std::{
    io::{self, Read},
    sync::{Arc, OnceLock},
    time::Duration,
};

use caper_messages::msg;

use crate::{TrendError, remote::Relay};

/// The system's side of polling. [`Native`](crate::Native) has threads; a platform need not.
pub trait Platform: Send + Sync {
    /// Makes a request and follows redirects, blocking until there is an answer of any status.
    /// A request that takes too long fails with [`io::ErrorKind::TimedOut`].
    fn fetch(&self, request: Request) -> io::Result<Response>;

    /// Returns at once, and runs `work` on a thread or after the caller has finished.
    fn run_later(&self, work: Box<dyn FnOnce() + Send>);

    /// Runs up to `most` copies of `work` at once, and waits for them. The copies share one list of
    /// things to do, so a single call of `work` does it all.
    fn run_together(&self, most: usize, work: &(dyn Fn() + Sync));

    /// Where all network work goes instead, if this platform must not block.
    fn relay(&self) -> Option<&dyn Relay> {
        None
    }
}

/// An HTTP request.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Request {
    /// In upper case.
    pub method: &'static str,
    /// An http or https address.
    pub url: String,
    /// Names in lower case, and their values.
    pub headers: Vec<(&'static str, String)>,
    /// What it sends, if anything.
    pub body: Option<String>,
    /// How long it may take, from connecting to its last byte.
    pub timeout: Duration,
}

impl Request {
    /// One with no headers and no body.
    pub fn new(method: &'static str, url: String, timeout: Duration) -> Self {
        Self { method, url, headers: Vec::new(), body: None, timeout }
    }
}

/// The answer to a [`Request`].
pub struct Response {
    /// The HTTP status.
    pub status: u16,
    /// Where it came from, after any redirects.
    pub url: String,
    /// Names in any case, and their values.
    pub headers: Vec<(String, String)>,
    /// The content, decompressed. It is read only up to the size limit.
    pub body: Box<dyn Read>,
}

/// Work in the background. It is looked in on, and never waited for.
pub struct Task<T>(Option<Arc<OnceLock<T>>>);

impl<T: Send + Sync + 'static> Task<T> {
    /// Starts `work`. Dropping the task lets the work finish, and discards its result.
    pub fn start(platform: &dyn Platform, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::start_async(platform, async || work())
    }

    /// As [`Task::start`], for work that may wait for the platform's relay.
    pub fn start_async(platform: &dyn Platform, work: impl AsyncFnOnce() -> T + Send + 'static) -> Self {
        let result = Arc::new(OnceLock::new());
        let shared = Arc::clone(&result);
        let run = move || async move { _ = shared.set(work().await) };
        match platform.relay() {
            Some(relay) => relay.spawn(Box::pin(run())),
            None => platform.run_later(Box::new(|| pollster::block_on(run()))),
        }
        Self(Some(result))
    }

    /// Whether there is work whose result has not been taken.
    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once the work has ended. Work that panicked gives an error.
    pub fn take(&mut self) -> Option<Result<T, TrendError>> {
        // However the work ends, it lets go of its share.
        let ended = self.0.take_if(|result| Arc::strong_count(result) == 1)?;
        let result = Arc::into_inner(ended).and_then(OnceLock::into_inner);
        Some(result.ok_or_else(|| TrendError::unreadable(msg!("trends-unreadable-crash"))))
    }
}

/// No work.
impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}
