//! What a [`crate::Host`] gets from the operating system, unless it brings its own.

pub(crate) mod clock;
mod disk;
pub(crate) mod timer;

pub use disk::write_whole;
