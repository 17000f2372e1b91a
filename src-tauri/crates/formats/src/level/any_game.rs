//! A game with its types erased, so that it can be chosen at run time.

use std::{collections::HashSet, marker::PhantomData, sync::OnceLock};

use caper_messages::{Failure, Message, Result, msg};
use caper_rules::{
    campaign,
    game::{Better, Difficulty, Edge, GameId, PLAIN, Score, Solved, Status, Stop},
    jobs::{Change, Edition},
    rng::Rng,
    run::Play,
};
use serde_json::Value;

use super::{AnyLevel, Claim, Judge, Playable, RunFile, WorkBudget, any_level, judge, replay, run_file};
use crate::{Document, Format, Imported, Incoming};

/// A shipped level, with its game's types erased.
#[expect(missing_docs, reason = "they are those of `CampaignLevel`")]
pub struct Shipped {
    pub chapter: &'static str,
    pub is_side: bool,
    pub id: &'static str,
    pub title: &'static str,
    pub tip: Option<&'static str>,
    pub variety: &'static str,
    /// Whether it is the first of its variety, which teaches it.
    pub is_lesson: bool,
    /// See [`caper_rules::game::Game::needs_two`].
    pub needs_two: bool,
}

/// What a level's card shows.
#[non_exhaustive]
pub struct Cover {
    /// The game's [`Playable::Preview`].
    pub preview: Value,
    /// What takes its place once the player has won.
    pub preview_once_won: Option<Value>,
    /// One of the game's varieties.
    pub variety: &'static str,
    /// The hardest kind of step that it needs, if its variety is graded.
    pub grade: Option<Difficulty>,
}

impl Cover {
    fn of<G: Playable>(level: &G::Level) -> Result<Self> {
        let preview = serde_json::to_value(G::preview(level))?;
        let preview_once_won = G::preview_once_won(level).map(serde_json::to_value).transpose()?;
        Ok(Self { preview, preview_once_won, variety: G::variety(level), grade: G::grade(level) })
    }
}

/// How a run ends on a level.
pub struct Verdict {
    /// Where it stands after the last tick.
    pub status: Status,
    /// How long it lasted.
    pub millis: u64,
    /// What its clock shows, if it has one that counts down.
    pub seconds_left: Option<u32>,
}

/// A solver's answer.
#[expect(missing_docs, reason = "they are those of `Solved`")]
pub enum Solution {
    Found { run: String, document: Box<dyn Document> },
    Impossible,
    GaveUp,
}

/// A [`Playable`] game that can be chosen at run time. Runs cross it as JSON.
#[expect(missing_docs, reason = "each stands for its namesake in `Game` or `Playable`")]
pub trait AnyGame: Send + Sync {
    fn id(&self) -> GameId;
    fn better(&self) -> Better;
    fn rules_version(&self, level: &AnyLevel) -> u32;
    fn variety(&self, level: &AnyLevel) -> &'static str;
    fn needs_two(&self, level: &AnyLevel) -> bool;
    fn level_formats(&self) -> &'static [Format];
    fn shipped(&self) -> Vec<Shipped>;
    fn varieties(&self) -> &'static [&'static str];
    fn cover(&self, level: &AnyLevel) -> Result<Cover>;
    fn shipped_covers(&self) -> Result<&'static [Cover]>;
    fn shipped_previews(&self) -> Result<Vec<Value>> {
        Ok(self.shipped_covers()?.iter().map(|cover| cover.preview.clone()).collect())
    }
    fn shipped_level(&self, id: &str) -> Result<AnyLevel>;
    fn shipped_with(&self, digest: &str) -> Option<Shipped>;
    fn generate(&self, title: &str, seed: &str, difficulty: Difficulty) -> Result<AnyLevel>;
    fn generate_variety(
        &self,
        title: &str,
        seed: &str,
        difficulty: Difficulty,
        variety: &str,
    ) -> Result<AnyLevel>;
    fn read_level(&self, json: &str) -> Result<AnyLevel>;
    fn read_run(&self, json: &str) -> Result<RunFile>;
    fn read_text(&self, file: &Incoming) -> Option<Result<Imported>>;
    fn preview(&self, level: &AnyLevel) -> Result<Value>;
    fn veiled(&self, level: &AnyLevel) -> Result<Option<AnyLevel>>;
    fn facts(&self, level: &AnyLevel, stop: Stop) -> Result<Value>;
    fn warning(&self, level: &AnyLevel) -> Option<Message>;
    fn write_level(&self, level: &AnyLevel, format: Format) -> Result<Vec<u8>>;
    fn with_edge(&self, level: &AnyLevel, edition: Edition, edge: Edge, stop: Stop) -> Result<AnyLevel>;
    fn with_change(&self, level: &AnyLevel, change: Change, stop: Stop) -> Result<AnyLevel>;
    fn solve(&self, level: &AnyLevel, stop: Stop) -> Result<Solution>;
    fn run_from(&self, level: &AnyLevel, solution: &dyn Document) -> Result<String>;
    fn judge(&self, level: &AnyLevel, run: &str, budget: WorkBudget) -> Result<Verdict>;
    /// What each run scores today, if it still wins. The level is prepared only once.
    fn scores(&self, level: &AnyLevel, runs: &[&str]) -> Result<Vec<Option<Score>>>;
    /// Whether one who has won `level` knows what the others must find out: a secret, or its one answer.
    fn has_secret(&self, level: &AnyLevel) -> bool;
    /// Reads a run's file without the work of validating its level.
    fn read_claim<'a>(&self, json: &'a str) -> Result<Claim<'a>>;
    /// Does the work that all runs of `level` share.
    fn prepare(&self, level: &AnyLevel) -> Result<Box<dyn Judge>>;
}

