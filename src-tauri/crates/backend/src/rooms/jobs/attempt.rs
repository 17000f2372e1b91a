//! One player's go at one job. Its progress is the stored runs of its stages, and nothing else.

use std::borrow::Borrow;

use caper_formats::job::Plan;
use caper_messages::msg;
use caper_rules::{
    game::{Edge, Stars},
    jobs::{Edition, JobMargin, Tool},
};
use rusqlite::{Connection, Params, params};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;

use super::{
    results::{self, StageResult},
    stored_plan,
};
use crate::{Failure, Result, play, storage};

/// Where a job comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum JobOrigin {
    Campaign,
    Daily,
    Topic,
    /// From a file or a challenge code.
    Shared,
    /// A draft that its maker tries out. It is on no list, and earns nothing.
    Trial,
}

impl JobOrigin {
    fn new_attempt_id(self) -> String {
        format!("{}{}", if self == Self::Trial { play::TRIAL } else { "" }, storage::new_id())
    }
}

/// The sender of a challenge.
#[derive(Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Rival {
    pub name: String,
    pub portrait: Option<String>,
    pub results: Vec<StageResult>,
    /// Whether the player made this challenge themselves. Beating it then earns nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub is_self: bool,
}

/// What was chosen on the planning board.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(super) struct JobChoice {
    /// From 0.
    pub approach: usize,
    pub tools: Vec<Tool>,
}

pub(super) struct Attempt {
    pub id: String,
    pub origin: JobOrigin,
    /// Names the job among those of its origin.
    pub job: String,
    /// Its portrait is loaded only by [`Attempt::load`].
    pub rival: Option<Rival>,
    /// The best win of each stage so far.
    pub results: Vec<StageResult>,
    /// How many moves the next stage's game in progress has.
    moves: u32,
    pub profile: String,
    pub edition: Edition,
    /// Until there is one, the attempt takes the first approach and no tools.
    pub choice: Option<JobChoice>,
    pub stages: usize,
    /// How many times the job had been begun or planned again. Two devices may each begin the same round.
    round: u32,
    /// Whether it is at a daily job, and was begun after that day.
    pub is_late: bool,
}

