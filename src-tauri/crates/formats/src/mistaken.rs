//! Files that are often picked by mistake. Each is called what it is, before a reader takes it for its own.

use std::io::Read;

use caper_drawing::GZIP_MAGIC;
use caper_messages::{Failure, Result};
use flate2::read::MultiGzDecoder;
use quick_xml::events::Event;

use crate::document::{envelope, limits::HEAD_BYTES};

pub(super) const KNOWN_FORMATS: &str =
    "Caper files and share codes, levels and designs as text, MagicaVoxel models and SVG drawings";
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"\x89PNG", "a PNG picture"),
    (b"\xff\xd8\xff", "a JPEG picture"),
    (b"GIF89a", "a GIF picture"),
    (b"%PDF-", "a PDF document"),
    (b"PK\x03\x04", "a ZIP archive"),
    (b"SQLite format 3\0", "an SQLite database"),
];

/// `text` is `bytes`, decoded. Files of the `large_kinds` are the ones that people compress.
pub(super) fn refuse(bytes: &[u8], text: &str, large_kinds: &[&str]) -> Result<()> {
    if let Some((_, name)) = SIGNATURES.iter().find(|(signature, _)| bytes.starts_with(signature)) {
        return Err(Failure::invalid(format!("This is {name}. Caper opens {KNOWN_FORMATS}.")));
    }
    if bytes.starts_with(GZIP_MAGIC) { refuse_archive(bytes, large_kinds) } else { refuse_web_page(text) }
}

/// Only a drawing is read from gzip, as SVGZ.
fn refuse_archive(bytes: &[u8], large_kinds: &[&str]) -> Result<()> {
    let mut head = Vec::new();
    let inflated = MultiGzDecoder::new(bytes).take(HEAD_BYTES).read_to_end(&mut head);
    inflated.map_err(|cause| Failure::invalid(format!("This gzip archive is damaged: {cause}.")))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&head);
    if matches!(text.trim_start().chars().next(), None | Some('<')) {
        return refuse_web_page(&text);
    }
    let name = match large_kinds.iter().find(|kind| envelope::starts_as(&text, kind)) {
        Some(kind) => format!("a Caper {kind} in a gzip archive"),
        None => "a gzip archive".to_owned(),
    };
    Err(Failure::invalid(format!("This is {name}. Unpack it, then open the file that is inside.")))
}

fn refuse_web_page(text: &str) -> Result<()> {
    if text.trim_start().starts_with('<') && is_html(text) {
        return Err(Failure::invalid(
            "This is a web page, not a drawing. Open the drawing itself in the browser, or use the site's \
             download button, and save that.",
        ));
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
