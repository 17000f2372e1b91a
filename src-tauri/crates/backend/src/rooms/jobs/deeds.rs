//! Counts what a player has done, from their runs and attempts.

use std::collections::HashMap;

use caper_rules::{
    game::{GameId, Stars},
    jobs::standing::Deeds,
};
use jiff::civil::{Date, date};
use rusqlite::Connection;

use super::attempt::{Attempt, JobOrigin};
use crate::{Result, play};

/// All that rank depends on. It runs at every launch, so it reads runs only through their index.
pub(super) fn count(db: &Connection, profile: &str) -> Result<Deeds> {
    let mut deeds = Deeds::default();
    count_levels(db, profile, &mut deeds)?;
    count_jobs(&Attempt::all(db, profile)?, &mut deeds);
    Ok(deeds)
}

/// With what only achievements ask for.
pub(super) fn count_all(db: &Connection, profile: &str) -> Result<Deeds> {
    let mut deeds = count(db, profile)?;
    // A copy that Caper made by itself, and that nobody has edited, shares its id with its base.
    let sql = "SELECT count(*) FROM designs WHERE profile = ? AND base != id";
    deeds.designs = db.query_row(sql, [profile], |row| row.get(0))?;
    Ok(deeds)
}

fn count_levels(db: &Connection, profile: &str, deeds: &mut Deeds) -> Result<()> {
    for (game, counts) in GameId::ALL.into_iter().zip(&mut deeds.games) {
        let won = play::levels_won(db, profile, game)?;
        (counts.levels, counts.stars, counts.mastered) = tally(&won.campaign);
        (counts.other_levels, counts.other_stars, counts.other_mastered) = tally(&won.others);
    }
    Ok(())
}

/// How many levels there are, how many stars, and how many levels with all three.
fn tally(levels: &HashMap<String, Stars>) -> (u32, u32, u32) {
    let counts = levels.values().map(|stars| stars.count());
    (levels.len() as u32, counts.clone().sum(), counts.filter(|&stars| stars == 3).count() as u32)
}

fn count_jobs(attempts: &[Attempt], deeds: &mut Deeds) {
    let mut finished = HashMap::<_, (u32, bool)>::new();
    for attempt in attempts {
        let Some(stars) = attempt.stars() else { continue };
        let (best, has_won) = finished.entry((attempt.origin, attempt.job.as_str())).or_default();
        *best = stars.count().max(*best);
        *has_won |= attempt.beats_rival() == Some(true) && !attempt.is_own_challenge();
    }
    for ((origin, job), (stars, has_won)) in finished {
        match origin {
            JobOrigin::Campaign => {
                deeds.jobs += 1;
                deeds.job_stars += stars;
                deeds.clean_jobs += u32::from(stars == 3);
            }
            JobOrigin::Daily => deeds.days.extend(job.parse().map(day_number)),
            JobOrigin::Topic => deeds.topic_jobs += 1,
            JobOrigin::Shared => {
                deeds.shared_jobs += 1;
                deeds.rivals_beaten += u32::from(has_won);
            }
        }
    }
}

pub(super) fn day_number(day: Date) -> i32 {
    (day - date(1970, 1, 1)).get_days()
}
