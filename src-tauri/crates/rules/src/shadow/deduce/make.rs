//! Turning a figure into a level that has one answer and needs no guess.

use caper_messages::msg;

use super::{
    clues::{Clues, LONGEST_NAME},
    grid::{EMPTY, Known, MAX_CLUED_SIDE},
    rework,
    solver::HARDEST,
    wire::{Clue, Figure, Tint, Variety},
};
use crate::{
    game::{Difficulty, Edge, Fault, Stop},
    rng::Rng,
    shadow::{Design, Level, Size, Wall},
};

/// The most counts that sloppy work in a job hides, or panes that it leaves lying about.
const MOST_SETBACKS: usize = 8;
const MOST_TRADES: usize = 200;

/// Told how far the work has come, in percent.
pub type Progress<'a> = &'a dyn Fn(u8);

/// Makes a `counted` or `glass` level whose one answer is `figure`, cropped and shrunk to fit.
///
/// Cells are given away until steps up to `grade`, or any steps, solve it, and none of them can be
/// dropped. Given a `grade`, counts are then hidden until it is reached, if it can be. The same figure
/// always gives the same level. Returns `None` if it was stopped.
pub fn make_level(
    variety: Variety,
    figure: Figure,
    grade: Option<Difficulty>,
    stop: Stop,
    progress: Progress,
) -> Result<Option<Level>, Fault> {
    if variety == Variety::Plain {
        return Ok(Some(Level::cast_by(&figure.design, true)));
    }
    if figure.design.count() == 0 {
        return Err(msg!("deduce-no-blocks").into());
    }
    let name = String::from_iter(figure.name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME));
    let design = framed(&figure.design, variety)?;
    let figure = Figure { name: name.trim().into(), story: figure.story.trim().into(), design };
    let mut clues = Clues::cast_by(variety, figure.clone())?;
    clues.check()?;
    let answer = clues.read(&figure.design)?;
    let mut maker = Maker { clues: &mut clues, answer: &answer, rng: Rng::new(0), stop, progress };
    let is_made = maker.make(grade.map(Difficulty::get)).is_some();
    is_made.then(|| Level::with_clues(clues, Vec::new())).transpose()
}

/// `design` in a grid that is small enough, and that leaves something to chisel.
fn framed(design: &Design, variety: Variety) -> Result<Design, Fault> {
    let fitted = design.cropped().fitted(MAX_CLUED_SIDE);
    if variety == Variety::Glass || fitted.count() < fitted.size().volume() {
        return Ok(fitted);
    }
    let is_full = fitted.size().sides() == [MAX_CLUED_SIDE; 3];
    let solid = if is_full { fitted.fitted(MAX_CLUED_SIDE - 1) } else { fitted };
    solid.resized(Size::clamped(solid.size().sides().map(|side| (side + 1).min(MAX_CLUED_SIDE))))
}

/// Each of its methods returns `None` if it was stopped.
pub(super) struct Maker<'a> {
    pub clues: &'a mut Clues,
    pub answer: &'a Known,
    pub rng: Rng,
    pub stop: Stop<'a>,
    pub progress: Progress<'a>,
}

