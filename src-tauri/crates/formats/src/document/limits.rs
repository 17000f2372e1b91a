//! Limits a file's bytes, and the names and values in a Caper file. Each of those takes far more memory
//! than bytes, and a reader meets its own limits only once it has them all.

use std::io::Read;

use caper_messages::{Failure, Result, msg};
use serde::Deserialize;
use serde_json::value::RawValue;

const MAX_BYTES: u64 = 32 * 1024 * 1024;
/// Enough of a file's start to hold its `kind`.
pub const HEAD_BYTES: u64 = 512;
/// A full grid with a colour for every block just fits.
const MOST_PARTS: usize = 2_500_000;
/// The most parts in a move that a real-time game makes with every frame.
const SHORT_MOVE_PARTS: usize = 12;

/// Reads a file or a decompressor to its end, unless that is past the limit.
pub fn read_capped(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(bytes)
}

pub fn check_size(bytes: usize) -> Result<()> {
    if bytes as u64 > MAX_BYTES {
        return Err(Failure::too_large(msg!("files-too-large")));
    }
    Ok(())
}

pub fn not_written(refusal: Failure) -> Failure {
    Failure::new(refusal.code, msg!("files-not-written", refusal))
}

/// A run's short moves do not count, because they take less memory than bytes and two hours hold many.
pub fn check_parts(json: &str) -> Result<()> {
    let parts = count(json);
    let in_short_moves = || serde_json::from_str(json).map_or(0, |runs: Runs| runs.parts());
    if parts > MOST_PARTS && parts > MOST_PARTS + in_short_moves() {
        return Err(Failure::too_large(msg!("files-too-many-parts")));
    }
    Ok(())
}

/// The names and values in `json`, counted by the marks that come before them.
fn count(json: &str) -> usize {
    let (mut count, mut is_quoted, mut bytes) = (0, false, json.bytes());
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => is_quoted = !is_quoted,
            b'[' | b'{' | b',' | b':' if !is_quoted => count += 1,
            _ => {}
        }
    }
    count
}

/// The runs of a run's file or of a challenge.
#[derive(Deserialize)]
struct Runs {
    run: Option<Run>,
    #[serde(default)]
    stages: Vec<Stage>,
}

#[derive(Deserialize)]
struct Stage {
    run: Run,
}

#[derive(Deserialize)]
struct Run {
    inputs: Vec<ShortMove>,
}

impl Runs {
    fn parts(&self) -> usize {
        let runs = self.run.iter().chain(self.stages.iter().map(|stage| &stage.run));
        runs.flat_map(|run| &run.inputs).map(|ShortMove(parts)| usize::from(*parts)).sum()
    }
}

/// The parts in a move, itself included, or none if it is not short.
#[derive(Deserialize)]
#[serde(from = "Box<RawValue>")]
struct ShortMove(u8);

impl From<Box<RawValue>> for ShortMove {
    fn from(json: Box<RawValue>) -> Self {
        match count(json.get()) + 1 {
            parts @ ..=SHORT_MOVE_PARTS => Self(parts as u8),
            _ => Self(0),
        }
    }
}
