//! The rules of Caper's games, and its physics tank.
//!
//! Nothing here reads a clock, a disk or a network, so a level and a list of inputs give the same
//! result on every device.

pub mod bomb;
pub mod campaign;
mod constants;
pub mod editor;
pub mod fields;
pub mod game;
pub mod heist;
pub mod jobs;
pub mod pickpocket;
pub mod rng;
pub mod run;
pub mod safe;
pub mod shadow;
pub mod tank;

pub use constants::PAGE_CONSTANTS;
