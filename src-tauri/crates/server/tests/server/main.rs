//! The real server over loopback, and the real app against it. It runs on SQLite, or on the PostgreSQL
//! that `CAPER_TEST_DATABASE` names.

mod accounts;
mod basics;
mod boards;
mod boards_app;
mod crews;
mod gallery;
mod host;
mod refusals;
mod support;
mod sync;
