//! A server of the test's own, and its clients.

mod client;
pub mod runs;
mod server;

pub use client::{Answer, Client};
pub use server::{Storage, TestServer};
