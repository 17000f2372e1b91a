//! The running app: its commands, its database, its host and each room's memory.

mod bindings;
mod gate;
mod protocol;
mod registry;
mod search;
mod turn;

use std::{
    any::{Any, TypeId},
    collections::{HashMap, VecDeque},
    io,
    path::Path,
    sync::{
        Arc, Weak,
        atomic::{AtomicBool, AtomicU32, Ordering},
    },
    time::Duration,
};

use caper_messages::msg;
use parking_lot::Mutex;
use serde_json::Value;

use crate::{
    Failure, Host, PickedFile, Result, host, released,
    storage::{Folder, Store},
};
pub(crate) use gate::Gate;
pub(crate) use protocol::Json;
pub(crate) use registry::Registry;
pub(crate) use search::Search;

/// Runs when an app opens. It must be quick, and work that it starts should hold a `Weak`.
pub(crate) struct OnOpen(pub fn(&Arc<App>));

/// Saves what a part of the app holds only in memory.
pub(crate) struct OnSave(pub fn(&App) -> Result<()>);

/// The backend of one window. Commands may be called from several threads at once.
pub struct App {
    pub(crate) registry: &'static Registry,
    pub(crate) store: Store,
    pub(crate) host: Arc<dyn Host>,
    pub(crate) gate: Arc<Gate>,
    pub(crate) weak: Weak<Self>,
    /// Files from the system. They wait apart from the rooms' memory, which a backup ahead of them wipes.
    pub(crate) arrivals: Mutex<VecDeque<io::Result<PickedFile>>>,
    states: Mutex<HashMap<TypeId, Arc<dyn Any + Send + Sync>>>,
    last_number: AtomicU32,
    waiting: search::Waiting,
    is_turn_taken: AtomicBool,
}

impl App {
    pub(crate) fn with_registry(
        registry: &'static Registry,
        folder: &Path,
        host: Arc<dyn Host>,
    ) -> Arc<Self> {
        let (folder, clock) = (Folder { disk: host.disk(), path: folder.to_owned() }, host.clone());
        let app = Arc::new_cyclic(|weak| Self {
            registry,
            store: Store::open(folder, move || host::millis(clock.now())),
            gate: Arc::new(Gate::new(host.clone())),
            host,
            weak: weak.clone(),
            arrivals: Mutex::default(),
            states: Mutex::default(),
            last_number: AtomicU32::default(),
            waiting: search::Waiting::default(),
            is_turn_taken: AtomicBool::default(),
        });
        for OnOpen(hook) in registry.all() {
            hook(&app);
        }
        app
    }

    /// Runs one of the page's commands.
    pub fn call(&self, command: &str, arguments: Value) -> Result<Value> {
        pollster::block_on(self.call_async(command, arguments))
    }

    /// As [`App::call`], for a host without threads. It is pending only while a [`crate::Helper`] works
    /// for it, and other commands may then be called.
    pub async fn call_async(&self, command: &str, arguments: Value) -> Result<Value> {
        let command = released::command(command);
        let unknown = || Failure::gone(msg!("app-no-such-command", command));
        let reply = self.registry.commands.get(command).ok_or_else(unknown)?.run(self, arguments).await;
        self.waiting.wake();
        Ok(released::amend_reply(command, reply.inspect_err(|failure| log::warn!("{command}: {failure}"))?))
    }

    /// Queues a file that was dropped on the window or opened from the system, for `files.arrived`.
    pub fn offer(&self, file: io::Result<PickedFile>) {
        self.arrivals.lock().push_back(file);
    }

    /// Saves all work in progress, as the app is about to be suspended or closed.
    pub fn save_all(&self) -> Result<()> {
        self.registry.all().try_for_each(|OnSave(save)| save(self))?;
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
        host::millis(self.host.now())
    }

    /// For a search that may take `time`.
    pub(crate) fn deadline(&self, time: Duration) -> impl Fn() -> bool + Sync {
        host::deadline(|| self.host.elapsed(), time)
    }
}
