//! The archive: its documents, the database that keeps them, and the client that reads them.

pub mod channel;
pub mod client;
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only the store writes documents"))]
pub mod documents;
#[cfg(not(target_family = "wasm"))]
pub mod store;

use sha2::{Digest, Sha256};

/// The first half of a SHA-256, in hexadecimal.
fn digest(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}
