//! How the log reads, wherever it is kept.

use std::fmt::Display;

use log::Record;

const LONGEST_ENTRY: usize = 4000;

/// One entry of the log. Later lines are indented, so that no text can pass for an entry of its own.
pub fn log_entry(time: impl Display, record: &Record) -> String {
    let entry = format!("{time} {} {}", record.level(), record.args());
    let plain = entry.chars().filter(|c| *c == '\n' || !c.is_control()).take(LONGEST_ENTRY);
    plain.collect::<String>().trim_end().replace('\n', "\n    ")
}
