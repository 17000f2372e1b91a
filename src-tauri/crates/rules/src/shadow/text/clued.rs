//! A `counted` or `glass` level: `key: value` lines, some with rows below them.
//!
//! ```text
//! variety: counted
//! figure: Stool
//! story: Three legs, and never a wobble.
//! colour w: wood
//! colour r: #c8352b
//! layer:
//! w.w
//! .w.
//! layer:
//! rrr
//! rrr
//! floor:
//! ? X ?
//! ? ? ?
//! given: 0 0 0
//! ```
//!
//! Layers go from the floor up, each drawn as the floor is, and the clues are worked out from them. `X`
//! is marble unless it is given a colour, and glass is drawn with `R`, `G` and `B`. Rows under `right:`,
//! `left:` or `floor:` state a wall's clues, where `?` leaves one to be worked out.
//!
//! Without layers all three walls are needed. Glass then needs `stock: RED GREEN BLUE`, and a given
//! cell ends with what it holds: `empty`, `block`, `red`, `green` or `blue`. `rubble: X Y Z` is stray
//! glass that lies there at the start.

use caper_messages::{Message, msg};

use super::{Line, MOST_TITLE_LINES, is_separator, lines};
use crate::{
    game::Fault,
    shadow::{
        Cell, Design, Figure, Level, Material, Size, Tint, Variety, Wall,
        deduce::{
            clues::{Clues, Content, Given, wall_name},
            stored::marks,
        },
    },
};

const KEYS: &str = "variety, figure, story, colour, layer, right, left, floor, stock, given, rubble";

/// A line with a key, and the rows below it.
struct Entry<'a> {
    line: usize,
    /// The first word before the colon, in lower case.
    key: String,
    /// The rest of what comes before the colon.
    label: &'a str,
    value: &'a str,
    rows: Vec<Line<'a>>,
}

fn at_line(line: usize, why: impl Into<Message>) -> Fault {
    msg!("deduce-line", line, why = why.into()).into()
}

fn on_line(line: usize) -> impl Fn(Fault) -> Fault {
    move |fault| at_line(line, fault.text().clone())
}

/// The variety that a text in this form names near its top, or why that is none.
pub(super) fn variety(text: &str) -> Option<Result<Variety, Fault>> {
    let mut top = lines(text).filter(|(_, line)| !line.starts_with('#')).take(2 * MOST_TITLE_LINES);
    let (line, name) = top.find_map(|(line, text)| Some((line, value_of("variety", text)?)))?;
    match format!("{name:.24}").parse() {
        Ok(Variety::Plain) => None,
        Ok(variety) => Some(Ok(variety)),
        // Without this form's drawings, the line may be a note above a plain level.
        Err(unknown) => lines(text)
            .any(|(_, text)| {
                text.starts_with("layer") && text.ends_with(':') || value_of("right", text).is_some()
            })
            .then(|| Err(on_line(line)(unknown))),
    }
}

fn value_of<'a>(key: &str, line: &'a str) -> Option<&'a str> {
    let (own, value) = line.split_once(':')?;
    own.trim().eq_ignore_ascii_case(key).then(|| value.trim_matches(is_separator))
}

fn entries(text: &str) -> Result<Vec<Entry<'_>>, Fault> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut is_past_title = false;
    for (line, whole) in super::numbered(text) {
        let text = whole.trim_matches(is_separator);
        if text.is_empty() || text.starts_with('#') {
            continue;
        }
        let Some((head, value)) = whole.split_once(':') else {
            match entries
                .last_mut()
                .filter(|entry| matches!(&*entry.key, "layer" | "right" | "left" | "floor"))
            {
                Some(entry) => entry.rows.push((line, text)),
                None if is_past_title => return Err(at_line(line, msg!("deduce-stray-row"))),
                None => {}
            }
            continue;
        };
        let head = head.trim_matches(is_separator);
        let (key, label) = head.split_once(is_separator).unwrap_or((head, ""));
        let key = key.to_lowercase().replace("color", "colour");
        is_past_title |= key == "variety";
        if KEYS.split(", ").any(|known| known == key) {
            let can_repeat = matches!(&*key, "colour" | "layer" | "given" | "rubble");
            if !can_repeat && entries.iter().any(|entry| entry.key == key) {
                return Err(at_line(line, msg!("deduce-key-twice", key)));
            }
            entries.push(Entry { line, key, label: label.trim(), value: value.trim(), rows: Vec::new() });
        } else if is_past_title && key != "title" && key != "tip" {
            return Err(at_line(line, msg!("deduce-odd-key", key = format!("{key:.24}"), keys = KEYS)));
        }
    }
    Ok(entries)
}

impl Entry<'_> {
    /// The value's three numbers, and the word after them if there is one.
    fn numbers<T: std::str::FromStr>(&self) -> Result<([T; 3], Option<&str>), Fault> {
        let mut words = self.value.split(is_separator).filter(|word| !word.is_empty());
        match ([(); 3].map(|()| words.next()?.parse().ok()), words.next(), words.next()) {
            ([Some(x), Some(y), Some(z)], word, None) => Ok(([x, y, z], word)),
            _ => Err(at_line(self.line, msg!("deduce-three-numbers"))),
        }
    }

    fn cell(&self, size: Size) -> Result<(Cell, Option<&str>), Fault> {
        let (cell, word) = self.numbers()?;
        size.check(cell).map_err(on_line(self.line))?;
        Ok((cell, word))
    }
}

