//! The one door for files. All input is recognised by its content and validated whole.

use std::{io::Read, path::Path};

use caper_messages::{Failure, Result, msg};

use crate::{
    Document, Format, Imported, Incoming, WorkBudget, alias, clean_title, design,
    document::limits::{self, HEAD_BYTES},
    envelope::{self, Head},
    games, job, mistaken, note, share_code,
};

/// Reads files and codes of every kind.
#[derive(Default)]
pub struct Importer {
    /// The side to which a model should be shrunk.
    pub fit: Option<u8>,
    /// For each run that reading has to play, as those of a challenge.
    pub budget: WorkBudget,
    /// The caller's own kinds.
    pub streamed: Vec<StreamedKind>,
    /// Follows a path in a job's text. Without it, such a job is refused.
    pub read_level: Option<Box<job::ReadLevel>>,
}

/// A kind of Caper file that has no size limit, and so is never held in memory.
pub struct StreamedKind {
    /// The file's `kind`.
    pub kind: &'static str,
    /// Reads and validates a whole file.
    pub read: Box<ReadStream>,
}

type ReadStream = dyn Fn(&mut dyn Read) -> Result<Imported>;

/// A file that has been read to its end.
pub enum Opened {
    /// One of a [`StreamedKind`].
    Streamed(Imported),
    /// Any other, for [`Importer::read`].
    Bytes(Vec<u8>),
}

impl Importer {
    /// Reads a file to its end, unless that is past the limit.
    pub fn open(&self, mut source: impl Read) -> Result<Opened> {
        let mut head = Vec::new();
        source.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
        let start = head.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&head);
        let text = String::from_utf8_lossy(start);
        Ok(match self.streamed.iter().find(|streamed| envelope::starts_as(&text, streamed.kind)) {
            Some(streamed) => Opened::Streamed((streamed.read)(&mut start.chain(source))?),
            None => Opened::Bytes(limits::read_capped(head.as_slice().chain(source))?),
        })
    }

    /// Recognises a file by its signature if it has one, and only then by guesses from its text.
    pub fn read(&self, name: &str, bytes: &[u8]) -> Result<Imported> {
        let text = caper_drawing::decode(bytes);
        match text.trim_start().chars().next() {
            None => return Err(Failure::invalid(msg!("files-empty"))),
            Some('{') => return self.read_json(&text),
            Some(_) => {
                mistaken::refuse(bytes, &text, &Vec::from_iter(self.streamed.iter().map(|it| it.kind)))?;
            }
        }
        let title = clean_title(&Path::new(name).file_stem().unwrap_or_default().to_string_lossy());
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let file = Incoming { bytes, text: &text, title, fit: self.fit };
        let signed = alias::read_svg(&file).or_else(|| design::read_vox(&file));
        signed.unwrap_or_else(|| match share_code::read(&text) {
            // What looks like a broken code may be the title of a sound level.
            Some(code) => code
                .and_then(|json| self.read_json(&String::from_utf8_lossy(&json)))
                .or_else(|broken| self.guess(&file).or(Err(broken))),
            None => self.guess(&file),
        })
    }

    fn read_json(&self, json: &str) -> Result<Imported> {
        limits::check_parts(json)?;
        let head: Head = serde_json::from_str(json)?;
        let document = self.read_kind(head.checked_kind()?, json)?;
        let document = self.fit.and_then(|side| document.fitted(side)).unwrap_or(document);
        Ok(Imported { document, warnings: Vec::new() })
    }

    fn read_kind(&self, kind: &str, json: &str) -> Result<Box<dyn Document>> {
        if let Some(streamed) = self.streamed.iter().find(|streamed| streamed.kind == kind) {
            return Ok((streamed.read)(&mut json.as_bytes())?.document);
        }
        let (name, part) = kind.rsplit_once('-').unwrap_or_default();
        Ok(match (kind, games::ALL.iter().find(|game| game.id().name() == name), part) {
            (alias::KIND, ..) => Box::new(alias::read_json(json)?),
            (design::KIND, ..) => Box::new(design::read_json(json)?),
            (job::KIND, ..) => Box::new(job::read_json(json, self.budget)?),
            (note::KIND, ..) => Box::new(note::read_json(json)?),
            (_, Some(game), "level") => Box::new(game.read_level(json)?),
            (_, Some(game), "run") => Box::new(game.read_run(json)?),
            _ => {
                return Err(envelope::too_new(msg!("files-later-kind", kind = clean_title(kind))));
            }
        })
    }

    fn guess(&self, file: &Incoming) -> Result<Imported> {
        let read = games::ALL
            .iter()
            .find_map(|game| game.read_text(file))
            .or_else(|| job::read_text(file, self.read_level.as_deref()));
        read.or_else(|| note::read_text(file)).unwrap_or_else(|| {
            Err(Failure::invalid(if share_code::is_address(file.text) {
                msg!("files-link-no-code")
            } else {
                msg!("files-unknown", known = msg!("files-known-formats"))
            }))
        })
    }
}

/// Writes a document, but only if Caper would open it again. A PNG is for other programs alone.
pub fn export(document: &dyn Document, format: Format) -> Result<Vec<u8>> {
    let bytes = match format {
        Format::Json => envelope::write(document)?,
        _ if document.other_formats().contains(&format) => document.write(format)?,
        _ => return Err(format.refused(&document.kind(), document.other_formats())),
    };
    if format != Format::Png {
        let reopened = limits::check_size(bytes.len()).and_then(|()| Importer::default().read("", &bytes));
        reopened.map_err(limits::not_written)?;
    }
    Ok(bytes)
}
