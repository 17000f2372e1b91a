//! Counts what a player has done, from their runs and attempts.

use std::collections::HashMap;

use caper_rules::{
    game::{GameId, Stars},
    jobs::standing::Statistics,
};
use jiff::civil::{Date, date};
use rusqlite::Connection;

use super::attempt::{Attempt, JobOrigin};
use crate::{App, Result, play, work::Counted};

/// All that rank depends on. It runs at every launch, so it reads runs only through their index.
pub(super) fn count(db: &Connection, profile: &str) -> Result<Statistics> {
    let mut counted = count_jobs_only(db, profile)?;
    count_levels(db, profile, &mut counted)?;
    Ok(counted)
}

/// All that takings depend on.
pub(super) fn count_jobs_only(db: &Connection, profile: &str) -> Result<Statistics> {
    let mut counted = Statistics::default();
    count_jobs(&Attempt::all(db, profile)?, &mut counted);
    Ok(counted)
}

/// With what only achievements ask for.
pub(super) fn count_all(app: &App, db: &Connection, profile: &str) -> Result<Statistics> {
    Ok(Statistics {
        designs: Counted::DesignsMadeBy.count(app.registry, db, [profile])?,
        ..count(db, profile)?
    })
}

fn count_levels(db: &Connection, profile: &str, counted: &mut Statistics) -> Result<()> {
    for (game, counts) in GameId::ALL.into_iter().zip(&mut counted.games) {
        let won = play::levels_won(db, profile, game)?.counted(game);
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

fn count_jobs(attempts: &[Attempt], counted: &mut Statistics) {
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
                counted.jobs += 1;
                counted.job_stars += stars;
                counted.clean_jobs += u32::from(stars == 3);
            }
            JobOrigin::Daily => counted.days.extend(job.parse().map(day_number)),
            JobOrigin::Trial => {}
            JobOrigin::Topic => counted.topic_jobs += 1,
            JobOrigin::Shared => {
                counted.shared_jobs += 1;
                counted.rivals_beaten += u32::from(has_won);
            }
        }
    }
}

pub(super) fn day_number(day: Date) -> i32 {
    (day - date(1970, 1, 1)).get_days()
}
