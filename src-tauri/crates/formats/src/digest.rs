//! Names for things that are their content, so that storing one twice makes no duplicate.

use sha2::{Digest, Sha256};

/// The first half of [`hash`], in hexadecimal.
pub fn digest(parts: &[&str]) -> String {
    hash(parts)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The SHA-256 of `parts`, each followed by a zero byte.
pub fn hash(parts: &[impl AsRef<[u8]>]) -> [u8; 32] {
    parts.iter().fold(Sha256::new(), |hash, part| hash.chain_update(part).chain_update([0])).finalize().into()
}
