//! How far to trust the dates of a list whose entries are aged against its newest.

use crate::DAY;

/// Corrects the dates that lie in the future, any one of which would make all the others old.
#[derive(Clone, Copy)]
pub(crate) struct Dates {
    /// `None` if the whole list is in the future. Then it is more likely our clock that is wrong.
    now: Option<i64>,
}

impl Dates {
    pub fn new(dates: impl IntoIterator<Item = i64>, now: i64) -> Self {
        Self { now: dates.into_iter().any(|date| date <= now + DAY).then_some(now) }
    }

    /// A date up to a day ahead is a wrong time zone, and means now. A later one means nothing.
    pub fn believe(self, date: i64) -> Option<i64> {
        self.now.map_or(Some(date), |now| (date <= now + DAY).then(|| date.min(now)))
    }
}
