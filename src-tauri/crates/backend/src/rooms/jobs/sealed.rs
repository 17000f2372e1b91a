//! A rival's run would give away a combination or a route, so it is sealed until its stage is won.

use rusqlite::Connection;

use super::attempt::Attempt;
use crate::{Result, player};

pub(super) fn runs(db: &Connection) -> Result<Vec<String>> {
    let attempts = Attempt::against_rivals(db, &player::current_id(db)?)?;
    let sealed = attempts.iter().flat_map(|attempt| {
        let tries = attempts.iter().filter(|other| other.is_same_job(attempt));
        let stages_won = tries.map(|it| it.results.len()).max().unwrap_or(0);
        attempt.rival.iter().flat_map(move |rival| rival.results.iter().skip(stages_won))
    });
    Ok(sealed.map(|result| result.run.clone()).collect())
}