impl Maker<'_> {
    pub fn make(&mut self, grade: Option<u8>) -> Option<()> {
        let hardest = grade.unwrap_or(HARDEST);
        self.give(hardest)?;
        self.take_back(hardest)?;
        if let Some(grade) = grade {
            // Hidden counts are the subject of the last two grades, so those get a good share of them.
            let shaded = self.clues.rays.iter().filter(|ray| !ray.is_lit()).count();
            let least = shaded * usize::from(grade.saturating_sub(3)) / 6;
            self.hide(grade, |reached, hidden| reached >= grade && hidden >= least)?;
            if self.clues.variety == Variety::Counted && self.clues.grade(grade) < Some(grade) {
                self.trade(grade)?;
            }
        }
        (self.progress)(100);
        Some(())
    }

    /// Reports `done` of `all` within a quarter of the work.
    fn report(&self, quarter: usize, done: usize, all: usize) -> Option<()> {
        (self.progress)((25 * quarter + 25 * done / all.max(1)) as u8);
        (!(self.stop)()).then_some(())
    }

    /// Gives a cell away whenever the steps stall. Blocks tell more than gaps do.
    fn give(&mut self, hardest: u8) -> Option<()> {
        let (mut known, volume) = (self.clues.start(), self.clues.size.volume());
        loop {
            self.clues.deduce(&mut known, hardest);
            let mut open = Vec::from_iter(known.open());
            self.report(0, volume - open.len(), volume)?;
            self.rng.shuffle(&mut open);
            let Some(&cell) = open.iter().min_by_key(|&&cell| self.answer[cell] == EMPTY) else {
                return Some(());
            };
            known[cell] = self.answer[cell];
            self.clues.given.push(self.clues.give(self.answer, cell));
        }
    }

    /// Drops each given cell that the others make needless.
    fn take_back(&mut self, hardest: u8) -> Option<()> {
        let count = self.clues.given.len();
        for index in (0..count).rev() {
            self.report(1, count - index, count)?;
            let given = self.clues.given.remove(index);
            if self.clues.grade(hardest).is_none() {
                self.clues.given.push(given);
            }
        }
        self.clues.given.sort_by_key(|given| given.cell);
        Some(())
    }

    /// Trades hidden counts for others, for a level that hiding alone has left short of `grade`. A trade
    /// stands if the level can still be solved, and the easier steps get no further than before.
    fn trade(&mut self, grade: u8) -> Option<()> {
        let mut stalled = 0;
        for done in 0..MOST_TRADES {
            self.report(3, done, MOST_TRADES)?;
            let before = self.clues.rays.clone();
            rework::trade_counts(&mut self.rng, self.clues, self.answer);
            let mut known = self.clues.start();
            self.clues.deduce(&mut known, grade - 1);
            let open = Vec::from_iter(known.open());
            if open.len() >= stalled {
                self.clues.deduce(&mut known, grade);
            }
            if open.len() < stalled || known.open().next().is_some() {
                self.clues.rays = before;
            } else if open.iter().any(|&cell| self.answer[cell] == EMPTY) {
                break;
            } else {
                stalled = open.len();
            }
        }
        Some(())
    }

    /// Hides counts while steps up to `hardest` still solve the level, until the grade and the number
    /// that are hidden are enough.
    fn hide(&mut self, hardest: u8, is_enough: impl Fn(u8, usize) -> bool) -> Option<()> {
        let is_count =
            |&index: &usize| matches!(self.clues.rays[index].clue, Clue::Count { blocks: 1.., .. });
        let mut order = Vec::from_iter((0..self.clues.rays.len()).filter(is_count));
        self.rng.shuffle(&mut order);
        // Totals across a layer need a wall that keeps its counts, so one wall's go last.
        order.sort_by_key(|&index| hardest == HARDEST && self.clues.rays[index].wall == Wall::Right);
        let (mut grade, mut hidden) = (self.clues.grade(hardest).unwrap_or(hardest), 0);
        for (done, &index) in order.iter().enumerate() {
            if is_enough(grade, hidden) {
                break;
            }
            self.report(2, done, order.len())?;
            let count = std::mem::replace(&mut self.clues.rays[index].clue, Clue::Shadow);
            match self.clues.grade(hardest) {
                Some(harder) => (grade, hidden) = (harder, hidden + 1),
                None => self.clues.rays[index].clue = count,
            }
        }
        Some(())
    }
}

/// Ahead, the lowest quarter of the blocks is given. Behind, counts are hidden or stray glass lies about.
pub(in crate::shadow) fn with_edge(clues: &Clues, edge: Edge) -> Option<Level> {
    let (mut clues, answer, mut rubble) = (clues.clone(), clues.answer().ok()?, Vec::new());
    let (start, mut rng) = (clues.start(), Rng::new(0));
    match edge {
        Edge::Even => return None,
        Edge::Ahead => {
            let blocks = Vec::from_iter(start.open().filter(|&cell| answer[cell] != EMPTY));
            let given =
                Vec::from_iter(blocks[..blocks.len() / 4].iter().map(|&cell| clues.give(&answer, cell)));
            clues.given.extend(given);
        }
        Edge::Behind if clues.variety == Variety::Glass => {
            // Only where the walls show that it does not belong.
            let mut seen = start.clone();
            clues.easiest_steps(&start, 1).iter().for_each(|step| step.apply(&mut seen));
            rubble.extend(start.open().filter(|&cell| seen[cell] & Tint::Red.bit() == 0));
            rng.shuffle(&mut rubble);
            rubble.truncate(MOST_SETBACKS / 2);
        }
        Edge::Behind => {
            let hardest = HARDEST.min(clues.grade(HARDEST)? + 1);
            let mut maker =
                Maker { clues: &mut clues, answer: &answer, rng, stop: &|| false, progress: &|_| {} };
            maker.hide(hardest, |_, hidden| hidden >= MOST_SETBACKS)?;
        }
    }
    Level::with_clues(clues, rubble).ok()
}
