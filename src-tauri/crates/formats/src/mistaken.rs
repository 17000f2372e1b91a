//! Files that are often picked by mistake. Each is called what it is, before a reader takes it for its own.

use std::io::Read;

use caper_drawing::{GZIP_MAGIC, decode};
use caper_messages::{Failure, Message, Result, msg};
use flate2::read::MultiGzDecoder;
use quick_xml::events::Event;

use crate::document::{envelope, limits::HEAD_BYTES};

/// What a file is, if it starts with the signature of a format that Caper does not read.
fn foreign_format(bytes: &[u8]) -> Option<Message> {
    let signatures: [(&[u8], _); _] = [
        (b"\x89PNG", msg!("files-is-png")),
        (b"\xff\xd8\xff", msg!("files-is-jpeg")),
        (b"GIF89a", msg!("files-is-gif")),
        (b"%PDF-", msg!("files-is-pdf")),
        (b"PK\x03\x04", msg!("files-is-zip")),
        (b"SQLite format 3\0", msg!("files-is-sqlite")),
    ];
    signatures.into_iter().find(|(signature, _)| bytes.starts_with(signature)).map(|(_, name)| name)
}

/// `text` is `bytes`, decoded. Files of the `large_kinds` are the ones that people compress.
pub(super) fn refuse(bytes: &[u8], text: &str, large_kinds: &[&str]) -> Result<()> {
    if let Some(name) = foreign_format(bytes) {
        return Err(Failure::invalid(msg!("files-mistaken", name, known = msg!("files-known-formats"))));
    }
    if bytes.starts_with(GZIP_MAGIC) { refuse_archive(bytes, large_kinds) } else { refuse_web_page(text) }
}

/// Only a drawing is read from gzip, as SVGZ.
fn refuse_archive(bytes: &[u8], large_kinds: &[&str]) -> Result<()> {
    let mut head = Vec::new();
    let inflated = MultiGzDecoder::new(bytes).take(HEAD_BYTES).read_to_end(&mut head);
    inflated.map_err(|cause| Failure::invalid(msg!("files-gzip-damaged", cause = cause.to_string())))?;
    let text = decode(&head);
    if matches!(text.trim_start().chars().next(), None | Some('<')) {
        return refuse_web_page(&text);
    }
    let name = match large_kinds.iter().find(|kind| envelope::starts_as(&text, kind)) {
        Some(kind) => msg!("files-is-packed-file", kind = *kind),
        None => msg!("files-is-gzip"),
    };
    Err(Failure::invalid(msg!("files-unpack-it", name)))
}

fn refuse_web_page(text: &str) -> Result<()> {
    if text.trim_start().starts_with('<') && is_html(text) {
        return Err(Failure::invalid(msg!("files-web-page")));
    }
    Ok(())
}

/// Goes by the first element. HTML may leave out `<html>`, and a drawing may state any document type.
fn is_html(markup: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(markup);
    let mut is_declared = false;
    loop {
        match reader.read_event() {
            Ok(Event::DocType(stated)) => is_declared = stated.to_ascii_lowercase().starts_with("html"),
            Ok(Event::Start(first) | Event::Empty(first)) => {
                return match first.local_name().as_ref().to_ascii_lowercase().as_str() {
                    "svg" => false,
                    "html" | "head" | "body" => true,
                    _ => is_declared,
                };
            }
            Ok(Event::Eof) | Err(_) => return is_declared,
            Ok(_) => {}
        }
    }
}
