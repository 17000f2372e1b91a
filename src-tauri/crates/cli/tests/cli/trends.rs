//! The trends commands.
