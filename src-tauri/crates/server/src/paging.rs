//! The place in a list that runs from the highest rank down, and then from the highest id.

use crate::{Refusal, Result};

/// The rank and the id that the page before ended with. Without a cursor, they come before every row.
pub fn after(cursor: Option<&str>) -> Result<(i64, &str)> {
    let Some(cursor) = cursor else { return Ok((i64::MAX, "")) };
    let last = cursor.split_once('-').and_then(|(rank, id)| Some((rank.parse().ok()?, id)));
    last.ok_or_else(|| Refusal::malformed("after must be the next of an earlier page"))
}

/// Cuts `rows` to a page. If there were more, it gives the cursor for them.
pub fn cut<T>(rows: &mut Vec<T>, most: usize, place: impl Fn(&T) -> (i64, &str)) -> Option<String> {
    let has_more = rows.len() > most;
    rows.truncate(most);
    rows.last().filter(|_| has_more).map(place).map(|(rank, id)| format!("{rank}-{id}"))
}
