//! The shadow rules.
