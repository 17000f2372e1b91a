//! Levels as text: `key: value` lines, and a map.

use std::{fmt, str::FromStr};

use caper_messages::msg;
use strum::{VariantArray, VariantNames};

use super::{
    Level, Problem, Setting, Tile, Watcher, WatcherKind, check,
    level::LONGEST_SIDE,
    museum::{Museum, read_within_limits},
    words::{Words, quoted},
};
use crate::{
    campaign::Headed,
    fields::{Field, on_line},
    game::Fault,
    jobs::Prize,
};

/// Whether `text` is meant as a heist, though perhaps a faulty one.
pub fn is_level_text(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| match Field::of(line) {
        Some(Field { key, .. }) if ["coins", "guard", "camera", "laser"].contains(&&*key) => true,
        // Without a cell, a key such as `dog` may be a note on top of another game's file.
        Some(Field { key, value }) => key.parse::<WatcherKind>().is_ok() && Words::new(value).cell().is_ok(),
        None => {
            let is_row = line.chars().all(|symbol| Tile::from_symbol(symbol).is_some());
            is_row && line.contains(['#', '.']) && line.contains(['S', 's', 'E', 'e'])
        }
    })
}

/// The title that a level's text gives, in a `title` line or as plain words on top.
pub fn title_of(text: &str) -> Option<&str> {
    let first = text.lines().map(str::trim).find(|line| !line.is_empty());
    let stated = || text.lines().filter_map(Field::of).find(|field| field.key == "title");
    Headed::split(text)
        .title
        .or(first.filter(|line| is_prose(line)).map(|line| line.trim_start_matches(['#', ' '])))
        .or_else(|| stated().map(|field| field.value))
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
        Self::read(text).map(|(level, _)| level)
    }
}

/// Like parsing, but it also refuses a level that cannot be played, and names the line at fault.
pub fn read_playable(text: &str) -> Result<Level, Fault> {
    let (level, lines) = Level::read(text)?;
    let (_, problems) = Museum::lenient(read_within_limits(&level)?, &level);
    let Some(problem) = problems.into_iter().next() else { return Ok(level) };
    Err(match lines.of(&problem) {
        Some(line) => on_line(line, Fault::from(problem)),
        None => problem.into(),
    })
}

/// Where a level's parts are in its text, counted from 1.
#[derive(Default)]
struct Lines {
    rows: Vec<usize>,
    watchers: Vec<(WatcherKind, usize)>,
}

impl Lines {
    fn of(&self, problem: &Problem) -> Option<usize> {
        let Some((kind, index)) = problem.watcher.map(Watcher::kind_and_index) else {
            return self.rows.get(problem.at?.1 as usize).copied();
        };
        self.watchers.iter().filter(|line| line.0 == kind).nth(index).map(|&(_, line)| line)
    }
}

impl Level {
    fn read(text: &str) -> Result<(Self, Lines), Fault> {
        let (mut level, mut found) = (Self::default(), Lines::default());
        let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty());
        for (index, (number, line)) in lines.enumerate() {
            match Field::of(line) {
                _ if line.starts_with("//") || (index == 0 && is_prose(line)) => {}
                Some(field) => {
                    level.read_field(&field).map_err(|fault| on_line(number, fault))?;
                    found.watchers.extend(field.key.parse().map(|kind| (kind, number)));
                }
                None if is_prose(line) => return Err(on_line(number, msg!("heist-text-prose"))),
                None if level.rows.len() == LONGEST_SIDE => {
                    return Err(on_line(number, msg!("heist-text-many-rows", most = LONGEST_SIDE)));
                }
                None => {
                    level.rows.push(line.to_ascii_uppercase());
                    found.rows.push(number);
                }
            }
        }
        check::tiles(&level.rows, |row| msg!("heist-text-row", line = found.rows[row], row))?;
        Ok((level, found))
    }

    fn read_field(&mut self, Field { key, value }: &Field) -> Result<(), Fault> {
        let mut words = Words::new(value);
        match key.as_str() {
            "title" | "tip" | "idea" => return Ok(()),
            "setting" => self.setting = Some(words.one_of(Setting::VARIANTS)?),
            "prize" => self.prize = Some(words.one_of(Prize::ALL)?),
            "coins" => self.coins = words.number(msg!("heist-text-a-coin-count"))?,
            "par" => self.par = Some(words.number(msg!("heist-text-a-tick-count"))?),
            "pass" => self.pass = Some(words.cell()?),
            "getaway" => self.getaway = Some(words.number(msg!("heist-text-a-tick-count"))?),
            kind => {
                let list = self.list_mut(kind.parse().map_err(|_| unknown(kind))?);
                list.read(&mut words)?;
                check::count(list.count(), kind)?;
            }
        }
        words.end()
    }
}

fn unknown(key: &str) -> Fault {
    let mut keys = [
        &["title", "tip", "idea", "coins", "par", "setting", "prize", "pass", "getaway"],
        WatcherKind::VARIANTS,
    ]
    .concat();
    let last = keys.pop().unwrap_or_default();
    msg!("heist-text-unknown-key", key = quoted(key), keys = keys.join(", "), last).into()
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "coins: {}", self.coins)?;
        if let Some(par) = self.par {
            writeln!(out, "par: {par}")?;
        }
        self.pass.iter().try_for_each(|door| writeln!(out, "pass: {door}"))?;
        self.getaway.iter().try_for_each(|ticks| writeln!(out, "getaway: {ticks}"))?;
        for (key, name) in
            [("setting", self.setting.map(<&str>::from)), ("prize", self.prize.map(Into::into))]
        {
            name.into_iter().try_for_each(|name| writeln!(out, "{key}: {name}"))?;
        }
        for (id, settings) in self.watchers() {
            writeln!(out, "{}: {}", <&str>::from(id.kind_and_index().0), settings.get())?;
        }
        writeln!(out, "\n{}", self.rows.join("\n"))
    }
}