impl Attempt {
    /// Stores a new attempt, and returns its id. A rival comes with the choice that they made.
    pub fn begin(
        db: &Connection,
        (profile, origin, job): (&str, JobOrigin, &str),
        plan: &Plan,
        rival: Option<(Rival, JobChoice)>,
        now: i64,
    ) -> Result<String> {
        let id = origin.new_attempt_id();
        // A shared job is known by the digest of its words, so it keeps them.
        let stored = stored_plan::store(db, plan, origin != JobOrigin::Shared)?;
        let (rival, choice) = rival.unzip();
        let (rival, choice) = (rival.map(|it| json!(it)), choice.map(|it| json!(it)));
        db.execute(
            "INSERT INTO job_attempts (id, profile, origin, job, edition, stages, plan, rival, begun_at,
                                       rival_portrait, choice)
             VALUES (?1, ?2, ?3 ->> '$', ?4, ?5, ?6, ?7, json_remove(?8, '$.portrait'), ?9, ?8 ->> 'portrait',
                     ?10)",
            params![
                id,
                profile,
                serde_json::to_value(origin)?,
                job,
                plan.edition.number(),
                plan.stages.len() as u8,
                stored,
                rival,
                now,
                choice
            ],
        )?;
        Ok(id)
    }

    /// Stores an attempt at a past day's job, in place of any that was only opened on that day.
    pub fn begin_late(
        db: &Connection,
        key: (&str, JobOrigin, &str),
        plan: &Plan,
        now: i64,
    ) -> Result<String> {
        let round = next_round(&Self::at(db, key)?);
        let id = Self::begin(db, key, plan, None, now)?;
        db.execute("UPDATE job_attempts SET is_late = 1, round = ? WHERE id = ?", params![round, id])?;
        Ok(id)
    }

    /// Of the attempts at one job, the one that the player goes on with: the furthest of the last round.
    /// If that was only opened, it is the furthest that is under way.
    pub fn current<'a>(attempts: impl Iterator<Item = &'a Self> + Clone) -> Option<&'a Self> {
        let latest = Self::latest(attempts.clone())?;
        let under_way = attempts
            .filter(|it| it.is_under_way() && !latest.replaces(it))
            .max_by_key(|it| (it.progress(), &it.id));
        Some(under_way.filter(|_| latest.progress() == (0, 0)).unwrap_or(latest))
    }

    fn latest<'a>(attempts: impl Iterator<Item = &'a Self>) -> Option<&'a Self> {
        attempts.max_by_key(|it| (it.round, it.progress(), it.stars().map(Stars::count), &it.id))
    }

    /// Of finished attempts at one job. The first wins a tie.
    pub fn best<T: Borrow<Self>>(finished: impl Iterator<Item = T>) -> Option<T> {
        finished.reduce(|best, other| if other.borrow().beats(&best.borrow().results) { other } else { best })
    }

    /// Whether the player went back to the planning board from `other`, and chose this in its place.
    fn replaces(&self, other: &Self) -> bool {
        self.choice.is_some() && other.round < self.round && other.results.is_empty()
    }

    fn progress(&self) -> (usize, u32) {
        (self.results.len(), self.moves)
    }

    pub fn is_under_way(&self) -> bool {
        self.progress() != (0, 0) && self.stars().is_none()
    }

    /// The id of a player's [current](Self::current) attempt at a job.
    pub fn current_id(db: &Connection, key: (&str, JobOrigin, &str)) -> Result<Option<String>> {
        Ok(Self::current(Self::at(db, key)?.iter()).map(|attempt| attempt.id.clone()))
    }

    /// [`Attempt::current_id`] for a past day's job, unless that was only opened on its day.
    pub fn taken_up_id(db: &Connection, key: (&str, JobOrigin, &str)) -> Result<Option<String>> {
        let attempts = Self::at(db, key)?;
        let is_taken_up = attempts.iter().any(|it| it.is_late || it.progress() != (0, 0));
        Ok(Self::current(attempts.iter()).filter(|_| is_taken_up).map(|attempt| attempt.id.clone()))
    }

    /// All of a player's attempts but trials, newest first.
    pub fn all(db: &Connection, profile: &str) -> Result<Vec<Self>> {
        Self::select(db, "profile = ? AND origin != 'trial' ORDER BY begun_at DESC", [profile])
    }

    /// A player's attempts at other people's challenges.
    pub fn against_rivals(db: &Connection, profile: &str) -> Result<Vec<Self>> {
        let mut attempts =
            Self::select(db, "profile = ? AND origin = 'shared' AND rival NOT NULL", [profile])?;
        attempts.retain(|attempt| !attempt.is_own_challenge());
        Ok(attempts)
    }

    /// Without its rival's portrait.
    pub fn find(db: &Connection, id: &str) -> Result<Option<Self>> {
        Ok(Self::select(db, "id = ?", [id])?.pop())
    }

    pub fn load(db: &Connection, id: &str) -> Result<Self> {
        let mut attempt = Self::find(db, id)?.ok_or_else(|| Failure::gone(msg!("gone-job")))?;
        if let Some(rival) = &mut attempt.rival {
            rival.portrait =
                db.query_row("SELECT rival_portrait FROM job_attempts WHERE id = ?", [id], |row| row.get(0))?;
        }
        Ok(attempt)
    }

    fn at(db: &Connection, (profile, origin, job): (&str, JobOrigin, &str)) -> Result<Vec<Self>> {
        let values = params![profile, serde_json::to_value(origin)?, job];
        Self::select(db, "profile = ? AND origin = ? ->> '$' AND job = ?", values)
    }

    /// Attempts of an edition that this version does not know stay stored, and are passed over.
    fn select(db: &Connection, condition: &str, values: impl Params) -> Result<Vec<Self>> {
        let mut select = db.prepare_cached(&format!(
            "SELECT id, profile, json_quote(origin), job, edition, stages, round, rival, choice, is_late
             FROM job_attempts WHERE {condition}"
        ))?;
        let mut attempts = Vec::new();
        for row in select.query_map(values, |row| row.try_into())? {
            let (id, profile, origin, job, edition, stages, round, rival, choice, is_late): (
                String,
                _,
                String,
                _,
                _,
                u8,
                _,
                Option<String>,
                Option<Value>,
                _,
            ) = row?;
            // A tool that this version does not know could not be played with.
            let Ok(choice) = choice.map(serde_json::from_value).transpose() else { continue };
            let Some(edition) = Edition::new(edition) else { continue };
            let results = results::of_attempt(db, &id, edition, stages.into())?;
            let next_stage = (results.len() < stages.into()).then(|| results::stage_key(&id, results.len()));
            attempts.push(Self {
                moves: next_stage.map_or(Ok(0), |stage| play::moves_in_stage(db, &stage))?,
                results,
                origin: serde_json::from_str(&origin)?,
                rival: rival.as_deref().map(serde_json::from_str).transpose()?,
                stages: stages.into(),
                id,
                job,
                profile,
                edition,
                choice,
                round,
                is_late,
            });
        }
        Ok(attempts)
    }

    pub fn is_same_job(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    /// Whether `other` is an earlier go at the same job, which won a stage.
    pub fn repeats(&self, other: &Self) -> bool {
        self.is_same_job(other) && other.round < self.round && !other.results.is_empty()
    }

    pub fn is_assisted(&self) -> bool {
        is_assisted(&self.results)
    }

    fn key(&self) -> (&str, JobOrigin, &str) {
        (&self.profile, self.origin, &self.job)
    }

    /// With both approaches, if it has two.
    pub fn plan(&self, db: &Connection) -> Result<Plan> {
        let plan =
            db.query_row("SELECT plan FROM job_attempts WHERE id = ?", [&self.id], |row| row.get(0))?;
        stored_plan::load(db, plan, self.edition)
    }

    /// The plan, with only the approach that is taken.
    pub fn route(&self, db: &Connection) -> Result<Plan> {
        Ok(self.plan(db)?.taking(self.approach()))
    }

    pub fn approach(&self) -> usize {
        self.choice.as_ref().map_or(0, |choice| choice.approach)
    }

    pub fn tools(&self) -> &[Tool] {
        self.choice.as_ref().map_or(&[], |choice| &choice.tools)
    }

    /// `None` until it is finished.
    pub fn stars(&self) -> Option<Stars> {
        let edges: Vec<_> = self.results.iter().map(|result| result.edge).collect();
        (edges.len() == self.stages).then(|| self.edition.stars_for(&edges))
    }

    /// `None` unless it is a finished challenge.
    pub fn beats_rival(&self) -> Option<bool> {
        Some(self.beats(&self.stars().and(self.rival.as_ref())?.results))
    }

    fn beats(&self, theirs: &[StageResult]) -> bool {
        match (self.is_assisted(), is_assisted(theirs)) {
            (ours, theirs) if ours != theirs => theirs,
            _ => self.edition.beats(marks(&self.results), marks(theirs)),
        }
    }

    /// The reason for [`Attempt::beats_rival`].
    pub fn margin(&self) -> Option<JobMargin> {
        let rival = self.stars().and(self.rival.as_ref())?;
        if self.is_assisted() != is_assisted(&rival.results) {
            return Some(JobMargin::Hint);
        }
        Some(self.edition.margin(marks(&self.results), marks(&rival.results)))
    }

    /// Whether it may be opened in the maker, which shows its ending and exports its secrets. A file that
    /// the player opened has those anyway.
    pub fn can_be_copied(&self) -> bool {
        let is_from_file = self.origin == JobOrigin::Shared && self.rival.is_none();
        self.origin != JobOrigin::Trial && (is_from_file || self.stars().is_some())
    }

    pub fn is_own_challenge(&self) -> bool {
        self.rival.as_ref().is_some_and(|rival| rival.is_self)
    }

    /// The other attempts at the same job that are worth a way back: the best finished one, unless
    /// that is this one, and those under way.
    pub fn others(&self, db: &Connection) -> Result<Vec<Self>> {
        let (mut finished, mut others): (Vec<_>, Vec<_>) =
            Self::at(db, self.key())?.into_iter().partition(|attempt| attempt.stars().is_some());
        others.retain(|other| other.is_under_way() && !self.replaces(other));
        // This one goes first, so that it wins a tie.
        finished.sort_by_key(|attempt| attempt.id != self.id);
        others.extend(Self::best(finished.into_iter()));
        others.retain(|attempt| attempt.id != self.id);
        Ok(others)
    }
}

