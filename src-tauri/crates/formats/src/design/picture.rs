//! Levels and designs as pictures, for authors who have no window open.

use std::{
    collections::{HashMap, HashSet},
    fmt::Write,
};

use caper_messages::{Failure, FailureCode, Result, msg};
use caper_rules::shadow::{Design, Level};

use crate::Format;

pub(super) const INK: &str = "#15131a";
pub(super) const PAPER: &str = "#f1e6cf";
/// A picture's longer side, in pixels.
const LENGTH: u32 = 1024;

/// The three faces of a block that an isometric view shows: the axis that each looks along, its
/// outline from the block's nearest top corner, and its brightness in percent.
const FACES: [(usize, &str, u32); 3] =
    [(1, "l-7-4 7-4 7 4z", 100), (2, "v8l-7-4v-8z", 80), (0, "v8l7-4v-8z", 62)];

/// The outlines side by side, as they stand in the room: left wall, right wall, floor.
pub fn of_level(level: &Level) -> String {
    let mut walls = level.drawings();
    walls.swap(0, 1);
    let (mut path, mut left, mut height) = (String::new(), 1, 0);
    for rows in walls {
        for (y, row) in (1..).zip(&rows) {
            for (x, _) in row.match_indices('X') {
                let _ = write!(path, "M{} {y}h1v1h-1z", left + x);
            }
        }
        left += rows[0].len() + 1;
        height = rows.len().max(height);
    }
    svg(left as u32, height as u32 + 2, &format!(r#"<path fill="{INK}" d="{path}"/>"#))
}

/// The blocks in isometric view, painted from the back.
pub fn of_design(design: &Design) -> String {
    let design = design.cropped();
    let [width, height, depth] = design.size().sides().map(u32::from);
    let filled: HashSet<_> = design.cells().collect();
    let mut blocks = Vec::from_iter(design.blocks());
    blocks.sort_by_key(|(cell, _)| cell.iter().sum::<u8>());
    // A block hides all those on its line of sight. Without them, any design is within an SVG's limits.
    let line_of_sight = |[x, y, z]: [u8; 3]| [x.wrapping_sub(y), z.wrapping_sub(y)];
    let nearest: HashMap<_, _> = blocks.iter().map(|&(cell, _)| (line_of_sight(cell), cell)).collect();
    blocks.retain(|&(cell, _)| nearest[&line_of_sight(cell)] == cell);
    let mut faces = String::new();
    for (cell, material) in blocks {
        let [x, y, z] = cell.map(u32::from);
        let corner = format!("M{} {}", 7 * (depth + 1 + x - z), 4 * (x + z) + 8 * (height + 1 - y));
        for (axis, outline, brightness) in FACES {
            let mut neighbour = cell;
            neighbour[axis] += 1;
            if !filled.contains(&neighbour) {
                let [red, green, blue] =
                    material.colour().map(|channel| u32::from(channel) * brightness / 100);
                let _ = write!(
                    faces,
                    r##"<path fill="#{red:02x}{green:02x}{blue:02x}" d="{corner}{outline}"/>"##
                );
            }
        }
    }
    let art = format!(r#"<g stroke="{INK}" stroke-width="0.5" stroke-linejoin="round">{faces}</g>"#);
    svg(7 * (width + depth + 2), 4 * (width + depth) + 8 * (height + 2), &art)
}

pub(super) fn svg(width: u32, height: u32, art: &str) -> String {
    let [across, down] = [width, height].map(|side| side * LENGTH / width.max(height));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{across}\" height=\"{down}\" \
         viewBox=\"0 0 {width} {height}\" preserveAspectRatio=\"none\">\
         <rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>{art}</svg>\n"
    )
}

/// The picture as a PNG if `format` asks for one, else as it is.
pub fn write(svg: String, format: Format) -> Result<Vec<u8>> {
    if format != Format::Png {
        return Ok(svg.into());
    }
    caper_drawing::trusted_png(&svg)
        .ok_or_else(|| Failure::new(FailureCode::Internal, msg!("drawing-failed")))
}
