//! Counts what a player has done, from their runs and attempts.

use std::collections::HashMap;

use caper_rules::{
    game::{GameId, Stars},
    jobs::standing::Statistics,
};
use rusqlite::Connection;

use super::attempt::{Attempt, JobOrigin};
use crate::{App, Result, play, today::day_number, work::Counted};

/// All that rank depends on. It runs at every launch, so it reads runs only through their index.
pub(super) fn count(db: &Connection, profile: &str) -> Result<Statistics> {
    let mut counted = count_jobs_only(db, profile)?;
    count_levels(db, profile, &mut counted)?;
    Ok(counted)
}

/// All that takings depend on.
pub(super) fn count_jobs_only(db: &Connection, profile: &str) -> Result<Statistics> {
    Ok(of_attempts(&Attempt::all(db, profile)?))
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

/// All that takings and streaks depend on.
pub(super) fn of_attempts(attempts: &[Attempt]) -> Statistics {
    let mut counted = Statistics::default();
    let mut finished = HashMap::<_, (u32, bool, bool)>::new();
    for attempt in attempts {
        let Some(stars) = attempt.stars() else { continue };
        let (best, has_won, is_in_time) = finished.entry((attempt.origin, attempt.job.as_str())).or_default();
        *best = stars.count().max(*best);
        *has_won |= attempt.beats_rival() == Some(true) && !attempt.is_own_challenge();
        *is_in_time |= !attempt.is_late;
    }
    for ((origin, job), (stars, has_won, is_in_time)) in finished {
        match origin {
            JobOrigin::Campaign => {
                counted.jobs += 1;
                counted.job_stars += stars;
                counted.clean_jobs += u32::from(stars == 3);
            }
            JobOrigin::Trial => {}
            JobOrigin::Daily if is_in_time => counted.days.extend(job.parse().map(day_number)),
            JobOrigin::Daily => counted.late_days += 1,
            JobOrigin::Topic => counted.topic_jobs += 1,
            JobOrigin::Shared => {
                counted.shared_jobs += 1;
                counted.rivals_beaten += u32::from(has_won);
            }
        }
    }
    counted
}
