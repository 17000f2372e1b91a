//! The heist rules.
