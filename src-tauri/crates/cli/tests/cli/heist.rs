//! The heist commands.
