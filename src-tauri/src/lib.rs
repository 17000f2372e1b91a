//! Caper.
