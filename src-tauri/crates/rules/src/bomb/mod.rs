//! The bomb rules.
