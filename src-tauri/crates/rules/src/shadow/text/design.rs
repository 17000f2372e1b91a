//! A design: a line `X Y Z type [r g b]` for each block, in the original game's world units.

use std::array::from_fn;

use caper_messages::{Message, msg};

use super::{is_separator, open, squared};
use crate::{
    game::Fault,
    shadow::{Design, Material, Size},
};

/// The floor's width in world units, however many cells it has.
const FLOOR_WIDTH: f64 = 2048.0;
const FLOOR_LEVEL: f64 = -700.0;

/// The world position of the middle of cell (0, 0, 0), and a cell's width.
fn world(size: Size) -> ([f64; 3], f64) {
    let side = f64::from(size.sides()[0]);
    let cell = FLOOR_WIDTH / side;
    let corner = (0.5 - (side / 2.0).ceil()) * cell;
    ([corner, FLOOR_LEVEL + cell / 2.0, corner], cell)
}

/// Reads a design, with an English sentence for each thing that had to be put right.
pub fn read_design(text: &str) -> Result<(Design, Vec<String>), Fault> {
    let (design, warnings) = read_design_with_messages(text)?;
    Ok((design, Message::in_english(&warnings)))
}

/// [`read_design`], for any language.
pub fn read_design_with_messages(text: &str) -> Result<(Design, Vec<Message>), Fault> {
    let (stated, lines) = open(text)?;
    let (origin, cell) = world(stated);
    let mut blocks = Vec::new();
    for (number, line) in lines {
        blocks.extend(read_block(number, line)?.map(|(at, material)| {
            (from_fn::<_, 3, _>(|axis| ((at[axis] - origin[axis]) / cell).round() as i32), material)
        }));
    }

    let sides = stated.sides().map(i32::from);
    let along = |axis: usize| blocks.iter().map(move |(at, _)| at[axis]);
    let low: [i32; 3] = from_fn(|axis| along(axis).fold(0, i32::min));
    let grown =
        from_fn(|axis| u64::from(along(axis).fold(sides[axis] - 1, i32::max).abs_diff(low[axis])) + 1);
    let too_far = |fault: Fault| Fault::new(msg!("shadow-blocks-too-far", fault));
    let size = squared(Size::try_from(grown).map_err(too_far)?);
    let placed =
        blocks.iter().map(|&(at, material)| (from_fn(|axis| (at[axis] - low[axis]) as u8), material));
    let design = Design::new(size, placed)?;

    let mut warnings = Vec::new();
    let is_outside = |at: &[i32; 3]| at.iter().zip(sides).any(|(at, side)| !(0..side).contains(at));
    if let count @ 1.. = blocks.iter().filter(|(at, _)| is_outside(at)).count() {
        warnings.push(msg!("shadow-blocks-outside", count, size = size.name()));
    }
    if low != [0; 3] {
        let [x, y, z] = low.map(i32::unsigned_abs);
        warnings.push(msg!("shadow-blocks-moved", x, y, z));
    }
    if design.count() < blocks.len() {
        warnings.push(msg!("shadow-blocks-repeated"));
    }
    Ok((design, warnings))
}

/// The block in `text`, which is the line with this number.
fn read_block(line: usize, text: &str) -> Result<Option<([f64; 3], Material)>, Message> {
    // Beside another separator a comma inside a field would be a decimal comma, so it splits nothing.
    let spaced = text.contains(|c: char| c.is_whitespace() || c == ';');
    let fields = text.split(|c| is_separator(c) && !(spaced && c == ','));
    let numbers = fields
        .map(|field| field.trim_matches(','))
        .filter(|field| !field.is_empty())
        .take(8)
        .map(|field| {
            field.parse().map_err(|_| msg!("shadow-block-not-a-number", line, word = format!("{field:.24}")))
        })
        .collect::<Result<Vec<f64>, _>>()?;
    let [x, y, z, ref look @ ..] = numbers[..] else { return Err(msg!("shadow-not-a-block", line)) };
    // The original saves a block of NaNs for the empty last line of each file that it has loaded.
    if [x, y, z].iter().all(|at| at.is_nan()) {
        return Ok(None);
    }
    if ![x, y, z].iter().all(|at| at.is_finite()) {
        return Err(msg!("shadow-block-not-finite", line));
    }
    let material = match *look {
        [0.0] | [0.0, _, _, _] => Material::Wood,
        [1.0] | [1.0, _, _, _] => Material::Normal,
        [2.0, red, green, blue] if look[1..].iter().all(|channel| (0.0..=1.0).contains(channel)) => {
            Material::from_colour([red, green, blue].map(|channel| (channel * 255.0).round() as u8))
        }
        [2.0, ..] => return Err(msg!("shadow-block-colour", line)),
        [other] | [other, _, _, _] => return Err(msg!("shadow-block-type", line, found = other.to_string())),
        _ => return Err(msg!("shadow-not-a-block", line)),
    };
    Ok(Some(([x, y, z], material)))
}

/// Writes a design. It has no last line end, which the original would read as one more block.
pub fn write_design(design: &Design) -> String {
    let size = squared(design.size());
    let ([side, height, _], (origin, cell)) = (size.sides(), world(size));
    let lines = design.blocks().map(|(at, material)| {
        let [x, y, z] = from_fn(|axis| origin[axis] + f64::from(at[axis]) * cell);
        let [red, green, blue] = material.colour().map(|channel| f64::from(channel) / 255.0);
        match material {
            Material::Wood => format!("\n{x} {y} {z} 0"),
            Material::Normal => format!("\n{x} {y} {z} 1"),
            _ => format!("\n{x} {y} {z} 2 {red:.6} {green:.6} {blue:.6}"),
        }
    });
    std::iter::once(format!("{side} {height}")).chain(lines).collect()
}
