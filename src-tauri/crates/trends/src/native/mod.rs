//! The only code here that starts a thread or opens a connection.

#[cfg(not(target_family = "wasm"))]
mod certificate;
#[cfg(not(target_family = "wasm"))]
mod client;

use std::{io, thread};

use crate::{Platform, Request, Response};

/// The operating system's threads and network. WebAssembly has neither, and needs its own [`Platform`].
#[derive(Debug, Clone, Copy)]
pub struct Native;

impl Platform for Native {
    #[cfg(not(target_family = "wasm"))]
    fn fetch(&self, request: Request) -> io::Result<Response> {
        client::fetch(request)
    }

    #[cfg(target_family = "wasm")]
    fn fetch(&self, _: Request) -> io::Result<Response> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn run_later(&self, work: Box<dyn FnOnce() + Send>) {
        thread::spawn(work);
    }

    fn run_together(&self, most: usize, work: &(dyn Fn() + Sync)) {
        thread::scope(|scope| (0..most).for_each(|_| _ = scope.spawn(work)));
    }
}
