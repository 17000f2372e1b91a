//! Caper online: a gallery, leaderboards, crews and sync, on SQLite or PostgreSQL.
//!
//! All that lasts is in the database, so any number of copies can share one. Each feature is a module
//! with its own routes and its own migration.

mod access;
mod boards;
mod commands;
mod config;
mod crews;
mod database;
mod edge;
mod gallery;
mod health;
mod json;
mod levels;
mod openapi;
mod paging;
mod players;
mod rates;
mod refusal;
mod routes;
mod secret;
mod server;
mod sync;
mod turns;
mod upload;
mod workers;

pub use commands::Command;
pub use config::Config;
pub use refusal::Refusal;
pub use server::Server;

type Result<T, E = Refusal> = std::result::Result<T, E>;
