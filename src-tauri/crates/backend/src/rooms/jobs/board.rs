//! The jobs on offer: the campaign, today's, and those made of topics and challenges.

use std::collections::{BTreeSet, HashSet};

use caper_formats::{
    clean_title,
    job::{Plan, daily_job},
};
use caper_messages::msg;
use caper_rules::{
    game::{Difficulty, GameId, Stars},
    jobs::{self, Edition, Job, Prize, StageLevel, Story},
};
use jiff::civil::Date;
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    attempt::{Attempt, JobOrigin},
    daily, statistics,
};
use crate::{
    App, Failure, Result,
    play::Generate,
    player,
    today::{UtcOffset, day_number},
};

const TOPIC_DIFFICULTY: u8 = 2;

#[derive(Serialize, TS)]
pub(super) struct JobBoard {
    pub campaign: Vec<JobCard>,
    pub daily: JobCard,
    /// Today, as 2026-12-25.
    date: String,
    pub streak: u32,
    /// Topics, challenges and other days' unfinished dailies, newest first.
    pub others: Vec<JobCard>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct JobCard {
    /// `None` while the job before it is unfinished.
    pub offer: Option<JobOffer>,
    pub title: String,
    pub prize: Prize,
    games: Vec<GameId>,
    /// The best of all attempts.
    pub stars: Stars,
    /// How far an unfinished attempt has got.
    pub stages_won: Option<usize>,
    /// How many stages that attempt has, which depends on its edition and its approach.
    stages_in_all: Option<usize>,
    pub rival: Option<String>,
    /// A daily job's day, as 2026-12-25.
    date: Option<String>,
    /// The name of a daily job's twist.
    twist: Option<&'static str>,
}

/// A job that can be begun, or carried on with.
#[derive(Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub(super) enum JobOffer {
    Campaign {
        id: String,
    },
    Daily {
        date: String,
    },
    /// The job of a day that is over, which is no part of a streak unless it was taken up in time.
    PastDaily {
        date: String,
    },
    Topic {
        id: String,
        title: String,
    },
    Begun {
        attempt: String,
    },
}

pub(super) fn board(app: &App, offset: UtcOffset) -> Result<JobBoard> {
    on_day(app, offset.today(app)?)
}

pub(super) fn on_day(app: &App, today: Date) -> Result<JobBoard> {
    let date = today.to_string();
    app.store.read(|db| {
        let profile = player::current_id(db)?;
        let attempts = Attempt::all(db, &profile)?;
        let card = |origin, key: &str, story: &Story, games, offer| {
            let tries = attempts.iter().filter(|attempt| attempt.origin == origin && attempt.job == key);
            let stars = tries.clone().filter_map(Attempt::stars).fold(Stars::default(), Stars::union);
            let current = Attempt::current(tries);
            let date = (origin == JobOrigin::Daily).then_some(key);
            JobCard {
                offer,
                title: story.title.clone(),
                prize: story.prize,
                games,
                stars,
                stages_won: current.filter(|it| it.stars().is_none()).map(|it| it.results.len()),
                stages_in_all: current.map(|it| it.stages),
                rival: current.and_then(|it| it.rival.as_ref()).map(|rival| rival.name.clone()),
                date: date.map(str::to_owned),
                twist: date.and_then(|date| daily::twist(date, story)),
            }
        };
        let games = |job: &Job| job.stages.iter().map(|stage| stage.game).collect();

        let campaign = jobs::campaign().iter().map(|&(id, ref job)| {
            let offer = is_open(&attempts, id).then(|| JobOffer::Campaign { id: id.to_owned() });
            card(JobOrigin::Campaign, id, &job.story, games(job), offer)
        });
        let mut seen = HashSet::new();
        let others = attempts
            .iter()
            .filter(|it| match it.origin {
                JobOrigin::Campaign | JobOrigin::Trial => false,
                JobOrigin::Daily => daily::is_left_over(it, &attempts, today),
                // Its title came from a live source, which the lock for a child hides.
                JobOrigin::Topic => !app.gate.is_shut(),
                JobOrigin::Shared => true,
            })
            .filter(|it| seen.insert((it.origin, &it.job)))
            .map(|it| {
                let it =
                    Attempt::current(attempts.iter().filter(|other| other.is_same_job(it))).unwrap_or(it);
                let plan = it.route(db)?;
                let games = plan.stages.iter().map(|stage| stage.level.game()).collect();
                Ok(card(
                    it.origin,
                    &it.job,
                    &plan.story,
                    games,
                    Some(JobOffer::Begun { attempt: it.id.clone() }),
                ))
            });
        let (job, offer) = (daily_job(today)?, JobOffer::Daily { date: date.clone() });
        Ok(JobBoard {
            campaign: campaign.collect(),
            daily: card(JobOrigin::Daily, &date, &job.story, games(&job), Some(offer)),
            streak: statistics::of_attempts(&attempts).streak(day_number(today)),
            others: others.collect::<Result<_>>()?,
            date: date.clone(),
        })
    })
}

