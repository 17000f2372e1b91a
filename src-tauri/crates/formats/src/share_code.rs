//! A Caper file as text that survives a chat app: `CAPER(` zlib in Base64 `)`.
//!
//! The alphabet has none of Markdown's marks, the brackets find the code inside a message, and
//! zlib's checksum notices damage.

use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use caper_messages::{Failure, FailureCode, Result, msg};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use crate::document::limits::{check_size, not_written, read_capped};

const OPENING: &str = "CAPER(";

/// The code of a Caper file.
pub fn write(json: &[u8]) -> Result<String> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(json)?;
    let code = format!("{OPENING}{})", STANDARD_NO_PAD.encode(encoder.finish()?));
    check_size(code.len()).map_err(not_written)?;
    Ok(code)
}

/// The file inside the first code in `text`, if it holds one.
pub(crate) fn read(text: &str) -> Option<Result<Vec<u8>>> {
    text.split_once(OPENING).map(|(_, rest)| unpack(rest))
}

fn unpack(rest: &str) -> Result<Vec<u8>> {
    let damaged = || Failure::invalid(msg!("files-code-broken"));
    let (code, _) = rest.split_once(')').ok_or_else(damaged)?;
    // Chat and mail add line breaks, quote marks and invisible spaces.
    let code: Vec<u8> =
        code.bytes().filter(|byte| byte.is_ascii_alphanumeric() || b"+/".contains(byte)).collect();
    let packed = STANDARD_NO_PAD.decode(code).map_err(|_| damaged())?;
    read_capped(ZlibDecoder::new(packed.as_slice()))
        .map_err(|failure| if failure.code == FailureCode::TooLarge { failure } else { damaged() })
}
