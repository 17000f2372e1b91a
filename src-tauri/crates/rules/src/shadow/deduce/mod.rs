//! The varieties that have one answer, which the player reasons out: `counted` and `glass`.
//!
//! A level ([`clues`]) has a clue for every ray of all three walls. What a player or the solver knows
//! is a [`grid::Known`]: for each cell, what it may still hold. [`counted`] and [`glass`] list the
//! steps that follow from it, [`solver`] chains them, and [`position`] lets a player take them.
//! [`wire`] explains how the page plays.

pub(super) mod clues;
mod counted;
pub(super) mod endless;
mod glass;
pub(super) mod grid;
mod hint;
#[cfg(test)]
mod lessons;
pub(super) mod make;
mod player;
pub(super) mod position;
mod rework;
mod shapes;
mod shown;
pub(super) mod solver;
pub(super) mod step;
pub(super) mod stored;
pub(super) mod wire;