pub(super) fn read(text: &str, variety: Variety) -> Result<Level, Fault> {
    let entries = entries(text)?;
    let all = |key: &'static str| entries.iter().filter(move |entry| entry.key == key);
    let needed = |key| all(key).next().ok_or_else(|| Fault::from(msg!("deduce-key-missing", key)));
    let words = |key| all(key).next().map_or_else(String::new, |entry| entry.value.into());

    let layers = Vec::from_iter(all("layer"));
    let (mut clues, answer) = if layers.is_empty() {
        let [right, left, _] = [needed("right")?, needed("left")?, needed("floor")?];
        if let Some(entry) = all("figure").chain(all("story")).next() {
            return Err(at_line(entry.line, msg!("deduce-figure-undrawn")));
        }
        let width = |wall: &Entry| wall.rows.first().map_or(0, |(_, row)| marks(row).len());
        let size = Size::try_from([width(right), right.rows.len(), width(left)].map(|side| side as u64));
        (size.and_then(|size| Clues::blank(variety, size)).map_err(on_line(right.line))?, None)
    } else {
        let design = read_layers(&layers, &palette(variety, all("colour"))?)?;
        let figure = Figure { name: words("figure"), story: words("story"), design: design.clone() };
        let clues = Clues::cast_by(variety, figure).map_err(on_line(layers[0].line))?;
        let answer = clues.read(&design)?;
        (clues, Some(answer))
    };

    for wall in Wall::ALL {
        let Some(Entry { rows, .. }) = all(wall_name(wall)).next() else { continue };
        let texts = Vec::from_iter(rows.iter().map(|&(_, row)| row));
        clues.read_wall(wall, &texts, |row, why| at_line(rows[row].0, why))?;
    }
    if variety == Variety::Glass && (answer.is_none() || all("stock").next().is_some()) {
        clues.stock = needed("stock")?.numbers()?.0;
    }
    for entry in all("given") {
        let (cell, word) = entry.cell(clues.size)?;
        let given = match word {
            Some(word) => Content::ALL
                .into_iter()
                .find(|holds| holds.name().eq_ignore_ascii_case(word))
                .map(|holds| Given { cell, holds }),
            None => answer.as_ref().map(|answer| clues.give(answer, cell)),
        };
        clues.given.push(given.ok_or_else(|| at_line(entry.line, msg!("deduce-given-what")))?);
    }
    let rubble = all("rubble").map(|entry| Ok(entry.cell(clues.size)?.0)).collect::<Result<_, Fault>>()?;
    Level::with_clues(clues, rubble)
}

/// Each mark with its material. A later one overrides an earlier.
type Palette<'a> = Vec<(&'a str, Material)>;

fn palette<'a>(variety: Variety, colours: impl Iterator<Item = &'a Entry<'a>>) -> Result<Palette<'a>, Fault> {
    let mut palette = match variety {
        Variety::Glass => ["R", "G", "B"].into_iter().zip(Tint::ALL.map(Tint::material)).collect(),
        _ => vec![("X", Material::Marble)],
    };
    for entry in colours {
        if entry.label.is_empty() {
            return Err(at_line(entry.line, msg!("deduce-colour-unnamed")));
        }
        let material = entry.value.trim_matches(is_separator).to_owned().try_into();
        palette.push((entry.label, material.map_err(on_line(entry.line))?));
    }
    Ok(palette)
}

fn read_layers(layers: &[&Entry], palette: &Palette) -> Result<Design, Fault> {
    let find = |mark: &str| palette.iter().rfind(|(name, _)| name.eq_ignore_ascii_case(mark));
    let split = |row| if find(row).is_some() { vec![row] } else { marks(row) };
    let first = layers[0];
    let (width, depth) = (first.rows.first().map_or(0, |&(_, row)| split(row).len()), first.rows.len());
    let size =
        Size::try_from([width, layers.len(), depth].map(|side| side as u64)).map_err(on_line(first.line))?;
    let mut blocks = Vec::new();
    for (y, layer) in (0..).zip(layers) {
        if layer.rows.len() != depth {
            return Err(at_line(
                layer.line,
                msg!("deduce-layer-rows", found = layer.rows.len(), wanted = depth),
            ));
        }
        for (z, &(line, row)) in (0..).zip(&layer.rows) {
            let marks = split(row);
            if marks.len() != width {
                return Err(at_line(line, msg!("deduce-row-width", found = marks.len(), wanted = width)));
            }
            for (x, mark) in (0..).zip(marks).filter(|&(_, mark)| mark != ".") {
                let odd = || at_line(line, msg!("deduce-odd-colour", mark = format!("{mark:.12}")));
                blocks.push(([x, y, z], find(mark).ok_or_else(odd)?.1));
            }
        }
    }
    Design::new(size, blocks)
}
