//! The safe rules.
