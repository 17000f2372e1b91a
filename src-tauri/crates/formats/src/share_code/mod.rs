//! A Caper file as text that survives a chat app: a code, `CAPER(…)`, or a link.

mod site;
mod text;

use std::io::Write;

use caper_messages::{Failure, FailureCode, Result, msg};
use flate2::{Compression, read::ZlibDecoder, write::ZlibEncoder};

use crate::document::limits::{check_size, not_written, read_capped};
pub(crate) use site::is_address;
pub use site::site;
pub use text::{LINK_MARK, link};

/// The code of a Caper file.
pub fn write(json: &[u8]) -> Result<String> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    encoder.write_all(json)?;
    let code = text::code(&encoder.finish()?);
    check_size(code.len()).map_err(not_written)?;
    Ok(code)
}

/// The file inside the first code or link in `text`, if it holds one.
pub(crate) fn read(text: &str) -> Option<Result<Vec<u8>>> {
    text::find(text).map(|packed| unpack(&packed?))
}

fn unpack(packed: &[u8]) -> Result<Vec<u8>> {
    read_capped(ZlibDecoder::new(packed)).map_err(|failure| match failure.code {
        FailureCode::TooLarge => failure,
        _ => Failure::invalid(msg!("files-code-broken")),
    })
}
