//! Writes the form that [`super::clued`] reads.

use std::fmt::Write;

use crate::shadow::{
    Cell, Clue, Figure, Tint, Variety, Wall,
    deduce::clues::{Clues, Given, wall_name},
};

pub(super) fn write(clues: &Clues, rubble: &[Cell]) -> String {
    let mut text = format!("variety: {}\n", clues.variety.name());
    match &clues.figure {
        Some(figure) => write_figure(&mut text, clues.variety, figure),
        None if clues.variety == Variety::Glass => {
            let [red, green, blue] = clues.stock;
            let _ = writeln!(text, "stock: {red} {green} {blue}");
        }
        None => {}
    }
    for wall in Wall::ALL {
        if clues.figure.is_none() || clues.rays.iter().any(|ray| (ray.wall, ray.clue) == (wall, Clue::Shadow))
        {
            let width = if clues.variety == Variety::Glass { 1 } else { 2 };
            let _ = writeln!(text, "\n{}:\n{}", wall_name(wall), clues.draw(wall, width).join("\n"));
        }
    }
    if !clues.given.is_empty() || !rubble.is_empty() {
        text.push('\n');
    }
    for Given { cell: [x, y, z], holds } in &clues.given {
        let _ = writeln!(text, "given: {x} {y} {z} {}", holds.name());
    }
    for [x, y, z] in rubble {
        let _ = writeln!(text, "rubble: {x} {y} {z}");
    }
    text
}

fn write_figure(text: &mut String, variety: Variety, Figure { name, story, design }: &Figure) {
    for (key, value) in
        [("figure", name), ("story", story)].into_iter().filter(|(_, value)| !value.is_empty())
    {
        let _ = writeln!(text, "{key}: {value}");
    }
    let mut materials = Vec::from_iter(design.blocks().map(|(_, material)| material));
    materials.dedup();
    let (size, has_letters) = (design.size(), materials.len() <= 26);
    let mut grid = vec![".".to_owned(); size.volume()];
    for (index, &material) in materials.iter().enumerate() {
        let glass =
            Tint::ALL.into_iter().find(|tint| variety == Variety::Glass && tint.material() == material);
        let mark = match glass {
            Some(tint) => tint.name()[..1].to_uppercase(),
            None if has_letters && variety != Variety::Glass => char::from(b'a' + index as u8).into(),
            None => format!("c{index}"),
        };
        if glass.is_none() {
            let _ = writeln!(text, "colour {mark}: {}", String::from(material));
        }
        for (cell, _) in design.blocks().filter(|block| block.1 == material) {
            grid[size.index(cell)].clone_from(&mark);
        }
    }
    let gap = if grid.iter().all(|mark| mark.len() == 1) { "" } else { " " };
    let [width, _, depth] = size.sides().map(usize::from);
    for (number, layer) in (1..).zip(grid.chunks(width * depth)) {
        let rows = Vec::from_iter(layer.chunks(width).map(|row| row.join(gap)));
        let _ = writeln!(text, "\nlayer {number}:\n{}", rows.join("\n"));
    }
}
