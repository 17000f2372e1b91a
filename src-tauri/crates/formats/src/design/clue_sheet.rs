//! The clues of a counted or glass level as a picture. It shows what a player sees, and never the figure.

use caper_rules::shadow::{Clue, Level};

use super::picture::{INK, PAPER, svg};

/// The side of a clue's square.
const SIDE: usize = 12;
/// Each digit as strokes from the top left of a box 3 by 6, since a PNG is drawn without fonts.
const DIGITS: [&str; 10] = [
    "h3v6h-3z",
    "m.5 1 1-1v6",
    "h3v3h-3v3h3",
    "h3v6h-3m.5-3h2.5",
    "v3h3m0-3v6",
    "m3 0h-3v3h3v3h-3",
    "m3 0h-3v6h3v-3h-3",
    "h3l-2 6",
    "h3v6h-3zm0 3h3",
    "m0 6h3v-6h-3v3h3",
];
/// Each mix of light, by its bits.
const LIGHTS: [&str; 8] =
    [PAPER, "#e0564a", "#4cbb6a", "#f2d548", "#5a8ee8", "#d86ad0", "#5fd3dc", "#ffffff"];
/// Red's ring, green's cross and blue's dots, as on the board, so that colour is not the only signal.
const PATTERNS: [&str; 3] = [
    "M2.5 6a3.5 3.5 0 0 0 7 0a3.5 3.5 0 0 0-7 0",
    "M4 6h4M6 4v4",
    "M2 2h.4v.4h-.4zM9.6 2h.4v.4h-.4zM2 9.6h.4v.4h-.4zM9.6 9.6h.4v.4h-.4z",
];
const BROKEN_RING: &str = "M4.5 1.2a5 5 0 0 0 0 9.6M7.5 1.2a5 5 0 0 1 0 9.6";
const DIAMOND: &str = "M6 4l2 2-2 2-2-2z";

/// The walls side by side, as they stand in the room: left wall, right wall, floor. Any stock is below them.
pub fn of(level: &Level) -> String {
    let mut walls = level.clue_rows();
    walls.swap(0, 1);
    let (mut art, mut left, mut height) = (String::new(), 1, 0);
    for rows in walls {
        for (y, row) in (1..).zip(&rows) {
            art.extend((left..).zip(row).map(|(x, &clue)| placed([x, y], &square(clue))));
        }
        left += rows[0].len() + 1;
        height = height.max(rows.len() + 2);
    }
    if let Some(stock) = level.stock() {
        for (tint, count) in stock.into_iter().enumerate() {
            art += &placed([1 + 2 * tint, height], &square(Clue::Light { colours: 1 << tint }));
            art += &placed([2 + 2 * tint, height], &number(count, INK));
        }
        height += 2;
    }
    let art = format!(
        r#"<g fill="none" stroke-width="0.8" stroke-linecap="round" stroke-linejoin="round">{art}</g>"#
    );
    svg((left * SIDE) as u32, (height * SIDE) as u32, &art)
}

fn placed([x, y]: [usize; 2], art: &str) -> String {
    format!(r#"<g transform="translate({} {})">{art}</g>"#, x * SIDE, y * SIDE)
}

fn square(clue: Clue) -> String {
    let (fill, marks) = match clue {
        Clue::Count { blocks: 0, .. } => (PAPER, String::new()),
        Clue::Count { blocks, split: false } => (INK, number(blocks.into(), PAPER)),
        Clue::Count { blocks, split: true } => {
            (INK, number(blocks.into(), PAPER) + &strokes(BROKEN_RING, PAPER))
        }
        Clue::Shadow => (INK, strokes(DIAMOND, PAPER)),
        Clue::Light { colours } => {
            let passed = (0..).zip(PATTERNS).filter(|(bit, _)| colours >> bit & 1 == 1);
            (LIGHTS[usize::from(colours)], passed.map(|(_, pattern)| strokes(pattern, INK)).collect())
        }
    };
    format!(
        r##"<rect width="{SIDE}" height="{SIDE}" fill="{fill}" stroke="#8a8478" stroke-width="0.4"/>{marks}"##
    )
}

/// `value` in the middle of a square.
fn number(value: u16, colour: &str) -> String {
    let digits = value.to_string();
    let first = 6.5 - 2.0 * digits.len() as f32;
    let draw = |(place, digit): (usize, u8)| {
        strokes(&format!("M{} 3{}", first + 4.0 * place as f32, DIGITS[usize::from(digit - b'0')]), colour)
    };
    digits.bytes().enumerate().map(draw).collect()
}

fn strokes(path: &str, colour: &str) -> String {
    format!(r#"<path stroke="{colour}" d="{path}"/>"#)
}