pub(crate) const fn erase<G: Playable>() -> &'static dyn AnyGame {
    &Erased::<G>(PhantomData)
}

struct Erased<G>(PhantomData<fn() -> G>);

impl<G: Playable> AnyGame for Erased<G> {
    fn id(&self) -> GameId {
        G::ID
    }

    fn better(&self) -> Better {
        G::BETTER
    }

    fn rules_version(&self, level: &AnyLevel) -> u32 {
        level.typed::<G>().map_or(G::RULES_VERSION, |level| G::rules_version(&level))
    }

    fn variety(&self, level: &AnyLevel) -> &'static str {
        level.typed::<G>().map_or(PLAIN, |level| G::variety(&level))
    }

    fn needs_two(&self, level: &AnyLevel) -> bool {
        level.typed::<G>().is_ok_and(|level| G::needs_two(&level))
    }

    fn level_formats(&self) -> &'static [Format] {
        G::LEVEL_FORMATS
    }

    fn shipped(&self) -> Vec<Shipped> {
        let chapters = G::campaign().iter();
        let levels = chapters.flat_map(|chapter| chapter.levels.iter().map(move |level| (chapter, level)));
        let mut taught = HashSet::new();
        levels
            .map(|(chapter, level)| Shipped {
                chapter: &chapter.title,
                is_side: chapter.is_side,
                id: level.id,
                title: level.title,
                tip: level.tip,
                variety: G::variety(&level.level),
                is_lesson: taught.insert(G::variety(&level.level)),
                needs_two: G::needs_two(&level.level),
            })
            .collect()
    }

    fn varieties(&self) -> &'static [&'static str] {
        G::VARIETIES
    }

    fn cover(&self, level: &AnyLevel) -> Result<Cover> {
        Cover::of::<G>(&level.typed::<G>()?)
    }

    fn shipped_covers(&self) -> Result<&'static [Cover]> {
        /// Each game's. Grading solves every level, so it is done once.
        static COVERS: [OnceLock<Result<Vec<Cover>>>; GameId::ALL.len()] = [const { OnceLock::new() }; _];
        let all = || campaign::levels(G::campaign()).map(|shipped| Cover::of::<G>(&shipped.level)).collect();
        COVERS[G::ID as usize].get_or_init(all).as_deref().map_err(Failure::clone)
    }

    fn shipped_level(&self, id: &str) -> Result<AnyLevel> {
        let shipped = campaign::levels(G::campaign()).find(|level| level.id == id);
        let shipped = shipped.ok_or_else(|| Failure::gone(msg!("gone-level")))?;
        AnyLevel::trusted::<G>(shipped.title, &shipped.level)
    }

    fn shipped_with(&self, digest: &str) -> Option<Shipped> {
        /// Each game's, in playing order.
        static DIGESTS: [OnceLock<Vec<String>>; GameId::ALL.len()] = [const { OnceLock::new() }; _];
        let digests = DIGESTS[G::ID as usize].get_or_init(|| {
            let digest = |level| AnyLevel::trusted::<G>("", level).map(|it| it.digest).unwrap_or_default();
            campaign::levels(G::campaign()).map(|shipped| digest(&shipped.level)).collect()
        });
        let place = digests.iter().position(|shipped| shipped == digest)?;
        self.shipped().into_iter().nth(place)
    }

    fn generate(&self, title: &str, seed: &str, difficulty: Difficulty) -> Result<AnyLevel> {
        AnyLevel::trusted::<G>(title, &G::generate(&mut Rng::from_text(seed), difficulty))
    }

    fn generate_variety(
        &self,
        title: &str,
        seed: &str,
        difficulty: Difficulty,
        variety: &str,
    ) -> Result<AnyLevel> {
        AnyLevel::trusted::<G>(title, &G::generate_variety(&mut Rng::from_text(seed), difficulty, variety)?)
    }

    fn read_level(&self, json: &str) -> Result<AnyLevel> {
        any_level::read_json::<G>(json)
    }

    fn read_run(&self, json: &str) -> Result<RunFile> {
        run_file::read_json::<G>(json)
    }

    fn read_text(&self, file: &Incoming) -> Option<Result<Imported>> {
        G::read_text(file)
    }

    fn preview(&self, level: &AnyLevel) -> Result<Value> {
        Ok(serde_json::to_value(G::preview(&level.typed::<G>()?))?)
    }

    fn veiled(&self, level: &AnyLevel) -> Result<Option<AnyLevel>> {
        G::veiled(&level.typed::<G>()?)
            .map(|veiled| AnyLevel::trusted::<G>(&level.title, &veiled))
            .transpose()
    }

    fn facts(&self, level: &AnyLevel, stop: Stop) -> Result<Value> {
        let level = level.typed::<G>()?;
        let mut facts = G::facts(&level, stop)?;
        facts["variety"] = G::variety(&level).into();
        Ok(facts)
    }

    fn warning(&self, level: &AnyLevel) -> Option<Message> {
        G::warning(level.typed::<G>().ok()?)
    }

    fn write_level(&self, level: &AnyLevel, format: Format) -> Result<Vec<u8>> {
        G::write_level(&level.title, &level.typed::<G>()?, format)
    }

    fn with_edge(&self, level: &AnyLevel, edition: Edition, edge: Edge, stop: Stop) -> Result<AnyLevel> {
        AnyLevel::trusted::<G>(&level.title, &edition.with_edge::<G>(&level.typed::<G>()?, edge, stop))
    }

    fn with_change(&self, level: &AnyLevel, change: Change, stop: Stop) -> Result<AnyLevel> {
        AnyLevel::new::<G>(&level.title, &G::with_change(&level.typed::<G>()?, change, stop)?)
    }

    fn solve(&self, level: &AnyLevel, stop: Stop) -> Result<Solution> {
        Ok(match G::solve(&level.typed::<G>()?, stop)? {
            Solved::Run(run) => {
                Solution::Found { document: G::solution(level, &run)?, run: serde_json::to_string(&run)? }
            }
            Solved::Impossible => Solution::Impossible,
            Solved::GaveUp => Solution::GaveUp,
        })
    }

    fn run_from(&self, level: &AnyLevel, solution: &dyn Document) -> Result<String> {
        if let Some(file) = solution.downcast::<RunFile>().filter(|file| file.level.game() == G::ID) {
            return Ok(file.run.clone());
        }
        let run = G::run_from(&level.typed::<G>()?, solution).ok_or_else(|| {
            Failure::invalid(msg!("files-no-solution", solution = solution.kind(), level = level.kind()))
        })?;
        Ok(serde_json::to_string(&run)?)
    }

    fn judge(&self, level: &AnyLevel, run: &str, budget: WorkBudget) -> Result<Verdict> {
        let (level, run) = (level.typed::<G>()?, serde_json::from_str(run)?);
        budget.check::<G>(&level, &run)?;
        let play = Play::<G>::replay(&level, &run)?;
        let (millis, seconds_left) = (G::PACE.millis(play.run().ticks), play.position().seconds_left());
        Ok(Verdict { status: play.status(), millis, seconds_left })
    }

    fn scores(&self, level: &AnyLevel, runs: &[&str]) -> Result<Vec<Option<Score>>> {
        let fresh = Play::<G>::new(&level.typed::<G>()?)?;
        Ok(runs.iter().map(|run| replay::score(&fresh, run)).collect())
    }

    fn has_secret(&self, level: &AnyLevel) -> bool {
        !G::TAKE_BACKS || level.typed::<G>().is_ok_and(|level| G::veiled(&level).is_some())
    }

    fn read_claim<'a>(&self, json: &'a str) -> Result<Claim<'a>> {
        judge::read_claim::<G>(json)
    }

    fn prepare(&self, level: &AnyLevel) -> Result<Box<dyn Judge>> {
        judge::prepare::<G>(level)
    }
}
