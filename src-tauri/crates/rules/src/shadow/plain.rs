//! A plain level under way: a board, and the three stars of its many answers.

use std::sync::{Arc, OnceLock};

use super::{
    Answer, Design, Event, Input, Level, Material, Patch, Query, Scene, Shade, View,
    board::Board,
    game::at_once,
    hint,
    solver::{self, Effort, Solution},
};
use crate::{
    game::{Edge, Fault, Score, Solved, Stars, Status, Stop},
    rng::Rng,
};

/// The most blocks that a job's last stage leaves standing, as help or as rubble.
const MOST_STANDING: usize = 5;

#[derive(Clone)]
pub(super) struct Plain {
    board: Board,
    level: Arc<Level>,
    /// Found when first needed, and shared with the copies that undo and hints make.
    par: Arc<OnceLock<Option<Solution>>>,
}

impl Plain {
    /// The build as it stands.
    pub fn design(&self) -> Design {
        self.board.design()
    }

    /// The solution that sets the stars. Its search is counted in steps, so every device agrees.
    fn par(&self) -> Option<&Solution> {
        self.par.get_or_init(|| solver::fewest(&self.level, Effort::Quick)).as_ref()
    }

    pub fn start(level: &Level) -> Self {
        let shared = Arc::new(level.clone());
        let standing = level.standing.iter().map(|&cell| (cell, Material::Brick));
        let board = Board::new(level.size(), Some(shared.clone()), standing);
        Self { board, level: shared, par: Arc::default() }
    }

    pub fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Fault> {
        let rebuilt = self.board.edit(input, events)?;
        events.extend(rebuilt.then(|| Event::Rebuilt { scene: self.scene() }));
        Ok(())
    }

    pub fn status(&self) -> Status {
        let View { blocks, missing: 0, stray: 0, .. } = self.board.view() else { return Status::Playing };
        let goals = self.par().expect("a level that is matched has a solution").goals;
        let stars = Stars([true, blocks <= goals.fewest, blocks == goals.most]);
        Status::Won(Score { stars, measure: blocks })
    }

    pub fn scene(&self) -> Scene {
        let scene = self.board.scene();
        let Some(par) = self.par() else {
            let patch = |(wall, at)| Patch { wall, at, shade: Shade::Missing };
            return Scene { impossible: self.level.impossible().into_iter().map(patch).collect(), ..scene };
        };
        Scene { goals: Some(par.goals), ..scene }
    }

    pub fn changes_from(&self, other: &Self) -> Option<Vec<Event>> {
        self.board.changes_from(&other.board)
    }

    pub fn view(&self) -> View {
        self.board.view()
    }

    pub fn ask(&self, query: &Query, stop: Stop) -> Answer {
        let Some(par) = self.par() else { return Answer::Impossible };
        match *query {
            Query::Hint { aim } => hint::next_step(&self.level, &self.board, par, aim, stop),
            Query::Explain { .. } => Answer::Done,
            Query::Goals => solver::fewest(&self.level, Effort::Until(stop))
                .map_or(Answer::Impossible, |solution| Answer::Goals(solution.goals)),
        }
    }
}

pub(super) fn solve(level: &Level, stop: Stop) -> Solved<Input> {
    let Some(solution) = solver::fewest(level, Effort::Until(stop)) else {
        return Solved::Impossible;
    };
    let clear = (!level.standing.is_empty()).then_some(Input::Clear);
    let add = |cell| Input::Add { area: super::Area::cell(cell), material: Material::default() };
    let inputs = clear.into_iter().chain(solution.design.cells().map(add));
    Solved::Run(at_once(inputs))
}

/// Ahead, the lowest blocks of a best solution are in place. Behind, there is rubble to clear.
pub(super) fn with_edge(level: &Level, edge: Edge) -> Level {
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
