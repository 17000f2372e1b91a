//! The forgery commands.
