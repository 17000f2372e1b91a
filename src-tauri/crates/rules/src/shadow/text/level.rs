//! A level: H rows for the right wall, H for the left, and perhaps N for the floor.

use caper_messages::msg;

use super::{clued, clued_writer, is_separator, open, squared};
use crate::{
    game::Fault,
    shadow::{Level, Wall},
};

/// Reads a level of any variety.
pub fn read_level(text: &str) -> Result<Level, Fault> {
    if let Some(variety) = clued::variety(text) {
        return clued::read(text, variety?);
    }
    let (size, mut lines) = open(text)?;
    let [side, height, _] = size.sides().map(usize::from);
    let rows = lines.clone().count();
    let mut level = Level::blank(size, rows > 2 * height);
    let wanted = 2 * height + if level.walls().contains(&Wall::Floor) { side } else { 0 };
    for &wall in level.walls() {
        for (row, (number, line)) in (0..wall.spot(size.sides())[1]).zip(&mut lines) {
            level.read_row(
                wall,
                row,
                &line.replace(is_separator, ""),
                msg!("shadow-place-line", line = number),
            )?;
        }
    }
    if rows != wanted {
        return Err(Fault::new(msg!(
            "shadow-level-rows",
            two = 2 * height,
            three = 2 * height + side,
            rows,
            side,
            height
        )));
    }
    Ok(level)
}

/// Writes a level. A floor that is not square is widened, since the format has no other kind.
pub fn write_level(level: &Level) -> String {
    if let Some(clues) = &level.clues {
        return clued_writer::write(clues, &level.standing);
    }
    let size = squared(level.size());
    let [side, height, _] = size.sides();
    let walls = Vec::from_iter(level.walls().iter().map(|&wall| level.draw(wall, size).join("\n")));
    format!("{side} {height}\n{}\n", walls.join("\n\n"))
}
