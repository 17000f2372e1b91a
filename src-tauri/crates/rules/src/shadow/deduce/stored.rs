//! Clues as rows of text, which the text form and JSON share.
//!
//! A counted clue is `.` for no block, `3` for three in one piece, `3*` for three in more, and `X` for a
//! shadow without a count. Glass has `.` or the letter of the mixed light: `R G B`, `Y M C` or `W`.

use caper_messages::{Message, msg};

use super::{
    clues::{Clues, wall_name},
    wire::{Clue, Variety},
};
use crate::{
    game::Fault,
    shadow::{Wall, level::as_seen, text::is_separator},
};

/// The letter of each mix of colours.
const LIGHTS: [&str; 8] = [".", "R", "G", "Y", "B", "M", "C", "W"];

/// The marks of a row. They need no spaces between them, unless one is a ten.
pub(in crate::shadow) fn marks(row: &str) -> Vec<&str> {
    if row.contains(is_separator) || row == "10" {
        return row.split(is_separator).filter(|mark| !mark.is_empty()).collect();
    }
    let starts = row.char_indices().filter(|&(at, mark)| at == 0 || mark != '*').map(|(at, _)| at);
    let bounds = Vec::from_iter(starts.chain([row.len()]));
    bounds.windows(2).map(|pair| &row[pair[0]..pair[1]]).collect()
}

fn write(clue: Clue) -> String {
    match clue {
        Clue::Count { blocks: 0, .. } => ".".into(),
        Clue::Count { blocks, split } => format!("{blocks}{}", if split { "*" } else { "" }),
        Clue::Shadow => "X".into(),
        Clue::Light { colours } => LIGHTS[usize::from(colours)].into(),
    }
}

fn read(variety: Variety, mark: &str) -> Option<Clue> {
    if variety == Variety::Glass {
        let colours = LIGHTS.iter().position(|light| light.eq_ignore_ascii_case(mark))? as u8;
        return Some(Clue::Light { colours });
    }
    match mark {
        "." => Some(Clue::Count { blocks: 0, split: false }),
        "X" | "x" => Some(Clue::Shadow),
        _ => {
            let blocks = mark.strip_suffix('*').unwrap_or(mark).parse().ok()?;
            Some(Clue::Count { blocks, split: mark.ends_with('*') })
        }
    }
}

impl Clues {
    /// A wall's rows from the top, as someone facing it sees it.
    pub(in crate::shadow) fn rows(&self, wall: Wall) -> Vec<Vec<Clue>> {
        let [columns, rows] = wall.spot(self.size.sides());
        let row = |row| (0..columns).map(|column| self.rays[self.index(wall, [column, row])].clue).collect();
        (0..rows).map(row).collect()
    }

    /// [`Clues::rows`] as text, with `width` characters for each clue.
    pub(in crate::shadow) fn draw(&self, wall: Wall, width: usize) -> Vec<String> {
        let marks =
            |row: Vec<Clue>| Vec::from_iter(row.into_iter().map(|clue| format!("{:width$}", write(clue))));
        self.rows(wall).into_iter().map(|row| marks(row).join(" ").trim_end().into()).collect()
    }

    /// Reads [`Clues::draw`]. A `?` leaves the figure's clue. `refuse` names the row that is wrong.
    pub(in crate::shadow) fn read_wall(
        &mut self,
        wall: Wall,
        rows: &[&str],
        refuse: impl Fn(usize, Message) -> Fault,
    ) -> Result<(), Fault> {
        let [columns, wanted] = wall.spot(self.size.sides());
        if rows.len() != usize::from(wanted) {
            return Err(msg!("deduce-wall-rows", wall = wall_name(wall), found = rows.len(), wanted).into());
        }
        for (row, text) in rows.iter().enumerate() {
            let marks = marks(text);
            if marks.len() != usize::from(columns) {
                return Err(refuse(row, msg!("deduce-row-width", found = marks.len(), wanted = columns)));
            }
            for (column, mark) in (0..).zip(marks) {
                if mark == "?" && self.figure.is_some() {
                    continue;
                }
                let odd =
                    || msg!("deduce-odd-clue", mark = format!("{mark:.12}"), variety = self.variety.name());
                let clue = read(self.variety, mark).ok_or_else(|| refuse(row, odd()))?;
                let index = self.index(wall, [column, row as u8]);
                self.rays[index].clue = clue;
            }
        }
        Ok(())
    }

    /// Which ray is in a drawing's column and row.
    fn index(&self, wall: Wall, place: [u8; 2]) -> usize {
        let extent = |wall: Wall| wall.spot(self.size.sides()).map(usize::from);
        let before: usize =
            Wall::ALL[..wall as usize].iter().map(|&wall| extent(wall)[0] * extent(wall)[1]).sum();
        let [column, row] = as_seen(wall, self.size, place).map(usize::from);
        before + row * extent(wall)[0] + column
    }
}
