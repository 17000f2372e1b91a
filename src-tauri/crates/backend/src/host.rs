//! What the backend asks of the window around it.

use std::{
    io::{self, Read},
    ops::ControlFlow,
    pin::Pin,
    sync::Arc,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use caper_trends::{Native, Platform, Request, Response};
use serde::Deserialize;
use serde_json::Value;
use ts_rs::TS;

use crate::{Disk, native};

/// The system's side of the app. Every method may block.
pub trait Host: Send + Sync + 'static {
    /// Asks the player for a file. `None` means that they cancelled.
    fn pick_file(&self) -> io::Result<Option<PickedFile>>;

    /// Asks the player where to keep `contents`. `false` means that they cancelled.
    fn save_file(&self, suggested_name: &str, contents: &mut dyn Read) -> io::Result<bool>;

    /// The stored preferences, if there are any.
    fn load_settings(&self) -> Option<Value>;

    /// Stores the preferences.
    fn save_settings(&self, settings: Value) -> io::Result<()>;

    /// Opens a web address, already checked, in the system's browser.
    fn open_url(&self, url: &str) -> io::Result<()>;

    /// Vibrates, on devices that can.
    fn buzz(&self, _buzz: Buzz) {}

    /// The address of the site that links lead to, unless Settings names another.
    fn site(&self) -> Option<String> {
        option_env!("CAPER_SITE").map(str::to_owned)
    }

    /// Makes a request and follows redirects. Any status is an answer, and a request that takes
    /// too long fails with [`io::ErrorKind::TimedOut`].
    fn fetch(&self, request: Request) -> io::Result<Response> {
        Native.fetch(request)
    }

    /// Returns at once, and runs `work` in the background: without threads, between two commands.
    fn run_later(&self, work: Box<dyn FnOnce() + Send>) {
        Native.run_later(work);
    }

    /// As [`Host::run_later`], after each `period` until `work` breaks.
    fn run_every(&self, period: Duration, work: Box<dyn FnMut() -> ControlFlow<()> + Send>) {
        native::clock::run_every(period, work);
    }

    /// Runs up to `most` copies of `work` at once, and waits for them. Without threads, one call does it all.
    fn run_together(&self, most: usize, work: &(dyn Fn() + Sync)) {
        Native.run_together(most, work);
    }

    /// Where long work and requests go, for a host that runs one command at a time. Its commands are called
    /// through [`crate::App::call_async`].
    fn helper(&self) -> Option<&dyn Helper> {
        None
    }

    /// Whether requests come from a web page, which a server may refuse.
    fn is_browser(&self) -> bool {
        false
    }

    /// Where the data folder is. It is asked for once, as the app opens.
    fn disk(&self) -> Arc<dyn Disk> {
        Arc::new(native::NativeDisk)
    }

    /// The wall clock, which may jump.
    fn now(&self) -> SystemTime {
        native::clock::now()
    }

    /// The time since some fixed moment, by a clock that never jumps. It limits searches.
    fn elapsed(&self) -> Duration {
        native::clock::elapsed()
    }
}

/// Does long work away from the backend, as in a second worker.
pub trait Helper {
    /// Has `request` answered as `errand` says, passing on each percentage that the work reports.
    /// Dropping the result ends the work.
    fn send(&self, errand: Errand, request: String, progress: Box<dyn Fn(u8)>) -> PendingAnswer;

    /// Returns at once, and runs `work` between commands, whenever it has no answer to wait for.
    fn spawn(&self, work: Pin<Box<dyn Future<Output = ()>>>);
}

/// What a [`Helper`] will answer.
pub type PendingAnswer = Pin<Box<dyn Future<Output = crate::Result<String>>>>;

/// The kinds of work that a [`Helper`] is sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Errand {
    /// For [`crate::answer_search`].
    Search,
    /// For [`caper_trends::remote::answer`]. A slow one must hold up no other errand.
    Trends,
    /// One request to a Caper server, which `ui/src/platform/web/worker/request.ts` describes.
    Request,
}

/// A file on its way to the importer.
pub struct PickedFile {
    /// Its name without folders. Only used as a title: files are recognised by content. A link has none.
    pub name: String,
    /// Its bytes.
    pub contents: Box<dyn Read + Send>,
}

/// The strength of a vibration.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Buzz {
    /// A detent or a selection.
    Tick,
    /// Something landed.
    Bump,
    /// Something big happened.
    Thud,
}

/// Tells a solver, which has no clock, when `time` has passed from now.
pub(crate) fn deadline(elapsed: impl Fn() -> Duration + Sync, time: Duration) -> impl Fn() -> bool + Sync {
    let began = elapsed();
    move || elapsed().saturating_sub(began) > time
}

pub(crate) fn millis(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
