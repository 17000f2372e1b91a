//! Lends the host's network and background work to `caper_trends`.

use std::{io, sync::Arc};

use caper_trends::{
    Platform, Request, Response,
    remote::{Pending, Relay},
};

use crate::{App, Errand, Helper, Host, PendingAnswer};

/// Holds the host alone, so that a slow request does not keep a closed app's database open.
struct HostPlatform(Arc<dyn Host>);

pub(super) fn of(app: &App) -> Arc<dyn Platform> {
    Arc::new(HostPlatform(Arc::clone(&app.host)))
}

impl Platform for HostPlatform {
    fn fetch(&self, request: Request) -> io::Result<Response> {
        self.0.fetch(request)
    }

    fn run_later(&self, work: Box<dyn FnOnce() + Send>) {
        self.0.run_later(work);
    }

    fn run_together(&self, most: usize, work: &(dyn Fn() + Sync)) {
        self.0.run_together(most, work);
    }

    fn relay(&self) -> Option<&dyn Relay> {
        self.0.helper().map(|_| self as &dyn Relay)
    }
}

impl HostPlatform {
    fn helper(&self) -> &dyn Helper {
        self.0.helper().expect("only a host with a helper is a relay")
    }
}

impl Relay for HostPlatform {
    fn send(&self, request: String) -> PendingAnswer {
        self.helper().send(Errand::Trends, request, Box::new(|_| {}))
    }

    fn spawn(&self, work: Pending<()>) {
        self.helper().spawn(work);
    }
}
