//! Joining, devices, recovery, faces, and what a player can do with their own data.

mod app;
mod holdings;
mod routes;
