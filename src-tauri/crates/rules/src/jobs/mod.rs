//! The jobs rules.
