//! What every game provides, so that clock, undo, replay, records and sharing are written once.

pub use caper_messages::Fault;
use caper_messages::msg;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use strum::{IntoStaticStr, VariantArray};
use ts_rs::TS;

use crate::{campaign::Chapter, jobs::Change, rng::Rng, run::Run};

/// Data that is sent to the page.
pub trait Shown: Serialize + TS + 'static {}
impl<T: Serialize + TS + 'static> Shown for T {}

/// Data that comes from the page or a file, and is stored.
pub trait Stored: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static {}
impl<T: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Stored for T {}

/// A position in a game, and how it moves on.
///
/// Whatever [`Rules::start`] accepts must never panic later, with any inputs.
pub trait Rules: Clone + Send + Sized + 'static {
    /// How time passes.
    const PACE: Pace;
    /// Whether undo and rewind are allowed. Games with secrets say no.
    const TAKE_BACKS: bool;
    /// Whether play goes on after a win, towards further stars.
    const PLAYS_ON_AFTER_WIN: bool = false;

    /// The whole puzzle, secrets included. It never reaches the page.
    ///
    /// A level is known by the digest of its JSON. A field that is added later must therefore be
    /// left out while it has its default, with `#[serde(default, skip_serializing_if = …)]`.
    type Level: Stored;
    /// One thing that the player does.
    type Input: Stored + TS;
    /// All that the page needs to draw this position afresh. Sent on opening and after a take-back.
    type Scene: Shown;
    /// The small part that changes. Sent with every step, so keep it far below 8 KiB.
    type View: Shown;
    /// Something that happened, for the page to animate or sound.
    type Event: Shown;
    /// A question about this position, such as a request for a hint.
    type Query: DeserializeOwned + TS + 'static;
    /// The reply to a [`Rules::Query`].
    type Answer: Shown;

    /// Validates `level` and returns its first position.
    fn start(level: &Self::Level) -> Result<Self, Fault>;

    /// Applies an input. A refused input changes nothing and is not recorded.
    fn apply(&mut self, input: &Self::Input, events: &mut Vec<Self::Event>) -> Result<(), Fault>;

    /// Moves on by one tick. Only [`Pace::RealTime`] games are asked to.
    fn tick(&mut self, _events: &mut Vec<Self::Event>) {}

    /// Whether this position is won or lost. Asked after every tick and input.
    fn status(&self) -> Status;

    /// The seconds on its clock, if it has one that counts down and is running.
    fn seconds_left(&self) -> Option<u32> {
        None
    }

    /// [`Rules::PLAYS_ON_AFTER_WIN`], for a game in which that depends on the level.
    fn plays_on_after_win(&self) -> bool {
        Self::PLAYS_ON_AFTER_WIN
    }

    /// See [`Rules::Scene`].
    fn scene(&self) -> Self::Scene;

    /// The events that turn a drawing of `other` into this position. They spare an undo a large scene.
    fn changes_from(&self, _other: &Self) -> Option<Vec<Self::Event>> {
        None
    }

    /// See [`Rules::View`].
    fn view(&self) -> Self::View;

    /// Answers a query. It runs on a copy, so a search here does not hold up play.
    fn ask(&self, query: &Self::Query, stop: Stop) -> Self::Answer;

    /// Whether `query` may take seconds, and so is worth sending to another worker.
    fn is_search(_query: &Self::Query) -> bool {
        false
    }

    /// How much the answer to `query` would give away. See [`crate::run::Play::note_query`].
    fn help(&self, _query: &Self::Query) -> Help {
        Help::None
    }

    /// Whether `answer` has no advice to give, and so costs nothing whatever was asked.
    fn is_blank(_answer: &Self::Answer) -> bool {
        false
    }

    /// Whether `input`, applied now, would be a wrong move, which undo does not wipe out.
    fn is_wrong(&self, _input: &Self::Input) -> bool {
        false
    }

    /// Whether a hint costs the second star, and a wrong move the third.
    fn has_stars_for_conduct(&self) -> bool {
        false
    }
}

/// How much a query gives away.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Help {
    /// Nothing that the player could not see.
    None,
    /// Where to look, or why.
    Nudge,
    /// A move.
    Move,
}

/// The variety that every game has.
pub const PLAIN: &str = "plain";

/// Where `variety` is among a game's `names`, or a refusal that lists them.
pub(crate) fn find_variety(names: &[&str], variety: &str) -> Result<usize, Fault> {
    let unknown = || msg!("game-unknown-variety", variety, names = names.join(", ")).into();
    names.iter().position(|name| name.eq_ignore_ascii_case(variety)).ok_or_else(unknown)
}

