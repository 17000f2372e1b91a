//! The game: a board, a level and its three stars.

use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::{
    Answer, Design, Event, Input, Level, Material, Patch, Query, Scene, Shade, View,
    board::Board,
    generate, hint,
    solver::{self, Effort, Solution},
    text,
};
use crate::{
    campaign::{self, Chapter},
    game::{Better, Difficulty, Edge, Fault, Game, GameId, Pace, Rules, Score, Solved, Stars, Status, Stop},
    rng::Rng,
    run::{Run, Timed},
};

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../../levels/shadow");

/// The most blocks that a job's last stage leaves standing, as help or as rubble.
const MOST_STANDING: usize = 5;

/// A shadow puzzle under way.
#[derive(Clone)]
pub struct Shadow {
    board: Board,
    level: Arc<Level>,
    /// Found when first needed, and shared with the copies that undo and hints make.
    par: Arc<OnceLock<Option<Solution>>>,
}

impl Shadow {
    /// The build as it stands.
    pub fn design(&self) -> Design {
        self.board.design()
    }

    /// The solution that sets the stars. Its search is counted in steps, so every device agrees.
    fn par(&self) -> Option<&Solution> {
        self.par.get_or_init(|| solver::fewest(&self.level, Effort::Quick)).as_ref()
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

    fn start(level: &Level) -> Result<Self, Fault> {
        let shared = Arc::new(level.clone());
        let standing = level.standing.iter().map(|&cell| (cell, Material::Brick));
        let board = Board::new(level.size(), Some(shared.clone()), standing);
        Ok(Self { board, level: shared, par: Arc::default() })
    }

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Fault> {
        let rebuilt = self.board.edit(input, events)?;
        events.extend(rebuilt.then(|| Event::Rebuilt { scene: self.scene() }));
        Ok(())
    }

    fn status(&self) -> Status {
        let View { blocks, missing: 0, stray: 0 } = self.board.view() else { return Status::Playing };
        let goals = self.par().expect("a level that is matched has a solution").goals;
        let stars = Stars([true, blocks <= goals.fewest, blocks == goals.most]);
        Status::Won(Score { stars, measure: blocks })
    }

    fn scene(&self) -> Scene {
        let scene = self.board.scene();
        let Some(par) = self.par() else {
            let patch = |(wall, at)| Patch { wall, at, shade: Shade::Missing };
            return Scene { impossible: self.level.impossible().into_iter().map(patch).collect(), ..scene };
        };
        Scene { goals: Some(par.goals), ..scene }
    }

    fn changes_from(&self, other: &Self) -> Option<Vec<Event>> {
        self.board.changes_from(&other.board)
    }

    fn view(&self) -> View {
        self.board.view()
    }

    fn ask(&self, query: &Query, stop: Stop) -> Answer {
        let Some(par) = self.par() else { return Answer::Impossible };
        match *query {
            Query::Hint { aim } => hint::next_step(&self.level, &self.board, par, aim, stop),
            Query::Goals => solver::fewest(&self.level, Effort::Until(stop))
                .map_or(Answer::Impossible, |solution| Answer::Goals(solution.goals)),
        }
    }
}

impl Game for Shadow {
    const ID: GameId = GameId::Shadow;
    const RULES_VERSION: u32 = 1;
    const BETTER: Better = Better::Lower;

    fn campaign() -> &'static [Chapter<Level>] {
        static CHAPTERS: LazyLock<Vec<Chapter<Level>>> =
            LazyLock::new(|| campaign::load(&LEVELS, text::read_level));
        &CHAPTERS
    }

    fn generate(rng: &mut Rng, difficulty: Difficulty) -> Level {
        generate::level(rng, difficulty)
    }

    fn solve(level: &Level, stop: Stop) -> Result<Solved<Input>, Fault> {
        let Some(solution) = solver::fewest(level, Effort::Until(stop)) else {
            return Ok(Solved::Impossible);
        };
        let clear = (!level.standing.is_empty()).then_some(Input::Clear);
        let add = |cell| Input::Add { area: super::Area::cell(cell), material: Material::default() };
        let inputs = clear.into_iter().chain(solution.design.cells().map(add));
        Ok(Solved::Run(Run { inputs: inputs.map(|input| Timed { tick: 0, input }).collect(), ticks: 0 }))
    }

    /// Ahead, the lowest blocks of a best solution are in place. Behind, there is rubble to clear.
    fn with_edge(level: &Level, edge: Edge) -> Level {
        let Some(par) = solver::fewest(level, Effort::Quick) else { return level.clone() };
        let count = (par.design.count() / 3).min(MOST_STANDING);
        let standing = match edge {
            Edge::Even => return level.clone(),
            Edge::Ahead => par.design.cells().take(count).collect(),
            Edge::Behind => {
                let mut rubble = Vec::from_iter(level.size().cells().filter(|&cell| !level.allows(cell)));
                Rng::new(par.goals.most.into()).shuffle(&mut rubble);
                rubble.sort_by_key(|&[_, y, _]| y);
                rubble.truncate(count.max(1));
                rubble
            }
        };
        Level { standing, ..level.clone() }
    }
}
