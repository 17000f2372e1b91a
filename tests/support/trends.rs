//! Loopback trend servers.