/// The ids of the campaign's jobs that have a finished attempt.
pub(super) fn finished(db: &Connection, profile: &str) -> Result<BTreeSet<String>> {
    let attempts = Attempt::all(db, profile)?.into_iter();
    Ok(attempts
        .filter(|it| it.origin == JobOrigin::Campaign && it.stars().is_some())
        .map(|it| it.job)
        .collect())
}

/// A campaign job opens when the one before it is finished, and stays open.
fn is_open(attempts: &[Attempt], id: &str) -> bool {
    let tries = |id| attempts.iter().filter(move |it| it.origin == JobOrigin::Campaign && it.job == id);
    let before = jobs::campaign().iter().take_while(|(other, _)| *other != id).last();
    tries(id).next().is_some()
        || before.is_none_or(|(before, _)| tries(before).any(|it| it.stars().is_some()))
}

/// Replies with the current player's attempt at a job, which is begun if there is none.
pub(super) async fn begin(app: &App, offer: JobOffer) -> Result<String> {
    let profile = app.store.read(player::current_id)?;
    let is_late = matches!(offer, JobOffer::PastDaily { .. });
    // The job is looked at only if it has not been begun, so a daily goes on after its day.
    let (origin, key, job) = match offer {
        JobOffer::Begun { attempt } => return Ok(attempt),
        JobOffer::Campaign { id } => (JobOrigin::Campaign, id.clone(), campaign_job(app, &profile, &id)),
        JobOffer::Daily { date } => {
            (JobOrigin::Daily, date.clone(), daily::current_day(app, &date).and_then(daily_job))
        }
        JobOffer::PastDaily { date } => {
            (JobOrigin::Daily, date.clone(), daily::past_day(app, &date).and_then(daily_job))
        }
        JobOffer::Topic { id, title } => {
            let mut job = jobs::improvise(&format!("topic {id}"), Difficulty::try_from(TOPIC_DIFFICULTY)?);
            job.story.title = clean_title(&title);
            (JobOrigin::Topic, id, Ok(job))
        }
    };
    let key = (profile.as_str(), origin, key.as_str());
    let begun =
        |db: &Connection| if is_late { Attempt::taken_up_id(db, key) } else { Attempt::current_id(db, key) };
    if let Some(attempt) = app.store.read(begun)? {
        return Ok(attempt);
    }
    let plan = plan(app, &job?).await?;
    app.store.write(|db| match begun(db)? {
        Some(attempt) => Ok(attempt),
        None if is_late => Attempt::begin_late(db, key, &plan, app.now()),
        None => Attempt::begin(db, key, &plan, None, app.now()),
    })
}

/// Begins a job afresh in the latest edition, and replies with the attempt to go on with.
pub(super) async fn again(app: &App, attempt: String) -> Result<String> {
    let old = app.store.read(|db| Attempt::load(db, &attempt))?;
    let plan = match Edition::LATEST.job(&old.job).filter(|_| old.origin == JobOrigin::Campaign) {
        Some(job) => plan(app, job).await?,
        // Both sides of a challenge must be scored alike.
        None if old.rival.is_some() => app.store.read(|db| old.plan(db))?,
        None => Plan { edition: Edition::LATEST, ..app.store.read(|db| old.plan(db))? },
    };
    app.store.write(|db| old.again(db, &plan, app.now()))
}

async fn plan(app: &App, job: &Job) -> Result<Plan> {
    let mut generated = Vec::new();
    for stage in job.routes().flatten() {
        if let StageLevel::Generated { seed, difficulty } = stage.level.clone() {
            let (game, variety) = (stage.game, stage.variety.clone());
            generated.push(Generate { game, seed, difficulty, variety }.level_for(app).await?);
        }
    }
    Plan::with_generated(job, generated)
}

fn campaign_job(app: &App, profile: &str, id: &str) -> Result<Job> {
    let job = Edition::LATEST.job(id).ok_or_else(|| Failure::gone(msg!("gone-job")))?;
    if !is_open(&app.store.read(|db| Attempt::all(db, profile))?, id) {
        return Err(Failure::invalid(msg!("jobs-locked")));
    }
    Ok(job.clone())
}
