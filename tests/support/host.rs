//! A host whose dialogs are answered in advance.

use std::{
    collections::VecDeque,
    io::{self, Cursor, Read},
    sync::Arc,
    time::SystemTime,
};

use caper_backend::{Host, PickedFile, Request, Response};
use caper_trends::{Native, Platform};
use parking_lot::{Mutex, MutexGuard};
use serde_json::Value;

/// Answers a request, or fails to.
pub type Network = dyn Fn(Request) -> io::Result<Response> + Send + Sync;

/// All that passes between the backend and the system.
#[derive(Default)]
pub struct HostState {
    /// The files that the next pickers return. With none, the picker is cancelled.
    pub to_pick: VecDeque<(String, Vec<u8>)>,
    /// The files that were exported, by suggested name.
    pub saved: Vec<(String, Vec<u8>)>,
    /// The addresses that were opened in the browser.
    pub opened: Vec<String>,
    /// The stored preferences.
    pub settings: Option<Value>,
    /// The site's address, as a build or a browser would give it.
    pub site: Option<String>,
    /// Whether it says that it is a web page.
    pub is_browser: bool,
    /// The wall clock, if a test has set it.
    pub now: Option<SystemTime>,
    /// What takes the requests, in place of the system.
    pub network: Option<Arc<Network>>,
}

/// A [`Host`] that works on a shared [`HostState`].
#[derive(Clone, Default)]
pub struct TestHost(Arc<Mutex<HostState>>);

impl TestHost {
    /// The shared state. Unlock it before the next command.
    pub fn state(&self) -> MutexGuard<'_, HostState> {
        self.0.lock()
    }

    /// The released name of [`TestHost::state`].
    #[doc(hidden)]
    pub fn desk(&self) -> MutexGuard<'_, HostState> {
        self.state()
    }
}

impl Host for TestHost {
    fn pick_file(&self) -> io::Result<Option<PickedFile>> {
        let next = self.state().to_pick.pop_front();
        Ok(next.map(|(name, bytes)| PickedFile { name, contents: Box::new(Cursor::new(bytes)) }))
    }

    fn save_file(&self, suggested_name: &str, contents: &mut dyn Read) -> io::Result<bool> {
        let mut bytes = Vec::new();
        contents.read_to_end(&mut bytes)?;
        self.state().saved.push((suggested_name.to_owned(), bytes));
        Ok(true)
    }

    fn load_settings(&self) -> Option<Value> {
        self.state().settings.clone()
    }

    fn save_settings(&self, settings: Value) -> io::Result<()> {
        self.state().settings = Some(settings);
        Ok(())
    }

    fn open_url(&self, url: &str) -> io::Result<()> {
        self.state().opened.push(url.to_owned());
        Ok(())
    }

    fn site(&self) -> Option<String> {
        self.state().site.clone()
    }

    fn fetch(&self, request: Request) -> io::Result<Response> {
        let network = self.state().network.clone();
        match network {
            Some(network) => network(request),
            None => Native.fetch(request),
        }
    }

    fn is_browser(&self) -> bool {
        self.state().is_browser
    }

    fn now(&self) -> SystemTime {
        self.state().now.unwrap_or_else(SystemTime::now)
    }
}