/// Rules with levels, a solver and a generator: a room that can be won.
pub trait Game: Rules {
    /// Which game this is.
    const ID: GameId;
    /// Stored with every run. Raise it with each addition to the rules. Old levels must play as they did.
    const RULES_VERSION: u32;
    /// Which way [`Score::measure`] ranks.
    const BETTER: Better;
    /// The names of its varieties, [`PLAIN`] first.
    const VARIETIES: &'static [&'static str] = &[PLAIN];

    /// Which of [`Game::VARIETIES`] `level` is.
    fn variety(_level: &Self::Level) -> &'static str {
        PLAIN
    }

    /// Whether `level` takes two people. No job has such a level, and no total or rank counts it.
    fn needs_two(_level: &Self::Level) -> bool {
        false
    }

    /// The hardest kind of step that `level` needs, if it is of a variety that is graded.
    fn grade(_level: &Self::Level) -> Option<Difficulty> {
        None
    }

    /// The version to store with a run of `level`: the earliest whose rules play it as these do.
    fn rules_version(_level: &Self::Level) -> u32 {
        Self::RULES_VERSION
    }

    /// The shipped levels, in playing order.
    fn campaign() -> &'static [Chapter<Self::Level>];

    /// A level that can be won. The same stream gives the same level on every device.
    fn generate(rng: &mut Rng, difficulty: Difficulty) -> Self::Level;

    /// Like [`Game::generate`], for one of [`Game::VARIETIES`]. Any other name is refused.
    fn generate_variety(rng: &mut Rng, difficulty: Difficulty, variety: &str) -> Result<Self::Level, Fault> {
        find_variety(Self::VARIETIES, variety).map(|_| Self::generate(rng, difficulty))
    }

    /// Searches for a winning run.
    fn solve(level: &Self::Level, stop: Stop) -> Result<Solved<Self::Input>, Fault>;

    /// The level as a stage of a job meets it. It must stay winnable when [`Edge::Behind`].
    fn with_edge(level: &Self::Level, edge: Edge) -> Self::Level;

    /// [`Game::with_edge`], for a game that searches for it. Once `stop` says true, the result is of no use.
    fn with_edge_until(level: &Self::Level, edge: Edge, _stop: Stop) -> Self::Level {
        Self::with_edge(level, edge)
    }

    /// The level after a hand-over or with a tool, or why that does not fit it. It must stay winnable.
    /// Once `stop` says true, the result is of no use.
    fn with_change(_level: &Self::Level, change: Change, _stop: Stop) -> Result<Self::Level, Fault> {
        Err(change.misfit())
    }
}

/// Polled by long searches, which give up once it says true. The caller owns the clock.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// [`Fault::new`], for programs that were written when a fault held only its sentence.
#[doc(hidden)]
#[allow(non_snake_case)]
pub fn Fault(sentence: String) -> Fault {
    Fault::new(sentence)
}

/// The games that can be won.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    TS,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum GameId {
    /// Forgery: blocks that cast given shadows.
    Shadow,
    /// A route past guards.
    Heist,
    /// A combination lock.
    Safe,
    /// A winding pocket.
    Pickpocket,
    /// Wires and clues.
    Bomb,
}

impl GameId {
    /// Every game.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name used in files, the database and the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl std::str::FromStr for GameId {
    type Err = Fault;

    fn from_str(name: &str) -> Result<Self, Fault> {
        let known = Self::ALL.into_iter().find(|game| game.name().eq_ignore_ascii_case(name));
        known.ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            Fault::new(msg!("game-unknown", name, names))
        })
    }
}

/// How time passes in a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// Only inputs change the position. Ticks just time the run, ten to a second.
    TurnBased,
    /// The position moves on by itself.
    RealTime {
        /// The fixed rate of [`Rules::tick`].
        ticks_per_second: u32,
    },
}

impl Pace {
    /// Ticks in a second of play.
    pub const fn ticks_per_second(self) -> u32 {
        match self {
            Self::TurnBased => 10,
            Self::RealTime { ticks_per_second } => ticks_per_second,
        }
    }

    /// The length of `ticks` in milliseconds.
    pub const fn millis(self, ticks: u32) -> u64 {
        ticks as u64 * 1000 / self.ticks_per_second() as u64
    }
}

/// Where a position stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
pub enum Status {
    /// Neither won nor lost.
    Playing,
    /// Won, with this score.
    Won(Score),
    /// Lost.
    Lost,
}

/// What a win is worth.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Score {
    /// The goals met. The first is the win itself.
    pub stars: Stars,
    /// The game's own figure for its records, such as blocks used.
    pub measure: u32,
}

/// Which of a level's three goals were met. A player collects them over several runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stars(pub [bool; 3]);

impl Stars {
    /// How many goals were met.
    pub fn count(self) -> u32 {
        self.bits().count_ones()
    }

    /// The goals met by either.
    pub fn union(self, other: Self) -> Self {
        Self::from_bits(self.bits() | other.bits())
    }

    /// One bit for each goal, the first goal lowest.
    pub fn bits(self) -> u8 {
        self.0.iter().rev().fold(0, |bits, &met| bits << 1 | u8::from(met))
    }

    /// The reverse of [`Stars::bits`].
    pub fn from_bits(bits: u8) -> Self {
        Self([1, 2, 4].map(|bit| bits & bit != 0))
    }
}

/// Which way a measure ranks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Better {
    /// The smallest is the record.
    Lower,
    /// The largest is the record.
    Higher,
}

/// From 1, the easiest, to 5.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
pub struct Difficulty(u8);

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The number from 1 to 5.
    pub fn get(self) -> u8 {
        self.0
    }

    /// This difficulty's entry in a table of five.
    pub fn pick<T: Copy>(self, table: [T; 5]) -> T {
        table[usize::from(self.0 - 1)]
    }
}

impl TryFrom<u8> for Difficulty {
    type Error = Fault;

    fn try_from(number: u8) -> Result<Self, Fault> {
        match number {
            1..=5 => Ok(Self(number)),
            _ => Err(Fault::new(msg!("game-no-such-difficulty", number))),
        }
    }
}

/// What the last stage of a job hands to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Edge {
    /// Sloppy work: this stage is harder.
    Behind,
    /// The level as it is.
    Even,
    /// Clean work: this stage is easier.
    Ahead,
}

/// A solver's verdict.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Solved<I> {
    /// This run wins.
    Run(Run<I>),
    /// No run wins.
    Impossible,
    /// The search was stopped, or grew too large, before it knew.
    GaveUp,
}
