//! Which day it is for the player.

use caper_messages::msg;
use jiff::{
    Timestamp,
    civil::{Date, date},
    tz::Offset,
};
use serde::Deserialize;
use ts_rs::TS;

use crate::{App, Failure, Result};

/// How many minutes the player's clock is ahead of UTC. Only the page knows the time zone on every system.
#[derive(Clone, Copy, Default, Deserialize, TS)]
pub(crate) struct UtcOffset(pub i16);

impl UtcOffset {
    pub fn today(self, app: &App) -> Result<Date> {
        let offset = Offset::from_seconds(i32::from(self.0) * 60);
        let today = offset.and_then(|offset| Ok(offset.to_datetime(Timestamp::from_millisecond(app.now())?)));
        today
            .map(|time| time.date())
            .map_err(|error| Failure::invalid(msg!("jobs-clock-wrong", error = error.to_string())))
    }
}

/// Counted from 1970.
pub(crate) fn day_number(day: Date) -> i32 {
    (day - date(1970, 1, 1)).get_days()
}
