//! The two text formats of SHadOW!, the game that Forgery takes its idea from.
//!
//! Both start with `N H`: a floor of N by N cells, H high. A level then draws its walls, and a design
//! lists its blocks. Levels of the `counted` and `glass` varieties have a form of their own, in `clued`.

mod clued;
mod clued_writer;
mod design;
mod level;

pub use design::{read_design, read_design_with_messages, write_design};
pub use level::{read_level, write_level};

use caper_messages::msg;

use super::Size;
use crate::game::Fault;

/// How many lines of title or notes may come before the size.
const MOST_TITLE_LINES: usize = 5;

/// Which format a text is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    /// Drawn walls.
    Level,
    /// A list of blocks.
    Design,
}

/// Tells the formats apart by content, since both are often named `level.txt`.
pub fn recognise(text: &str) -> Option<Format> {
    if clued::variety(text).is_some() {
        return Some(Format::Level);
    }
    let (_, mut lines) = after_size(text)?;
    let is_drawn =
        lines.next().is_some_and(|(_, line)| !line.contains(|c: char| c.is_ascii_digit() || c == 'N'));
    Some(if is_drawn { Format::Level } else { Format::Design })
}

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';' | '"')
}

fn numbered(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    (1..).zip(text.lines().flat_map(|line| line.split('\r')))
}

/// The lines that hold anything.
fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let trimmed = numbered(text).map(|(number, line)| (number, line.trim_matches(is_separator)));
    trimmed.filter(|(_, line)| !line.is_empty())
}

fn after_size(text: &str) -> Option<([u64; 2], impl Iterator<Item = Line<'_>> + Clone)> {
    let mut lines = lines(text);
    let size = lines.by_ref().take(MOST_TITLE_LINES + 1).find_map(|(_, line)| {
        let (side, height) = line.split_once(is_separator)?;
        Some([side.parse().ok()?, height.trim_matches(is_separator).parse().ok()?])
    })?;
    Some((size, lines))
}

/// The grid's size, and the lines after it that hold anything.
fn open(text: &str) -> Result<(Size, impl Iterator<Item = Line<'_>> + Clone), Fault> {
    let unsized_file = || Fault::new(msg!("shadow-no-size"));
    let ([side, height], lines) = after_size(text).ok_or_else(unsized_file)?;
    Ok((Size::try_from([side, height, side])?, lines))
}

/// The smallest grid with a square floor that holds one of `size`.
fn squared(size: Size) -> Size {
    let [width, height, depth] = size.sides();
    Size::clamped([width.max(depth), height, width.max(depth)])
}
