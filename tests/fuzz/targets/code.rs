//! Share codes and links. The first byte chooses what the rest is, and most ways get a sound checksum.

#![no_main]

use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use caper_formats::share_code;
use flate2::{Compression, Crc, write::DeflateEncoder};
use libfuzzer_sys::{Corpus, fuzz_target};

fuzz_target!(|bytes: &[u8]| -> Corpus {
    let text = match bytes {
        // The body of a packed code.
        [1, body @ ..] => sealed(1, body),
        // A short form. The writer must cope with it too.
        [b'{', ..] => {
            drop(share_code::write(bytes));
            let mut body = DeflateEncoder::new(leb128(bytes.len()), Compression::none());
            body.write_all(bytes).unwrap();
            sealed(2, &body.finish().unwrap())
        }
        // A message.
        [b'C' | b'c' | b'h', ..] => String::from_utf8_lossy(bytes).into_owned(),
        _ => return Corpus::Reject,
    };
    caper_fuzz::import(text.as_bytes(), true)
});

fn sealed(method: u8, body: &[u8]) -> String {
    let frame = [&[method], leb128(body.len()).as_slice(), body].concat();
    let mut crc = Crc::new();
    crc.update(&frame);
    format!("CAPER({})", STANDARD_NO_PAD.encode([frame, crc.sum().to_le_bytes().into()].concat()))
}

fn leb128(value: usize) -> Vec<u8> {
    if value < 0x80 { vec![value as u8] } else { [vec![value as u8 | 0x80], leb128(value >> 7)].concat() }
}
