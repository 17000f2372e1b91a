//! What the tests share: the real backend on a real SQLite file, behind a host without dialogs.

mod app;
pub mod exhaustive;
mod host;
pub mod marked;
pub mod sample;
mod solutions;
pub mod trends;

use std::{fs, io::Write, path::PathBuf};

pub use app::TestApp;
use flate2::{Compression, write::GzEncoder};
#[doc(hidden)]
pub use host::HostState as Desk;
pub use host::{HostState, TestHost};
use proptest::test_runner::{Config, RngSeed};

/// A file in `tests/fixtures`.
pub fn fixture(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("fixtures").join(path)
}

/// The bytes of a file in `tests/fixtures/everyday`.
pub fn everyday(name: &str) -> Vec<u8> {
    fs::read(fixture("everyday").join(name)).unwrap()
}

/// `bytes` in a gzip archive.
pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// A file from other programs, in the folder that `CAPER_CORPUS` names.
pub fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("CAPER_CORPUS").expect("CAPER_CORPUS is set")).join(path)
}

/// Settings for a property test that tries the same `cases` on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1931), failure_persistence: None, ..Config::default() }
}
