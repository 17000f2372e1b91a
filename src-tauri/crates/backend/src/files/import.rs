//! Recognises bytes and hands them to the reader of their format.

use std::{io::Read, path::Path};

use caper_rules::campaign::Headed;

use super::{Document, Format, envelope, mistaken, share_code};
use crate::{Failure, Result, registry::registry, safety};

const MAX_BYTES: u64 = 32 * 1024 * 1024;
/// Enough of a file's start to hold its `kind`.
pub(super) const HEAD_BYTES: u64 = 512;
pub(crate) const MAX_TITLE_CHARS: usize = 80;
pub(super) const KNOWN_FORMATS: &str =
    "Caper files and share codes, levels and designs as text, MagicaVoxel models and SVG drawings";

/// Reads and validates a whole Caper file of one kind.
pub(crate) type KindReader = fn(json: &str) -> Result<Box<dyn Document>>;

/// Reads and validates a format that is not our JSON. `None` means "not mine".
pub(crate) type ForeignReader = fn(&Incoming) -> Option<Result<Imported>>;

/// A file as a [`ForeignReader`] meets it.
pub(crate) struct Incoming<'a> {
    pub bytes: &'a [u8],
    /// The bytes as text, without a byte order mark, and with `\n` for every kind of line end.
    pub text: &'a str,
    /// The file's name without extension, for formats that carry no title.
    pub title: String,
    /// The side to which a model should be shrunk.
    pub fit: Option<u8>,
}

impl Incoming<'_> {
    /// The title on top of the text, or else the file's.
    pub fn stated_title(&self) -> &str {
        Headed::split(self.text).title.unwrap_or(&self.title)
    }

    /// Whether one of its lines is `key: value` with this key, in any letter case.
    pub fn has_key(&self, key: &str) -> bool {
        let mut fields = self.text.lines().filter_map(|line| line.split_once(':'));
        fields.any(|(found, _)| found.trim().eq_ignore_ascii_case(key))
    }
}

/// A valid document, and what the player should know about how it was read.
pub(crate) struct Imported {
    pub document: Box<dyn Document>,
    pub warnings: Vec<String>,
}

impl Imported {
    pub fn new(document: impl Document) -> Self {
        Self { document: Box::new(document), warnings: Vec::new() }
    }
}

/// Reads a file, an answer or a decompressor to its end, unless that is past the limit.
pub(crate) fn read_capped(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    check_size(bytes.len())?;
    Ok(bytes)
}

pub(super) fn check_size(bytes: usize) -> Result<()> {
    if bytes as u64 > MAX_BYTES {
        return Err(Failure::too_large("This is larger than the limit of 32 MB."));
    }
    Ok(())
}

/// A file that has been read to its end.
pub(crate) enum Sorted {
    /// A backup, which has no size limit and so is never held in memory.
    Streamed(Imported),
    /// Anything else, for [`read`].
    Bytes(Vec<u8>),
}

/// Reads a file. A backup is unpacked in the folder `staging`.
pub(crate) fn sort(mut source: impl Read, staging: &Path) -> Result<Sorted> {
    let mut head = Vec::new();
    source.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let text = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&head);
    Ok(if safety::is_backup(text) {
        Sorted::Streamed(safety::read_backup(text.chain(source), staging)?)
    } else {
        Sorted::Bytes(read_capped(head.as_slice().chain(source))?)
    })
}

/// Recognises a file by its signature if it has one, and only then by guesses from its text.
pub(crate) fn read(name: &str, bytes: &[u8], fit: Option<u8>) -> Result<Imported> {
    let ours = |json: &str| {
        let document = envelope::read(json)?;
        let document = fit.and_then(|side| document.fitted(side)).unwrap_or(document);
        Ok(Imported { document, warnings: Vec::new() })
    };
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match text.trim_start().chars().next() {
        None => return Err(Failure::invalid("This is empty.")),
        Some('{') => return ours(&text),
        Some(_) => mistaken::refuse(bytes, &text)?,
    }
    let title = clean_title(&Path::new(name).file_stem().unwrap_or_default().to_string_lossy());
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let file = Incoming { bytes, text: &text, title, fit };
    let first_of = |readers: &[ForeignReader]| readers.iter().find_map(|read| read(&file));
    let unknown =
        || Failure::invalid(format!("Caper does not know this kind of file. It opens {KNOWN_FORMATS}."));
    let guess = || first_of(registry().foreign_readers()).unwrap_or_else(|| Err(unknown()));
    first_of(registry().signed_readers()).unwrap_or_else(|| match share_code::read(&text) {
        // What looks like a broken code may be the title of a sound level.
        Some(code) => code
            .and_then(|json| ours(&String::from_utf8_lossy(&json)))
            .or_else(|broken| guess().or(Err(broken))),
        None => guess(),
    })
}

/// Lets a file out only if Caper would open it again. A PNG is for other programs alone.
pub(super) fn reopenable(bytes: Vec<u8>, format: Format) -> Result<Vec<u8>> {
    if format != Format::Png {
        check_size(bytes.len()).and_then(|()| read("", &bytes, None)).map_err(not_written)?;
    }
    Ok(bytes)
}

pub(super) fn not_written(refusal: Failure) -> Failure {
    Failure::new(
        refusal.code,
        format!("Nothing was written, because Caper could not open it again. {refusal}"),
    )
}

/// Any text as a title or a name: one line, of a length that a page can show.
pub(crate) fn clean_title(text: &str) -> String {
    let line: String = words(text).take(MAX_TITLE_CHARS).collect();
    if line.is_empty() { "Untitled".to_owned() } else { line.trim_end().to_owned() }
}

/// `text` with one space between its words, and no control characters.
pub(crate) fn words(text: &str) -> impl Iterator<Item = char> {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.flat_map(|word| std::iter::once(' ').chain(word.chars())).skip(1)
}
