//! The job of each day.

use caper_messages::Result;
use caper_rules::jobs::{Job, daily, improvise};
use jiff::civil::{Date, date};

/// The first day of the daily's second edition.
pub const SECOND_DAILY_EDITION: Date = date(2027, 1, 1);
/// The first edition's, from Monday to Sunday.
const DIFFICULTY: [u8; 7] = [1, 2, 2, 2, 3, 3, 3];

/// The job of `date`, on every device. Share codes name its levels by that date, so it never changes.
pub fn daily_job(date: Date) -> Result<Job> {
    match u32::try_from((date - SECOND_DAILY_EDITION).get_days()) {
        Ok(number) => Ok(daily::job(number, weekday(date))),
        Err(_) => first_edition_daily(date),
    }
}

/// What the first edition makes of any date. A Caper that knows no other goes on dealing these.
pub(crate) fn first_edition_daily(date: Date) -> Result<Job> {
    Ok(improvise(&format!("daily {date}"), DIFFICULTY[weekday(date)].try_into()?))
}

fn weekday(date: Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}
