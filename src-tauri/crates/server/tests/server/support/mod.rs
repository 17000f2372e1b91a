//! A server of the test's own, and its clients.

mod client;
mod server;

pub use client::{Answer, Client};
pub use server::TestServer;
