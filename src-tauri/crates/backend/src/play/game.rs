//! What a room adds to its rules, and the same with the game's types erased.

use std::{
    marker::PhantomData,
    sync::OnceLock,
    time::{Duration, Instant},
};

use caper_rules::{
    game::{Better, Difficulty, Edge, Game, GameId, Score, Shown, Solved, Status, Stop},
    jobs::Edition,
    rng::Rng,
    run::{Play, Run},
};
use serde_json::Value;

use super::{Puzzle, RunFile, Started, drafts::Draft, keeper, open::Opening, replay};
use crate::{
    App, Failure, Result,
    files::{Document, Format},
    protocol::Json,
    storage::digest,
    work::trash::TrashPicture,
};

/// A game as the app and the command line present it.
pub(crate) trait Playable: Game {
    /// What the level picker draws on a level's card. It reaches the page, so it holds no secret.
    type Preview: Shown;

    /// The formats that [`Playable::write_level`] knows, beside our JSON.
    const LEVEL_FORMATS: &'static [Format] = &[];

    /// Whether time that passes before the first input is play, and so is saved. Elsewhere it is only looking.
    const LOOKING_IS_PLAY: bool = false;

    fn preview(level: &Self::Level) -> Self::Preview;

    /// The fields that `caper-cli inspect` prints for a level, as an object.
    fn facts(level: &Self::Level) -> Result<Value>;

    /// What to know about a level before passing it on.
    fn warning(_level: Self::Level) -> Option<&'static str> {
        None
    }

    fn write_level(_title: &str, _level: &Self::Level, format: Format) -> Result<Vec<u8>> {
        Err(format.refused(Self::ID.name(), &[]))
    }

    /// The level with `caper-cli solve --coins` applied.
    fn with_coins(_level: Self::Level, _coins: u8) -> Result<Self::Level> {
        Err(Failure::invalid("Only a heist has coins."))
    }

    /// What `caper-cli solve` writes for a winning run.
    fn solution(puzzle: &Puzzle, run: &Run<Self::Input>) -> Result<Box<dyn Document>> {
        Ok(Box::new(RunFile::new::<Self>(puzzle.clone(), "The solver", run)?))
    }

    /// The run that a document other than a run file stands for, if it can be a solution.
    fn run_from(_level: &Self::Level, _solution: &dyn Document) -> Option<Run<Self::Input>> {
        None
    }

    /// What tells a game in progress from others on its level, where there is something to show.
    fn picture(&self) -> Option<TrashPicture> {
        None
    }

    /// What a won game has achieved. Unless a game says otherwise, that is the run itself.
    fn digests(play: &Play<Self>) -> Result<WinDigests> {
        let run = digest(&[&serde_json::to_string(play.run())?]);
        Ok(WinDigests { whole: run.clone(), solution: run })
    }
}

/// Digests that tell one win from another.
pub(crate) struct WinDigests {
    /// Of all that the player would want kept. A second win with the same is stored only if it is faster.
    pub whole: String,
    /// Of the part that earns the stars, which nobody makes their own by reopening another's run.
    pub solution: String,
}

/// A shipped level, with its game's types erased.
pub(crate) struct Shipped {
    pub chapter: &'static str,
    pub id: &'static str,
    pub title: &'static str,
    pub tip: Option<&'static str>,
}

/// How a run ends on a level.
pub(crate) struct Verdict {
    pub status: Status,
    pub millis: u64,
}

/// A solver's answer.
pub(crate) enum Solution {
    Found { run: String, document: Box<dyn Document> },
    Impossible,
    GaveUp,
}

/// A [`Playable`] game that can be chosen at run time. Runs cross it as JSON.
pub(crate) trait AnyGame: Send + Sync {
    fn id(&self) -> GameId;
    fn better(&self) -> Better;
    fn rules_version(&self) -> u32;
    fn level_formats(&self) -> &'static [Format];
    fn shipped(&self) -> Vec<Shipped>;
    fn shipped_previews(&self) -> Result<Vec<Json>>;
    fn shipped_puzzle(&self, id: &str) -> Result<Puzzle>;
    fn shipped_with(&self, digest: &str) -> Option<Shipped>;
    fn generate(&self, title: &str, seed: &str, difficulty: Difficulty) -> Result<Puzzle>;
    fn preview(&self, puzzle: &Puzzle) -> Result<Json>;
    fn facts(&self, puzzle: &Puzzle) -> Result<Value>;
    fn warning(&self, puzzle: &Puzzle) -> Option<&'static str>;
    fn write_level(&self, puzzle: &Puzzle, format: Format) -> Result<Vec<u8>>;
    fn with_coins(&self, puzzle: &Puzzle, coins: u8) -> Result<Puzzle>;
    fn with_edge(&self, puzzle: &Puzzle, edition: Edition, edge: Edge) -> Result<Puzzle>;
    fn solve(&self, puzzle: &Puzzle, stop: Stop) -> Result<Solution>;
    fn run_from(&self, puzzle: &Puzzle, solution: &dyn Document) -> Result<String>;
    fn judge(&self, puzzle: &Puzzle, run: &str) -> Result<Verdict>;
    fn picture(&self, puzzle: &Puzzle, draft: &Draft) -> Result<Option<TrashPicture>>;
    /// What each run scores today, if it still wins. The level is prepared only once.
    fn scores(&self, puzzle: &Puzzle, runs: &[&str]) -> Result<Vec<Option<Score>>>;
    fn start(&self, app: &App, puzzle: &Puzzle, opening: Opening) -> Result<Started>;
}

pub(crate) fn erase<G: Playable>() -> Box<dyn AnyGame> {
    Box::new(Erased::<G> { shipped_digests: OnceLock::new(), game: PhantomData })
}

