//! Lends the host's network and background work to `caper_trends`.

use std::{io, sync::Arc};

use caper_trends::{Platform, Request, Response};

use crate::{App, Host};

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
}
