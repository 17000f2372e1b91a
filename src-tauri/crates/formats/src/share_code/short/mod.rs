//! The short form of a Caper file. What every Caper has is named in a field that starts with `@`, and all
//! else stays as it is.

mod face;
mod fields;
mod job;
mod level;

use caper_messages::{Failure, FailureCode, Result, msg};
use caper_rules::game::GameId;
use jiff::civil::Date;

use crate::{
    alias,
    document::limits::{check_parts, check_size},
    envelope::Head,
};
use fields::Fields;

/// The kinds of file that have a short form.
enum Kind {
    Alias,
    Job,
    /// A level or a run.
    Level(GameId),
}

pub(super) fn shorten(json: &[u8], today: Option<Date>) -> Result<Vec<u8>> {
    let Some((kind, mut file)) = parse(json) else { return Ok(json.to_vec()) };
    match kind {
        Kind::Alias => face::shorten(&mut file)?,
        Kind::Job => job::shorten(&mut file)?,
        Kind::Level(game) => level::shorten_lone(&mut file, game, today)?,
    }
    Ok(serde_json::to_vec(&file)?)
}

pub(super) fn restore(short: Vec<u8>) -> Result<Vec<u8>> {
    let Some((kind, mut file)) = parse(&short) else { return Ok(short) };
    match kind {
        Kind::Alias => face::restore(&mut file)?,
        Kind::Job => job::restore(&mut file)?,
        Kind::Level(game) => level::restore(&mut file, game, true)?,
    }
    let json = serde_json::to_vec(&file)?;
    check_size(json.len())?;
    Ok(json)
}

/// `None` also for a file that the importer will refuse at a glance.
fn parse(json: &[u8]) -> Option<(Kind, Fields)> {
    let json = str::from_utf8(json).ok().filter(|json| check_parts(json).is_ok())?;
    let head: Head = serde_json::from_str(json).ok()?;
    let kind = match head.checked_kind().ok()? {
        alias::KIND => Kind::Alias,
        crate::job::KIND => Kind::Job,
        kind => Kind::Level(kind.strip_suffix("-level").or(kind.strip_suffix("-run"))?.parse().ok()?),
    };
    Some((kind, serde_json::from_str(json).ok()?))
}

/// The refusal of a name that means nothing here, or something else.
fn unknown() -> Failure {
    Failure::new(FailureCode::TooNew, msg!("files-code-unknown-level"))
}
