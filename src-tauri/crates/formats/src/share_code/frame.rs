//! A text as the bytes of a code: a method, two lengths, the packed text and a checksum.
//!
//! The first length tells a cut code from a changed one, and the second bounds the work before it starts.

use std::io::{Read, Write};

use caper_messages::{Failure, FailureCode, Result, msg};
use flate2::{
    Compression, Crc,
    bufread::{DeflateDecoder, ZlibDecoder},
    write::DeflateEncoder,
};

use super::pack::{self, Packed};
use crate::{
    document::limits::{check_size, read_capped},
    envelope,
};

/// The methods. The last is the start of a zlib stream, which is all that version 0.1.0's codes are.
const PACKED: u8 = 1;
const DEFLATED: u8 = 2;
const BARE_ZLIB: u8 = 0x78;

const CHECKSUM_BYTES: usize = 4;

/// The bytes that a message holds.
pub(super) struct Found {
    pub bytes: Vec<u8>,
    /// Whether their end was marked. A link runs on into the words after it.
    pub is_closed: bool,
}

/// Uses the method that gives the fewest bytes.
pub(super) fn write(text: &[u8]) -> Result<Vec<u8>> {
    let mut best = (DEFLATED, deflate(text)?);
    if let Some(Packed { letters, bits }) = pack::pack(text) {
        let packed = [deflate(&letters)?, bits].concat();
        if packed.len() < best.1.len() {
            best = (PACKED, packed);
        }
    }
    let body = [length(text.len()), best.1].concat();
    let frame = [vec![best.0], length(body.len()), body].concat();
    Ok([frame.as_slice(), &checksum(&frame)].concat())
}

pub(super) fn read(found: &Found) -> Result<Vec<u8>> {
    if found.bytes.first() == Some(&BARE_ZLIB) {
        let text = read_capped(ZlibDecoder::new(found.bytes.as_slice()));
        return text
            .map_err(|failure| if failure.code == FailureCode::TooLarge { failure } else { broken() });
    }
    let (method, mut body) = checked(found)?;
    if ![PACKED, DEFLATED].contains(&method) {
        return Err(envelope::too_new(msg!("files-code-later")));
    }
    let length = take_length(&mut body).ok_or_else(changed)?;
    check_size(length)?;
    let mut inflated = Vec::new();
    DeflateDecoder::new(&mut body)
        .take(length as u64 + 1)
        .read_to_end(&mut inflated)
        .map_err(|_| changed())?;
    let text = if method == PACKED { pack::unpack(&inflated, body, length) } else { Some(inflated) };
    text.filter(|text| text.len() == length).ok_or_else(changed)
}

/// The method and the body of a frame that is whole and unchanged.
fn checked(Found { bytes, is_closed }: &Found) -> Result<(u8, &[u8])> {
    // Between brackets, what is missing may be from anywhere.
    let short = if *is_closed { broken } else { cut };
    let (&method, mut rest) = bytes.split_first().ok_or_else(short)?;
    let length = take_length(&mut rest).ok_or_else(short)?;
    let body = rest.split_off(..length).ok_or_else(short)?;
    let frame = &bytes[..bytes.len() - rest.len()];
    let stated = rest.split_off(..CHECKSUM_BYTES).ok_or_else(short)?;
    if stated != checksum(frame) || *is_closed && !rest.is_empty() {
        return Err(changed());
    }
    Ok((method, body))
}

fn deflate(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(bytes)?;
    Ok(encoder.finish()?)
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut crc = Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// In LEB128: seven bits a byte, the lowest first.
fn length(value: usize) -> Vec<u8> {
    if value < 0x80 { vec![value as u8] } else { [vec![value as u8 | 0x80], length(value >> 7)].concat() }
}

fn take_length(bytes: &mut &[u8]) -> Option<usize> {
    let last = bytes.iter().take(5).position(|&byte| byte < 0x80)?;
    let digits = bytes.split_off(..=last)?.iter().rev();
    let value = digits.fold(0, |value: u64, byte| value << 7 | u64::from(byte & 0x7f));
    Some(value.try_into().unwrap_or(usize::MAX))
}

pub(super) fn cut() -> Failure {
    Failure::invalid(msg!("files-code-cut"))
}

fn changed() -> Failure {
    Failure::invalid(msg!("files-code-changed"))
}

/// For damage that could be of either kind.
pub(super) fn broken() -> Failure {
    Failure::invalid(msg!("files-code-broken"))
}
