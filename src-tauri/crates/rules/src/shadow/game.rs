//! The game, which hands each level to the rules of its variety.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::{
    Answer, Depth, Design, Event, Input, Level, Query, Scene, Variety, View,
    deduce::{endless, make, position::Position, solver::HARDEST},
    generate,
    plain::{self, Plain},
    text,
};
use crate::{
    campaign::{self, Chapter},
    game::{Better, Difficulty, Edge, Fault, Game, GameId, Help, Pace, Rules, Solved, Status, Stop},
    rng::Rng,
    run::{Run, Timed},
};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/shadow");

/// A shadow puzzle under way.
#[derive(Clone)]
pub struct Shadow(Kind);

#[derive(Clone)]
enum Kind {
    Plain(Plain),
    Clued(Box<Position>),
}

impl Shadow {
    /// The build as it stands.
    pub fn design(&self) -> Design {
        match &self.0 {
            Kind::Plain(plain) => plain.design(),
            Kind::Clued(clued) => clued.design(),
        }
    }
}

impl Rules for Shadow {
    const PACE: Pace = Pace::TurnBased;
    const TAKE_BACKS: bool = true;
    const PLAYS_ON_AFTER_WIN: bool = true;

    type Level = Level;
    type Input = Input;
    type Scene = Scene;
    type View = View;
    type Event = Event;
    type Query = Query;
    type Answer = Answer;

    /// A `counted` or `glass` level is solved here, and refused unless it has exactly one answer.
    fn start(level: &Level) -> Result<Self, Fault> {
        Ok(Self(match &level.clues {
            None => Kind::Plain(Plain::start(level)),
            Some(clues) => Kind::Clued(Box::new(Position::start(clues.clone(), &level.standing)?)),
        }))
    }

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Fault> {
        match &mut self.0 {
            Kind::Plain(plain) => plain.apply(input, events),
            Kind::Clued(clued) => clued.apply(input, events),
        }
    }

    fn status(&self) -> Status {
        match &self.0 {
            Kind::Plain(plain) => plain.status(),
            Kind::Clued(clued) => clued.status(),
        }
    }

    fn plays_on_after_win(&self) -> bool {
        matches!(self.0, Kind::Plain(_))
    }

    fn scene(&self) -> Scene {
        match &self.0 {
            Kind::Plain(plain) => plain.scene(),
            Kind::Clued(clued) => clued.scene(),
        }
    }

    fn changes_from(&self, other: &Self) -> Option<Vec<Event>> {
        match (&self.0, &other.0) {
            (Kind::Plain(plain), Kind::Plain(other)) => plain.changes_from(other),
            (Kind::Clued(clued), Kind::Clued(other)) => clued.changes_from(other),
            _ => None,
        }
    }

    fn view(&self) -> View {
        match &self.0 {
            Kind::Plain(plain) => plain.view(),
            Kind::Clued(clued) => clued.view(),
        }
    }

    fn ask(&self, query: &Query, stop: Stop) -> Answer {
        match (&self.0, *query) {
            (Kind::Plain(plain), _) => plain.ask(query, stop),
            (Kind::Clued(clued), Query::Explain { depth }) => {
                clued.hint(depth).map_or(Answer::Done, Answer::Explained)
            }
            (Kind::Clued(_), _) => Answer::Done,
        }
    }

    fn is_search(query: &Query) -> bool {
        matches!(query, Query::Hint { .. } | Query::Goals)
    }

    fn help(&self, query: &Query) -> Help {
        match (&self.0, query) {
            (Kind::Plain(_), Query::Hint { .. })
            | (Kind::Clued(_), Query::Explain { depth: Depth::Move }) => Help::Move,
            (Kind::Clued(_), Query::Explain { .. }) => Help::Nudge,
            _ => Help::None,
        }
    }

    fn is_blank(answer: &Answer) -> bool {
        matches!(answer, Answer::Done | Answer::Impossible)
    }

    fn is_wrong(&self, input: &Input) -> bool {
        matches!(&self.0, Kind::Clued(clued) if clued.is_wrong(input))
    }

    fn has_stars_for_conduct(&self) -> bool {
        matches!(self.0, Kind::Clued(_))
    }
}

impl Game for Shadow {
    const ID: GameId = GameId::Shadow;
    const RULES_VERSION: u32 = 2;
    const BETTER: Better = Better::Lower;
    const VARIETIES: &'static [&'static str] = &Variety::NAMES;

    fn variety(level: &Level) -> &'static str {
        level.variety().name()
    }

    fn grade(level: &Level) -> Option<Difficulty> {
        level.clues.as_ref()?.grade(HARDEST)?.try_into().ok()
    }

    fn rules_version(level: &Level) -> u32 {
        if level.variety() == Variety::Plain { 1 } else { 2 }
    }

    fn campaign() -> &'static [Chapter<Level>] {
        static CHAPTERS: LazyLock<Vec<Chapter<Level>>> =
            LazyLock::new(|| campaign::load(&LEVELS, text::read_level));
        &CHAPTERS
    }

    fn generate(rng: &mut Rng, difficulty: Difficulty) -> Level {
        generate::level(rng, difficulty)
    }

    fn generate_variety(rng: &mut Rng, difficulty: Difficulty, variety: &str) -> Result<Level, Fault> {
        Ok(endless::level(rng, difficulty, variety.parse()?))
    }

    /// For a `counted` or `glass` level the run is a scripted player's, with one input for each gesture.
    fn solve(level: &Level, stop: Stop) -> Result<Solved<Input>, Fault> {
        Ok(match Self::start(level)?.0 {
            Kind::Plain(_) => plain::solve(level, stop),
            Kind::Clued(clued) => Solved::Run(at_once(clued.gestures())),
        })
    }

    fn with_edge(level: &Level, edge: Edge) -> Level {
        match &level.clues {
            None => plain::with_edge(level, edge),
            Some(clues) => make::with_edge(clues, edge).unwrap_or_else(|| level.clone()),
        }
    }
}

/// A run of `inputs` that takes no time.
pub(super) fn at_once(inputs: impl IntoIterator<Item = Input>) -> Run<Input> {
    Run::new(inputs.into_iter().map(|input| Timed { tick: 0, input }).collect(), 0)
}
