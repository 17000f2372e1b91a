//! Records as they travel: JSON, deflated, in Base64.
//!
//! A large piece of work travels as two. Its snapshot is the whole of some version, and its own record is
//! a patch to that. The snapshot is sent again only once the patch has grown too long.

use std::io::{self, Read, Write};

use base64::{Engine, prelude::BASE64_STANDARD};
use caper_formats::digest;
use caper_messages::msg;
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use serde::{Deserialize, Serialize};

use super::{patch::Patch, record::Record};
use crate::{Failure, FailureCode, Result, backup::LARGEST_ROW, storage::migrations};

/// What the key of a snapshot has after that of its record.
pub(super) const SNAPSHOT_SUFFIX: &str = "/snapshot";
/// Smaller JSON always travels whole.
const LEAST_PATCHED_BYTES: usize = 16 * 1024;
/// A patch may be at most this part of the whole.
const PATCH_SHARE: usize = 8;

#[derive(Serialize, Deserialize)]
struct Patched {
    schema: u32,
    /// The digest of the snapshot's JSON.
    snapshot: String,
    patch: Patch,
}

pub(super) struct Packed {
    pub body: String,
    /// The new snapshot that `body` needs, if any.
    pub snapshot: Option<String>,
}

pub(super) fn pack_whole(record: &Record) -> Result<Packed> {
    Ok(Packed { body: deflate(&serde_json::to_string(record)?)?, snapshot: None })
}

/// For a row that may change again. `snapshot` is the one that the server has of it.
pub(super) fn pack(record: &Record, snapshot: Option<&str>) -> Result<Packed> {
    let json = serde_json::to_string(record)?;
    if json.len() < LEAST_PATCHED_BYTES {
        return Ok(Packed { body: deflate(&json)?, snapshot: None });
    }
    let patched = |old: &str, patch| {
        serde_json::to_string(&Patched { schema: record.schema, snapshot: digest(&[old]), patch })
    };
    if let Some(old) = snapshot.and_then(|snapshot| inflate(snapshot).ok()) {
        let patched = patched(&old, Patch::between(&old, &json))?;
        if patched.len() <= json.len() / PATCH_SHARE {
            return Ok(Packed { body: deflate(&patched)?, snapshot: None });
        }
    }
    Ok(Packed { body: deflate(&patched(&json, Patch::unchanged(&json))?)?, snapshot: Some(deflate(&json)?) })
}

/// A record from a later schema fails with [`FailureCode::TooNew`], whatever else it holds.
pub(super) fn unpack(body: &str, snapshot: Option<&str>) -> Result<Record> {
    #[derive(Deserialize)]
    struct Head {
        schema: u32,
        snapshot: Option<serde::de::IgnoredAny>,
    }

    let json = inflate(body)?;
    let head: Head = serde_json::from_str(&json)?;
    if head.schema > migrations::LATEST {
        return Err(Failure::new(FailureCode::TooNew, msg!("online-sync-too-new")));
    }
    if head.snapshot.is_none() {
        return Ok(serde_json::from_str(&json)?);
    }
    let Patched { schema, snapshot: wanted, patch } = serde_json::from_str(&json)?;
    let old = snapshot.map(inflate).transpose()?.filter(|old| digest(&[old]) == wanted);
    let json = old.and_then(|old| patch.apply(&old, LARGEST_ROW)).ok_or_else(cut_short)?;
    Ok(Record { schema, ..serde_json::from_str(&json)? })
}

fn deflate(json: &str) -> io::Result<String> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(json.as_bytes())?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}

fn inflate(body: &str) -> Result<String> {
    let (bytes, mut json) = (BASE64_STANDARD.decode(body).map_err(|_| cut_short())?, String::new());
    DeflateDecoder::new(&bytes[..])
        .take(LARGEST_ROW as u64)
        .read_to_string(&mut json)
        .map_err(|_| cut_short())?;
    Ok(json)
}

fn cut_short() -> Failure {
    msg!("backup-cut-short").into()
}
