//! What a [`crate::Host`] gets from the operating system, unless it brings its own.

pub(crate) mod clock;
mod disk;
mod logger;

pub(crate) use disk::NativeDisk;
pub use disk::write_whole;
pub use logger::keep_log;
