//! What a [`crate::Host`] gets from the operating system, unless it brings its own.

pub(crate) mod clock;
mod disk;
mod log_entry;
#[cfg(not(target_family = "wasm"))]
mod logger;

pub(crate) use disk::NativeDisk;
pub use disk::write_whole;
pub use log_entry::log_entry;
#[cfg(not(target_family = "wasm"))]
pub use logger::keep_log;
