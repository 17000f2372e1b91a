//! The shipped levels, embedded from `levels/<game>/<NN-chapter>/<NN-level>.txt`.
//!
//! A file starts with `key: value` lines and a blank line; the rest is the game's own text. The
//! keys are `title`, and optionally `tip`, a caption shown while playing, and `idea`, a hint. The numbers only give
//! the order: stars are stored under the name that follows, so levels can move but not be renamed.
//! A chapter whose folder ends in `.side` is in the side collection, and the others make the path.

use include_dir::{Dir, File};

use crate::{fields::Field, game::Fault};

/// Levels on one theme.
#[derive(Debug, Clone)]
pub struct Chapter<L> {
    /// The folder's name without its number, as words.
    pub title: String,
    /// Whether it is in the side collection, which is played apart from the path.
    pub is_side: bool,
    /// The levels in playing order.
    pub levels: Vec<CampaignLevel<L>>,
}

/// One shipped level.
#[derive(Debug, Clone)]
pub struct CampaignLevel<L> {
    /// The file's name without its number and extension. Unique in its game.
    pub id: &'static str,
    /// The name shown to the player.
    pub title: &'static str,
    /// A caption that introduces the level's idea.
    pub tip: Option<&'static str>,
    /// The insight that wins it, for a player who asks.
    pub idea: Option<&'static str>,
    /// The puzzle.
    pub level: L,
}

/// Reads a game's embedded folder, giving each file's body to `parse`.
///
/// # Panics
/// If a shipped file is malformed, which each game's tests rule out.
pub fn load<L>(folder: &'static Dir, parse: impl Fn(&str) -> Result<L, Fault>) -> Vec<Chapter<L>> {
    let mut chapters: Vec<_> = folder.dirs().collect();
    chapters.sort_by_key(|chapter| chapter.path());
    let read_chapter = |chapter: &'static Dir| {
        let mut files: Vec<_> = chapter.files().collect();
        files.sort_by_key(|file| file.path());
        let read = |file: &'static File| {
            let path = file.path().display();
            let Headed { title, tip, idea, body, .. } =
                Headed::split(file.contents_utf8().unwrap_or_default());
            CampaignLevel {
                id: unnumbered(file.path()),
                title: title.unwrap_or_else(|| panic!("{path} has no title")),
                tip,
                idea,
                level: parse(body).unwrap_or_else(|fault| panic!("{path}: {fault}")),
            }
        };
        Chapter {
            title: unnumbered(chapter.path()).replace('-', " "),
            is_side: chapter.path().extension().is_some_and(|ending| ending == "side"),
            levels: files.into_iter().map(read).collect(),
        }
    };
    chapters.into_iter().map(read_chapter).collect()
}

/// Every level of every chapter, in playing order.
pub fn levels<L>(chapters: &[Chapter<L>]) -> impl Iterator<Item = &CampaignLevel<L>> {
    chapters.iter().flat_map(|chapter| &chapter.levels)
}

/// The head of a level's text, if it has one, and the game's own text after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Headed<'a> {
    /// The `title` line's value.
    pub title: Option<&'a str>,
    /// The `tip` line's value.
    pub tip: Option<&'a str>,
    /// The `idea` line's value.
    pub idea: Option<&'a str>,
    /// All that follows those lines.
    pub body: &'a str,
    /// How many lines come before the body, for messages that name a line.
    pub lines_above: usize,
}

impl<'a> Headed<'a> {
    /// Splits `text` after its leading `title`, `tip`, `idea` and blank lines.
    pub fn split(text: &'a str) -> Self {
        let mut headed = Self { title: None, tip: None, idea: None, body: text, lines_above: 0 };
        for line in text.split_inclusive('\n') {
            match Field::of(line).as_ref().map(|field| (field.key.as_str(), field.value)) {
                Some(("title", title)) => headed.title = Some(title),
                Some(("tip", tip)) => headed.tip = Some(tip),
                Some(("idea", idea)) => headed.idea = Some(idea),
                _ if line.trim().is_empty() => {}
                _ => break,
            }
            headed.body = &headed.body[line.len()..];
            headed.lines_above += 1;
        }
        headed
    }
}

pub(crate) fn unnumbered(path: &std::path::Path) -> &str {
    let stem = path.file_stem().and_then(|stem| stem.to_str()).unwrap_or_default();
    stem.split_once('-').map_or(stem, |(_, name)| name)
}