fn is_assisted(results: &[StageResult]) -> bool {
    results.iter().any(|result| result.assisted)
}

fn marks(results: &[StageResult]) -> impl Iterator<Item = (Edge, u64)> {
    results.iter().map(|result| (result.edge, result.millis))
}

/// Beginning a job once more. The earlier attempts stay, and so do their stars.
impl Attempt {
    /// Begins the same job afresh, on `plan`, and returns the new attempt's id. If another attempt is already
    /// under way, it returns that one's.
    pub fn again(&self, db: &Connection, plan: &Plan, now: i64) -> Result<String> {
        let attempts = Self::at(db, self.key())?;
        let latest = Self::latest(attempts.iter()).unwrap_or(self);
        if latest.id != self.id && latest.stars().is_none() {
            return Ok(latest.id.clone());
        }
        let choice = self.choice.as_ref().filter(|_| self.rival.is_some());
        let id = self.copy(db, choice, plan.stages.len(), next_round(&attempts), now)?;
        let stored = stored_plan::store(db, plan, self.origin != JobOrigin::Shared)?;
        let sql = "UPDATE job_attempts SET plan = ?, edition = ? WHERE id = ?";
        db.execute(sql, params![stored, plan.edition.number(), id])?;
        Ok(id)
    }

    /// The id of the attempt at `plan` that has `choice`, and is now the current one. A choice that was made
    /// before gets its attempt back, with any game in progress.
    pub fn with_choice(&self, db: &Connection, choice: &JobChoice, plan: Plan, now: i64) -> Result<String> {
        let attempts = Self::at(db, self.key())?;
        // To set off on a job that has one way, without a look at the board, is to choose no tools.
        let is_usual = plan.fork.is_none() && choice.tools.is_empty();
        let has_choice = |it: &Self| match &it.choice {
            Some(made) => made == choice,
            None => is_usual && it.is_under_way(),
        };
        let is_alike = |it: &&Self| it.edition == self.edition && has_choice(it);
        let alike = attempts.iter().filter(is_alike).filter(|it| it.results.is_empty());
        let round = next_round(&attempts);
        let Some(Self { id, .. }) = Self::latest(alike) else {
            return self.copy(db, Some(choice), plan.taking(choice.approach).stages.len(), round, now);
        };
        if Self::latest(attempts.iter()).is_some_and(|latest| latest.id != *id) {
            db.execute("UPDATE job_attempts SET round = ? WHERE id = ?", params![round, id])?;
        }
        Ok(id.clone())
    }

    fn copy(
        &self,
        db: &Connection,
        choice: Option<&JobChoice>,
        stages: usize,
        round: u32,
        now: i64,
    ) -> Result<String> {
        let id = self.origin.new_attempt_id();
        db.execute(
            "INSERT INTO job_attempts (id, profile, origin, job, edition, plan, rival, rival_portrait, is_late,
                                       stages, choice, round, begun_at)
             SELECT ?, profile, origin, job, edition, plan, rival, rival_portrait, is_late, ?, ?, ?, ?
             FROM job_attempts WHERE id = ?",
            params![id, stages as u8, choice.map(|it| json!(it)), round, now, self.id],
        )?;
        Ok(id)
    }
}

fn next_round(attempts: &[Attempt]) -> u32 {
    attempts.iter().map(|it| it.round.saturating_add(1)).max().unwrap_or(0)
}
