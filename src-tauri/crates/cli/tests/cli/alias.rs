//! The alias commands.
