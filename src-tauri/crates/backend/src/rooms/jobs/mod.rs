//! Jobs, which join the rooms into one game, and the rap sheet that comes of them.

mod attempt;
mod board;
mod case_file;
mod deeds;
mod document;
mod plan;
mod rap_sheet;
mod results;
mod sealed;

use rusqlite::Connection;

use crate::{Result, registry::Registry};
pub(crate) use rap_sheet::{Reputation, reputation};
pub(crate) use sealed::sealed_runs;

pub(crate) fn register(registry: &mut Registry) {
    registry.command("jobs.board", board::board);
    registry.command("jobs.begin", board::begin);
    registry.command("jobs.again", attempt::again);
    registry.command("jobs.get", case_file::get);
    registry.command("jobs.challenge", document::challenge);
    registry.command("jobs.rapSheet", rap_sheet::get);
    registry.command("jobs.news", rap_sheet::news);
    registry.kind(document::KIND, document::read_json);
    registry.foreign_reader(document::read_text);
}

/// From 0 to 7.
pub(crate) fn rank(db: &Connection, profile: &str) -> Result<u8> {
    Ok(deeds::count(db, profile)?.rank())
}
