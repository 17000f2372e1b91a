//! Finds the day that a job or a stage may be from, since no file says. Only generating a level proves it.

use caper_rules::{
    game::GameId,
    jobs::{Job, Story, improvised_titles},
};
use jiff::{
    Span,
    civil::{Date, date},
};

use super::daily_job;

/// No daily job was played before this day.
pub const FIRST: Date = date(2025, 1, 1);
/// A job's title, prize and games come together about once in this time. Other days' jobs travel whole.
const YEARS: [Date; 2] = [FIRST, date(2065, 1, 1)];
/// A title alone comes about once in this many days.
const RECENT_DAYS: usize = 120;
/// How many days are worth the time that their levels take to generate.
const MOST_TRIES: usize = 4;

/// The days whose job has this story and these games.
pub(crate) fn like(story: &Story, games: &[GameId]) -> impl Iterator<Item = Date> {
    let days = YEARS[0].series(Span::new().days(1)).take_while(|&day| day < YEARS[1]);
    search(days, &story.title, move |job| job.story == *story && games_of(job).eq(games.iter().copied()))
}

/// The latest days whose job has this title and this game. Somewhere it is tomorrow already.
pub fn recent(today: Date, title: &str, game: GameId) -> Vec<Date> {
    let days = today.tomorrow().unwrap_or(today).series(Span::new().days(-1)).take(RECENT_DAYS);
    search(days, title, |job| games_of(job).any(|it| it == game)).collect()
}

fn search(
    days: impl Iterator<Item = Date>,
    title: &str,
    fits: impl Fn(&Job) -> bool,
) -> impl Iterator<Item = Date> {
    let tries = if improvised_titles().any(|it| it == title) { MOST_TRIES } else { 0 };
    let fits = move |&day: &Date| daily_job(day).is_ok_and(|job| job.story.title == title && fits(&job));
    days.filter(fits).take(tries)
}

fn games_of(job: &Job) -> impl Iterator<Item = GameId> {
    job.stages.iter().map(|stage| stage.game)
}
