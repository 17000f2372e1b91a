//! A shipped or daily level by its name and the start of its digest.

use caper_messages::Result;
use caper_rules::{
    game::{Edge, GameId},
    jobs::Edition,
};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Fields, unknown};
use crate::{AnyLevel, games, job};

const LEVEL: &str = "@level";

#[derive(Serialize, Deserialize)]
struct Name {
    /// The digest's first 32 bits. They only have to notice another Caper's level, since a sender is free
    /// to send any.
    check: u32,
    #[serde(flatten)]
    source: Source,
    /// How a job made it harder or easier.
    #[serde(skip_serializing_if = "Option::is_none")]
    edge: Option<(Edge, Edition)>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Source {
    /// By its id.
    Shipped(String),
    /// The stage of its game in the job of this date.
    Day(String),
    /// The same in the daily's first edition, whatever the date. It is only read.
    Daily(String),
}

impl Source {
    pub fn shipped(level: &AnyLevel) -> Option<Self> {
        level.campaign_id().map(|id| Self::Shipped(id.to_owned()))
    }

    pub fn daily(date: Date) -> Self {
        Self::Day(date.to_string())
    }

    fn level(&self, game: GameId) -> Option<AnyLevel> {
        let job = match self {
            Self::Shipped(id) => return games::find(game).shipped_level(id).ok(),
            Self::Day(date) => job::daily_job(date.parse().ok()?).ok()?,
            Self::Daily(date) => job::first_edition_daily(date.parse().ok()?).ok()?,
        };
        job::level_of(job.stages.iter().find(|stage| stage.game == game)?, &job.story.title).ok()
    }
}

/// The level in a file or a stage, if it is valid and has a title.
pub(super) fn held(fields: &mut Fields, game: GameId) -> Option<AnyLevel> {
    fields.remove(LEVEL);
    let level = format!(r#"{{"level":{}}}"#, fields.get::<&RawValue>("level")?);
    Some(games::find(game).read_level(&level).ok()?.titled(fields.get("title")?))
}

/// Names `level` if `source` gives it, as it is or with one of `edges`. Returns whether it did.
pub(super) fn shorten(fields: &mut Fields, level: &AnyLevel, source: Source, edges: &[Edge]) -> Result<bool> {
    let Some(base) = source.level(level.game()) else { return Ok(false) };
    let gives =
        |&edge: &Edge| base.with_edge(Edition::LATEST, edge).is_ok_and(|it| it.digest == level.digest);
    let Some(edge) = [Edge::Even].iter().chain(edges).copied().find(gives) else { return Ok(false) };
    fields.remove("level");
    // A daily job's title stays, as its story does.
    if matches!(source, Source::Shipped(_)) {
        fields.omit("title", &base.title);
    }
    let edge = (edge != Edge::Even).then_some((edge, Edition::LATEST));
    fields.set(LEVEL, &Name { check: check(level), source, edge })?;
    Ok(true)
}

/// For a level or a run by itself, which may be a stage as a job left it. Only its title hints at that.
pub(super) fn shorten_lone(file: &mut Fields, game: GameId, today: Option<Date>) -> Result<()> {
    let Some(level) = held(file, game) else { return Ok(()) };
    let namesake = games::find(game).shipped().into_iter().find(|shipped| shipped.title == level.title);
    let namesake = namesake.filter(|_| job::is_stage_title(game, &level.title));
    let namesake = namesake.map(|shipped| Source::Shipped(shipped.id.to_owned()));
    let days = today.into_iter().flat_map(|today| job::days::recent(today, &level.title, game));
    for source in Source::shipped(&level).or(namesake).into_iter().chain(days.map(Source::daily)) {
        if shorten(file, &level, source, &[Edge::Ahead, Edge::Behind])? {
            break;
        }
    }
    Ok(())
}

/// `may_have_edge` is false in a job, whose levels are as they were before any.
pub(super) fn restore(fields: &mut Fields, game: GameId, may_have_edge: bool) -> Result<()> {
    if !fields.has(LEVEL) {
        return Ok(());
    }
    let found = fields.get(LEVEL).and_then(|Name { check: wanted, source, edge }| {
        let (edge, edition) = edge.filter(|_| may_have_edge).unwrap_or((Edge::Even, Edition::FIRST));
        source.level(game)?.with_edge(edition, edge).ok().filter(|level| check(level) == wanted)
    });
    let level = found.ok_or_else(unknown)?;
    fields.set("level", &serde_json::from_str::<&RawValue>(level.json())?)?;
    fields.fill("title", &level.title)
}

pub(super) fn check(level: &AnyLevel) -> u32 {
    u32::from_str_radix(&level.digest[..8], 16).expect("a digest is hexadecimal")
}