struct Erased<G> {
    /// In playing order.
    shipped_digests: OnceLock<Vec<String>>,
    game: PhantomData<fn() -> G>,
}

impl<G: Playable> AnyGame for Erased<G> {
    fn id(&self) -> GameId {
        G::ID
    }

    fn better(&self) -> Better {
        G::BETTER
    }

    fn rules_version(&self) -> u32 {
        G::RULES_VERSION
    }

    fn level_formats(&self) -> &'static [Format] {
        G::LEVEL_FORMATS
    }

    fn shipped(&self) -> Vec<Shipped> {
        let chapters = G::campaign().iter();
        let levels = chapters.flat_map(|chapter| chapter.levels.iter().map(move |level| (chapter, level)));
        levels
            .map(|(chapter, level)| Shipped {
                chapter: &chapter.title,
                id: level.id,
                title: level.title,
                tip: level.tip,
            })
            .collect()
    }

    fn shipped_previews(&self) -> Result<Vec<Json>> {
        caper_rules::campaign::levels(G::campaign())
            .map(|shipped| Json::of(&G::preview(&shipped.level)))
            .collect()
    }

    fn shipped_puzzle(&self, id: &str) -> Result<Puzzle> {
        let shipped = caper_rules::campaign::levels(G::campaign()).find(|level| level.id == id);
        let shipped = shipped.ok_or_else(|| Failure::not_found("That level"))?;
        Puzzle::trusted::<G>(shipped.title, &shipped.level)
    }

    fn shipped_with(&self, digest: &str) -> Option<Shipped> {
        let digests = self.shipped_digests.get_or_init(|| {
            let digest = |level| Puzzle::trusted::<G>("", level).map(|it| it.digest).unwrap_or_default();
            caper_rules::campaign::levels(G::campaign()).map(|shipped| digest(&shipped.level)).collect()
        });
        let place = digests.iter().position(|shipped| shipped == digest)?;
        self.shipped().into_iter().nth(place)
    }

    fn generate(&self, title: &str, seed: &str, difficulty: Difficulty) -> Result<Puzzle> {
        Puzzle::trusted::<G>(title, &G::generate(&mut Rng::from_text(seed), difficulty))
    }

    fn preview(&self, puzzle: &Puzzle) -> Result<Json> {
        Json::of(&G::preview(&puzzle.level::<G>()?))
    }

    fn facts(&self, puzzle: &Puzzle) -> Result<Value> {
        G::facts(&puzzle.level::<G>()?)
    }

    fn warning(&self, puzzle: &Puzzle) -> Option<&'static str> {
        G::warning(puzzle.level::<G>().ok()?)
    }

    fn write_level(&self, puzzle: &Puzzle, format: Format) -> Result<Vec<u8>> {
        G::write_level(&puzzle.title, &puzzle.level::<G>()?, format)
    }

    fn with_coins(&self, puzzle: &Puzzle, coins: u8) -> Result<Puzzle> {
        Puzzle::new::<G>(&puzzle.title, &G::with_coins(puzzle.level::<G>()?, coins)?)
    }

    fn with_edge(&self, puzzle: &Puzzle, edition: Edition, edge: Edge) -> Result<Puzzle> {
        Puzzle::trusted::<G>(&puzzle.title, &edition.with_edge::<G>(&puzzle.level::<G>()?, edge))
    }

    fn solve(&self, puzzle: &Puzzle, stop: Stop) -> Result<Solution> {
        Ok(match G::solve(&puzzle.level::<G>()?, stop)? {
            Solved::Run(run) => {
                Solution::Found { document: G::solution(puzzle, &run)?, run: serde_json::to_string(&run)? }
            }
            Solved::Impossible => Solution::Impossible,
            Solved::GaveUp => Solution::GaveUp,
        })
    }

    fn run_from(&self, puzzle: &Puzzle, solution: &dyn Document) -> Result<String> {
        if let Some(file) = solution.downcast::<RunFile>().filter(|file| file.puzzle.game == G::ID) {
            return Ok(file.run.clone());
        }
        let run = G::run_from(&puzzle.level::<G>()?, solution).ok_or_else(|| {
            Failure::invalid(format!(
                "A file of kind {} is no solution to a {}.",
                solution.kind(),
                puzzle.kind()
            ))
        })?;
        Ok(serde_json::to_string(&run)?)
    }

    fn judge(&self, puzzle: &Puzzle, run: &str) -> Result<Verdict> {
        let play = Play::<G>::replay(&puzzle.level::<G>()?, &serde_json::from_str(run)?)?;
        Ok(Verdict { status: play.status(), millis: G::PACE.millis(play.run().ticks) })
    }

    fn picture(&self, puzzle: &Puzzle, draft: &Draft) -> Result<Option<TrashPicture>> {
        let fresh = Play::<G>::new(&puzzle.level::<G>()?)?;
        Ok(replay::longest_start(&fresh, &draft.run::<G>()).position().picture())
    }

    fn scores(&self, puzzle: &Puzzle, runs: &[&str]) -> Result<Vec<Option<Score>>> {
        let fresh = Play::<G>::new(&puzzle.level::<G>()?)?;
        Ok(runs.iter().map(|run| replay::score(&fresh, run)).collect())
    }

    fn start(&self, app: &App, puzzle: &Puzzle, opening: Opening) -> Result<Started> {
        keeper::start::<G>(app, puzzle, opening)
    }
}

/// Tells a solver, which has no clock, when `time` has passed from now.
pub(crate) fn has_lasted(time: Duration) -> impl Fn() -> bool + Sync {
    let began = Instant::now();
    move || began.elapsed() > time
}
