//! The tank rules.
