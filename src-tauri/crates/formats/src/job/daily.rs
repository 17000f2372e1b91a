//! The job of each day.

use caper_messages::Result;
use caper_rules::jobs::{Job, improvise};
use jiff::civil::Date;

/// From Monday to Sunday.
const DIFFICULTY: [u8; 7] = [1, 2, 2, 2, 3, 3, 3];

/// The job of `date`, on every device. Share codes name its levels by that date, so it never changes.
pub fn daily_job(date: Date) -> Result<Job> {
    let difficulty = DIFFICULTY[date.weekday().to_monday_zero_offset() as usize];
    Ok(improvise(&format!("daily {date}"), difficulty.try_into()?))
}
