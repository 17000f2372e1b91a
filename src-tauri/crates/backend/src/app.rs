//! The running app: its database, its host and each room's memory.

use std::{
    any::{Any, TypeId},
    collections::{HashMap, VecDeque},
    io,
    path::Path,
    sync::{
        Arc, Weak,
        atomic::{AtomicU32, Ordering},
    },
    time::{SystemTime, UNIX_EPOCH},
};

use parking_lot::Mutex;
use serde_json::Value;

use crate::{Failure, FailureCode, Host, PickedFile, Result, play, registry::registry, storage::Store};

/// The backend of one window. Commands may be called from several threads at once.
pub struct App {
    pub(crate) store: Store,
    pub(crate) host: Box<dyn Host>,
    pub(crate) weak: Weak<Self>,
    /// Files from the system. They wait apart from the rooms' memory, which a backup ahead of them wipes.
    pub(crate) arrivals: Mutex<VecDeque<io::Result<PickedFile>>>,
    states: Mutex<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>,
    last_number: AtomicU32,
}

impl App {
    /// Opens the data in `folder`. If it cannot be opened, the commands that need it say why.
    pub fn open(folder: &Path, host: impl Host) -> Arc<Self> {
        let (store, host) = (Store::open(folder), Box::new(host));
        let app = Arc::new_cyclic(|weak| Self {
            store,
            host,
            weak: weak.clone(),
            arrivals: Mutex::default(),
            states: Mutex::default(),
            last_number: AtomicU32::default(),
        });
        for hook in registry().open_hooks() {
            hook(&app);
        }
        app
    }

    /// Runs one of the page's commands.
    pub fn call(&self, command: &str, arguments: Value) -> Result<Value> {
        let found = registry().find_command(command);
        let unknown = || Failure::new(FailureCode::NotFound, format!("Caper has no command \"{command}\"."));
        found
            .ok_or_else(unknown)?
            .run(self, arguments)
            .inspect_err(|failure| log::warn!("{command}: {failure}"))
    }

    /// Queues a file that was dropped on the window or opened from the system, for `files.arrived`.
    pub fn offer(&self, file: io::Result<PickedFile>) {
        self.arrivals.lock().push_back(file);
    }

    /// Saves all work in progress, as the app is about to be suspended or closed.
    pub fn save_all(&self) -> Result<()> {
        play::save_all(self, ())?;
        if let Err(failure) = self.store.flush() {
            log::warn!("the database was not flushed: {failure}");
        }
        Ok(())
    }

    /// A room's memory, made on first use. It lives until a backup is restored or merged.
    pub(crate) fn state<T: Default + Send + Sync + 'static>(&self) -> Arc<T> {
        let state =
            self.states.lock().entry(TypeId::of::<T>()).or_insert_with(|| Arc::new(T::default())).clone();
        state.downcast().expect("states are keyed by their type")
    }

    /// Drops every room's memory, since the data under it has changed.
    pub(crate) fn forget(&self) {
        let states = std::mem::take(&mut *self.states.lock());
        drop(states);
    }

    /// A number for something that the page holds. [`App::forget`] does not start them again, so a
    /// late command cannot reach what came after.
    pub(crate) fn new_number(&self) -> u32 {
        self.last_number.fetch_add(1, Ordering::Relaxed).wrapping_add(1)
    }

    /// Milliseconds since 1970.
    pub(crate) fn now(&self) -> i64 {
        millis(self.host.now())
    }
}

pub(crate) fn millis(time: SystemTime) -> i64 {
    time.duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}
