//! The one way out of the device. Every request and every link goes through it, so that a lock can shut it.

use std::{
    future::poll_fn,
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    task::Poll,
};

use caper_messages::msg;

use super::search::Waiting;
use crate::{Errand, Failure, FailureCode, Host, PendingAnswer, Request, Response, Result};

pub(crate) struct Gate {
    host: Arc<dyn Host>,
    is_shut: AtomicBool,
    errands: Waiting,
}

impl Gate {
    pub(super) fn new(host: Arc<dyn Host>) -> Self {
        Self { host, is_shut: AtomicBool::default(), errands: Waiting::default() }
    }

    pub fn is_shut(&self) -> bool {
        self.is_shut.load(Ordering::SeqCst)
    }

    pub fn set_shut(&self, is_shut: bool) {
        self.is_shut.store(is_shut, Ordering::SeqCst);
        self.errands.wake();
    }

    /// It fails as a network does, so whatever waits to be sent goes on waiting.
    pub fn check(&self) -> Result<()> {
        if self.is_shut() { Err(Failure::new(FailureCode::Network, msg!("lock-is-on"))) } else { Ok(()) }
    }

    /// As [`Host::fetch`]. An answer that comes after the gate was shut is dropped.
    pub fn fetch(&self, request: Request) -> io::Result<Response> {
        self.check().map_err(io::Error::other)?;
        let response = self.host.fetch(request)?;
        self.check().map_err(io::Error::other)?;
        Ok(response)
    }

    /// Has the host's helper make requests. Shutting the gate ends the errand, which may have many still to make.
    pub fn relay(self: &Arc<Self>, errand: Errand, request: String) -> PendingAnswer {
        let gate = Arc::clone(self);
        Box::pin(async move {
            gate.check()?;
            // Those that have ended are forgotten, and the others put themselves back.
            gate.errands.wake();
            let helper = gate.host.helper().expect("only a host with a helper relays");
            let mut answer = helper.send(errand, request, Box::new(|_| {}));
            let unless_shut = poll_fn(|context| {
                gate.errands.add(context.waker());
                gate.check().map_or_else(|shut| Poll::Ready(Err(shut)), |()| answer.as_mut().poll(context))
            });
            unless_shut.await
        })
    }

    /// As [`Host::open_url`].
    pub fn open_url(&self, url: &str) -> Result<()> {
        self.check()?;
        let failed = |error: io::Error| msg!("trends-browser-failed", error = error.to_string());
        Ok(self.host.open_url(url).map_err(failed)?)
    }
}
