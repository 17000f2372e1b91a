//! The days whose job can be begun, and what a player has made of each.

use caper_formats::job::{daily_job, days};
use caper_messages::msg;
use caper_rules::{
    game::Stars,
    jobs::{Prize, Story, daily},
};
use jiff::{ToSpan, civil::Date};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    attempt::{Attempt, JobOrigin},
    board::JobOffer,
    statistics,
};
use crate::{
    App, Failure, Result, player,
    today::{UtcOffset, day_number},
};

/// The time zones that are furthest behind and furthest ahead.
const ZONES: [UtcOffset; 2] = [UtcOffset(-12 * 60), UtcOffset(14 * 60)];

#[derive(Deserialize, TS)]
pub(super) struct WhichMonth {
    offset: UtcOffset,
    /// How many months before this one. It stops at the first that had a daily job.
    back: u16,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct DailyCalendar {
    /// Every day of the month.
    days: Vec<CalendarDay>,
    is_first: bool,
    streak: u32,
    best_streak: u32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct CalendarDay {
    /// As 2026-12-25.
    date: String,
    is_today: bool,
    /// `None` while the day is still to come.
    job: Option<CalendarJob>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct CalendarJob {
    offer: JobOffer,
    title: String,
    prize: Prize,
    twist: Option<&'static str>,
    /// The best of all attempts.
    stars: Stars,
    is_under_way: bool,
    /// Whether it was finished, and is no part of a streak.
    is_late: bool,
    /// Whether it was finished, and never without a move from a hint.
    is_assisted: bool,
}

/// What an attempt at a daily job has beside its stages.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct DailyAttempt {
    /// As 2026-12-25.
    date: String,
    twist: Option<&'static str>,
    /// The streak that ends with its day.
    streak: u32,
    /// Whether it was begun after its day.
    is_late: bool,
    /// Whether the player had won some of it before.
    is_repeat: bool,
}

pub(super) fn calendar(app: &App, WhichMonth { offset, back }: WhichMonth) -> Result<DailyCalendar> {
    let today = offset.today(app)?;
    let first = today.first_of_month().saturating_sub(i32::from(back).months()).max(days::FIRST);
    app.store.read(|db| {
        let attempts = Attempt::all(db, &player::current_id(db)?)?;
        let day = |date: Date| {
            let job = (date <= today).then(|| job_on(date, today, &attempts)).transpose()?;
            Ok(CalendarDay { date: date.to_string(), is_today: date == today, job })
        };
        let counted = statistics::of_attempts(&attempts);
        Ok(DailyCalendar {
            days: first
                .series(1.day())
                .take(first.days_in_month() as usize)
                .map(day)
                .collect::<Result<_>>()?,
            is_first: first == days::FIRST,
            streak: counted.streak(day_number(today)),
            best_streak: counted.best_streak(),
        })
    })
}

fn job_on(day: Date, today: Date, attempts: &[Attempt]) -> Result<CalendarJob> {
    let (date, story) = (day.to_string(), daily_job(day)?.story);
    let tries = attempts.iter().filter(|it| it.origin == JobOrigin::Daily && it.job == date);
    let finished = Vec::from_iter(tries.clone().filter(|it| it.stars().is_some()));
    let is_always = |test: fn(&Attempt) -> bool| !finished.is_empty() && finished.iter().all(|it| test(it));
    let is_under_way = tries.clone().any(Attempt::is_under_way);
    let is_in_time = day == today || tries.into_iter().any(|it| is_left_over(it, attempts, today));
    // The current attempt may be a fresh go, which has no result to show.
    let offer = match Attempt::best(finished.iter().rev().copied()).filter(|_| !is_under_way) {
        Some(best) => JobOffer::Begun { attempt: best.id.clone() },
        None if is_in_time => JobOffer::Daily { date },
        None => JobOffer::PastDaily { date },
    };
    Ok(CalendarJob {
        offer,
        twist: daily::twist_of(&story),
        title: story.title,
        prize: story.prize,
        stars: finished.iter().filter_map(|it| it.stars()).fold(Stars::default(), Stars::union),
        is_under_way,
        is_late: is_always(|it| it.is_late),
        is_assisted: is_always(Attempt::is_assisted),
    })
}

/// `None` if it is an attempt at another kind of job.
pub(super) fn of_attempt(db: &Connection, attempt: &Attempt, story: &Story) -> Result<Option<DailyAttempt>> {
    let (JobOrigin::Daily, Ok(day)) = (attempt.origin, attempt.job.parse()) else { return Ok(None) };
    let attempts = Attempt::all(db, &attempt.profile)?;
    Ok(Some(DailyAttempt {
        date: attempt.job.clone(),
        twist: twist(&attempt.job, story),
        streak: statistics::of_attempts(&attempts).days_in_a_row_to(day_number(day)),
        is_late: attempt.is_late,
        is_repeat: attempts.iter().any(|other| attempt.repeats(other)),
    }))
}

/// The twist of the job of `date`. A stored `story` may have been reworded since, so it tells only whether the job
/// has one: a Caper that knows only the first edition deals jobs with no opening.
pub(super) fn twist(date: &str, story: &Story) -> Option<&'static str> {
    let day = day_named(date).filter(|_| !story.opening.is_empty())?;
    daily::twist_of(&daily_job(day).ok()?.story)
}

/// Another day's daily stays on the board while it holds work. One that was only opened on its day stays for
/// another, since midnight may have come while its story was being read.
pub(super) fn is_left_over(daily: &Attempt, attempts: &[Attempt], today: Date) -> bool {
    let is_over = || attempts.iter().any(|it| it.is_same_job(daily) && (it.stars().is_some() || it.is_late));
    match daily.job.parse::<Date>().map(|day| (day - today).get_days().abs()) {
        Ok(0) | Err(_) => false,
        Ok(days_away) => daily.is_under_way() || (days_away == 1 && !is_over()),
    }
}

/// `date`, if it is today in some time zone.
pub(super) fn current_day(app: &App, date: &str) -> Result<Date> {
    let days = ZONES[0].today(app)?..=ZONES[1].today(app)?;
    day_named(date).filter(|day| days.contains(day)).ok_or_else(|| Failure::invalid(msg!("jobs-day-over")))
}

/// `date`, if it had a daily job and is over in some time zone.
pub(super) fn past_day(app: &App, date: &str) -> Result<Date> {
    let days = days::FIRST..ZONES[1].today(app)?;
    let refusal = || Failure::invalid(msg!("jobs-day-not-past", first = days::FIRST.to_string()));
    day_named(date).filter(|day| days.contains(day)).ok_or_else(refusal)
}

/// Attempts are stored under the text, so a day has only one spelling.
fn day_named(date: &str) -> Option<Date> {
    date.parse().ok().filter(|day: &Date| day.to_string() == date)
}
