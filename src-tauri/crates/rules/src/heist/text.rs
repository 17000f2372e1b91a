//! Levels as text: `key: value` lines, and a map.

use std::{fmt, str::FromStr};

use super::{Camera, Cell, Facing, Guard, Laser, Level, Tile, check, level::LONGEST_SIDE};
use crate::{campaign::Headed, game::Fault};

/// Whether `text` is meant as a heist, though perhaps a faulty one.
pub fn is_level_text(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| match line.split_once(':') {
        Some((key, _)) => {
            ["guard", "camera", "laser", "coins"].iter().any(|it| key.trim().eq_ignore_ascii_case(it))
        }
        None => {
            let is_row = line.chars().all(|symbol| Tile::from_symbol(symbol).is_some());
            is_row && line.contains(['#', '.']) && line.contains(['S', 's', 'E', 'e'])
        }
    })
}

/// The title that a level's text gives, in a `title` line or as plain words on top.
pub fn title_of(text: &str) -> Option<&str> {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty());
    Headed::split(text)
        .title
        .or(first.filter(|line| is_prose(line)).map(|line| line.trim_start_matches(['#', ' '])))
}

/// Words, which no slip of the finger would make of a row of the map.
fn is_prose(line: &str) -> bool {
    let words = line.strip_prefix("# ").unwrap_or(line);
    let is_foreign = |symbol: char| symbol.is_alphanumeric() && Tile::from_symbol(symbol).is_none();
    !words.contains([':', '#'])
        && !words.contains("..")
        && words.chars().filter(|&it| is_foreign(it)).count() > 1
}

impl FromStr for Level {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut level = Self::default();
        let mut row_lines = Vec::new();
        let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        for (index, (number, line)) in lines.enumerate() {
            let on_line = |fault| Fault(format!("Line {number}: {fault}"));
            match line.split_once(':') {
                _ if line.starts_with("//") || (index == 0 && is_prose(line)) => {}
                Some((key, value)) => level.read_field(key.trim(), value).map_err(on_line)?,
                None if is_prose(line) => {
                    return Err(on_line(Fault::new(
                        "This is neither a row of the map nor a `key: value` line.",
                    )));
                }
                None if level.rows.len() == LONGEST_SIDE => {
                    return Err(on_line(Fault(format!(
                        "The map passes the limit of {LONGEST_SIDE} by {LONGEST_SIDE} cells."
                    ))));
                }
                None => {
                    level.rows.push(line.to_ascii_uppercase());
                    row_lines.push(number);
                }
            }
        }
        check::tiles(&level.rows, |y| format!("Line {} (row {y} of the map)", row_lines[y]))?;
        Ok(level)
    }
}

impl Level {
    fn read_field(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        let is_gap = |symbol: char| symbol.is_whitespace() || ",;()".contains(symbol);
        let mut words = Words(value.split(is_gap).filter(|word| !word.is_empty()).peekable());
        match key.to_ascii_lowercase().as_str() {
            "title" | "tip" => return Ok(()),
            "coins" => self.coins = words.number("a number of coins from 0 to 255")?,
            "par" => self.par = Some(words.number("a number of ticks")?),
            "guard" => self.guards.push(words.guard()?),
            "camera" => self.cameras.push(words.camera()?),
            "laser" => self.lasers.push(words.laser()?),
            _ => {
                let keys = "title, tip, coins, par, guard, camera and laser";
                return Err(Fault(format!("\"{key:.40}\" is not one of {keys}.")));
            }
        }
        check::count(self.guards.len(), "guards")?;
        check::count(self.cameras.len(), "cameras")?;
        check::count(self.lasers.len(), "lasers")?;
        words.0.next().map_or(Ok(()), |word| Err(Fault(format!("\"{word:.40}\" does not belong here."))))
    }
}

/// The rest of a line.
struct Words<I: Iterator>(std::iter::Peekable<I>);

impl<'a, I: Iterator<Item = &'a str>> Words<I> {
    fn take(&mut self, keyword: &str) -> bool {
        self.0.next_if(|word| word.eq_ignore_ascii_case(keyword)).is_some()
    }

    fn number<T: FromStr>(&mut self, wanted: &str) -> Result<T, Fault> {
        let word = self.0.next().ok_or_else(|| Fault(format!("It ends where {wanted} should be.")))?;
        word.parse().map_err(|_| Fault(format!("\"{word:.40}\" is not {wanted}.")))
    }

    fn cell(&mut self) -> Result<Cell, Fault> {
        Ok(Cell(self.number("a cell's column")?, self.number("a cell's row")?))
    }

    fn looks(&mut self) -> Vec<Facing> {
        const NAMES: [&str; 8] =
            ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
        self.take("looks");
        let mut next = || {
            let mut facings = Facing::ALL.into_iter();
            facings.find(|&facing| self.take(&format!("{facing:?}")) || self.take(NAMES[facing as usize]))
        };
        // One past the limit is enough for the level to be refused.
        std::iter::from_fn(&mut next).take(super::level::MOST_OF_A_KIND + 1).collect()
    }

    /// Reads `name number` pairs in any order.
    fn settings<const N: usize>(&mut self, settings: [(&str, &mut u8); N]) -> Result<(), Fault> {
        while let Some(index) = settings.iter().position(|(name, _)| self.take(name)) {
            *settings[index].1 = self.number("a number from 0 to 255")?;
        }
        Ok(())
    }

    fn guard(&mut self) -> Result<Guard, Fault> {
        let mut stops = vec![self.cell()?];
        while self.take("to") {
            stops.push(self.cell()?);
            check::count(stops.len(), "stops")?;
        }
        let mut guard = match stops[..] {
            [at] => Guard::standing(at, self.looks()),
            _ => Guard::patrolling(stops),
        };
        self.settings([("pause", &mut guard.pause), ("sight", &mut guard.sight)])?;
        Ok(guard)
    }

    fn camera(&mut self) -> Result<Camera, Fault> {
        let usual = Camera::sweeping(self.cell()?, Facing::S);
        let mut camera = Camera { looks: self.looks(), ..usual };
        self.settings([("pause", &mut camera.pause), ("sight", &mut camera.sight)])?;
        Ok(camera)
    }

    fn laser(&mut self) -> Result<Laser, Fault> {
        let from = self.cell()?;
        let mut laser = Laser::between(from, if self.take("to") { self.cell()? } else { from });
        self.settings([("on", &mut laser.on), ("off", &mut laser.off), ("delay", &mut laser.delay)])?;
        Ok(laser)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let looks = |looks: &[Facing]| match looks {
            [] => String::new(),
            _ => looks.iter().fold(" looks".to_owned(), |text, facing| format!("{text} {facing:?}")),
        };
        writeln!(out, "coins: {}", self.coins)?;
        if let Some(par) = self.par {
            writeln!(out, "par: {par}")?;
        }
        for Guard { stops, looks: ways, pause, sight } in &self.guards {
            let stops = Vec::from_iter(stops.iter().map(Cell::to_string)).join(" to ");
            writeln!(out, "guard: {stops}{} pause {pause} sight {sight}", looks(ways))?;
        }
        for Camera { at, looks: ways, pause, sight } in &self.cameras {
            writeln!(out, "camera: {at}{} pause {pause} sight {sight}", looks(ways))?;
        }
        for Laser { from, to, on, off, delay } in &self.lasers {
            writeln!(out, "laser: {from} to {to} on {on} off {off} delay {delay}")?;
        }
        writeln!(out, "\n{}", self.rows.join("\n"))
    }
}
