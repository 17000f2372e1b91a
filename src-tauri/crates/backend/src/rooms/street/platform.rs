//! Lends the host's network and background work to `caper_trends`.

use std::{io, sync::Arc};

use caper_trends::{
    Platform, Request, Response,
    remote::{Pending, Relay},
};

use crate::{App, Errand, Host, PendingAnswer, app::Gate};

/// Does not hold the app, so that a slow request does not keep a closed app's database open.
struct HostPlatform {
    host: Arc<dyn Host>,
    gate: Arc<Gate>,
}

pub(super) fn of(app: &App) -> Arc<dyn Platform> {
    Arc::new(HostPlatform { host: Arc::clone(&app.host), gate: Arc::clone(&app.gate) })
}

impl Platform for HostPlatform {
    fn fetch(&self, request: Request) -> io::Result<Response> {
        self.gate.fetch(request)
    }

    fn run_later(&self, work: Box<dyn FnOnce() + Send>) {
        self.host.run_later(work);
    }

    fn run_together(&self, most: usize, work: &(dyn Fn() + Sync)) {
        self.host.run_together(most, work);
    }

    fn relay(&self) -> Option<&dyn Relay> {
        self.host.helper().map(|_| self as &dyn Relay)
    }
}

impl Relay for HostPlatform {
    fn send(&self, request: String) -> PendingAnswer {
        self.gate.relay(Errand::Trends, request)
    }

    fn spawn(&self, work: Pending<()>) {
        self.host.helper().expect("only a host with a helper is a relay").spawn(work);
    }
}
