//! Solving as a person does, always by the easiest kind of step, and a search for when that stalls.

use std::mem;

use caper_messages::{Message, msg};

use super::{
    clues::Clues,
    counted, glass,
    grid::{Known, SpotSet},
    step::{Deed, Reason, Step},
    wire::Variety,
};
use crate::{
    game::{Difficulty, Fault},
    shadow::Design,
};

pub(in crate::shadow) const HARDEST: u8 = 5;
/// How many suppositions the search may make. It is a count, so that every device agrees.
const MOST_TRIALS: u32 = 1500;

/// All that the solver can say of a `counted` or `glass` level.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Study {
    /// Whether it has exactly one answer. `None` if the search gave up before it knew.
    pub unique: Option<bool>,
    /// The hardest kind of step that a win needs. `None` if steps alone do not solve it.
    pub grade: Option<Difficulty>,
    /// The steps in order, as far as they go. Those after the win show that no other answer exists.
    pub proof: Vec<Step>,
    /// Its one answer without the figure's colours, or why it cannot be played.
    pub answer: Result<Design, Fault>,
}

/// Why a level has no single answer.
enum Flaw {
    Contradiction(Message),
    TwoAnswers(Message),
    TooHard,
}

impl From<Flaw> for Fault {
    fn from(flaw: Flaw) -> Self {
        match flaw {
            Flaw::Contradiction(why) | Flaw::TwoAnswers(why) => why.into(),
            Flaw::TooHard => msg!("deduce-too-hard").into(),
        }
    }
}

impl Clues {
    /// Every step of the easiest grade that has any, up to `hardest`.
    pub(super) fn easiest_steps(&self, known: &Known, hardest: u8) -> Vec<Step> {
        let mut steps = Vec::from_iter(self.zeros(known));
        for grade in 1..=hardest {
            if steps.is_empty() {
                self.steps(known, grade, &SpotSet::ALL, &mut steps);
            }
        }
        steps
    }

    /// The step that comes before all others.
    fn zeros(&self, known: &Known) -> Option<Step> {
        (self.variety == Variety::Counted).then(|| counted::zeros(self, known))?
    }

    fn steps(&self, known: &Known, grade: u8, fresh: &SpotSet, steps: &mut Vec<Step>) {
        let list = if self.variety == Variety::Glass { glass::steps } else { counted::steps };
        list(self, known, grade, fresh, steps);
    }

    /// Of the easiest steps, the one that settles most.
    pub(super) fn next_step(&self, known: &Known) -> Option<Step> {
        self.easiest_steps(known, HARDEST).into_iter().rev().max_by_key(|step| step.r#move.cells.count())
    }

    /// Takes every step up to `hardest`, and returns the grade of the hardest that was needed to win.
    /// The win comes with the last block that is chiselled or placed, and marks after it do not count.
    ///
    /// Knowing more never takes a conclusion away, so steps can be taken many at a time, and the
    /// grade is the same in whichever order a player takes them.
    pub(super) fn deduce(&self, known: &mut Known, hardest: u8) -> u8 {
        self.deduce_by(known, hardest, |_| true)
    }

    /// [`Clues::deduce`] for someone who knows only some kinds of step.
    pub(super) fn deduce_by(&self, known: &mut Known, hardest: u8, knows: impl Fn(Reason) -> bool) -> u8 {
        self.zeros(known).inspect(|step| step.apply(known));
        // For each grade, the rays that have changed since its steps were last tried.
        let mut fresh = [SpotSet::ALL; HARDEST as usize];
        let (mut grade, mut so_far, mut needed, mut steps) = (1, 1, 1, Vec::new());
        while grade <= hardest {
            self.steps(known, grade, &mem::take(&mut fresh[usize::from(grade) - 1]), &mut steps);
            steps.retain(|step| knows(step.reason));
            if steps.is_empty() {
                grade += 1;
                continue;
            }
            so_far = so_far.max(mem::replace(&mut grade, 1));
            for step in steps.drain(..) {
                if matches!(step.r#move.deed, Deed::Chisel | Deed::Place { .. }) {
                    needed = so_far;
                }
                step.apply(known);
                step.r#move
                    .cells
                    .cells()
                    .for_each(|cell| fresh.iter_mut().for_each(|spots| spots.cast(cell)));
            }
        }
        needed
    }

    /// The grade, if steps up to `hardest` solve a level that is known to have an answer.
    pub(in crate::shadow) fn grade(&self, hardest: u8) -> Option<u8> {
        let mut known = self.start();
        let grade = self.deduce(&mut known, hardest);
        known.open().next().is_none().then_some(grade)
    }

    /// The one answer, or why there is none.
    pub(in crate::shadow) fn answer(&self) -> Result<Known, Fault> {
        Ok(self.solve()?)
    }

    pub(in crate::shadow) fn study(&self) -> Study {
        let (proof, _) = self.prove();
        let answer = self.solve();
        let unique = match answer {
            Err(Flaw::TooHard) => None,
            _ => Some(answer.is_ok()),
        };
        let grade = answer.as_ref().ok().and_then(|_| self.grade(HARDEST)?.try_into().ok());
        Study { unique, grade, proof, answer: answer.map(|known| self.design(&known)).map_err(Fault::from) }
    }

    /// Takes steps one at a time until there are none, or until a clue cannot be met.
    fn prove(&self) -> (Vec<Step>, Option<Message>) {
        let (mut known, mut proof) = (self.start(), Vec::new());
        loop {
            let broken = self.broken(&known);
            let Some(step) = self.next_step(&known).filter(|_| broken.is_none()) else {
                return (proof, broken);
            };
            step.apply(&mut known);
            proof.push(step);
        }
    }

    /// What `known` can no longer meet. When every cell is decided, this is the whole test of an answer.
    fn broken(&self, known: &Known) -> Option<Message> {
        let is_glass = self.variety == Variety::Glass;
        let can_meet = |ray| match is_glass {
            true => glass::can_meet(ray, known),
            false => counted::Row::of(ray, known).can_meet(ray.clue),
        };
        if let Some(ray) = self.rays.iter().find(|&ray| !can_meet(ray)) {
            return Some(msg!("deduce-clue-contradicted", clue = self.locate(ray)));
        }
        let colour = is_glass.then(|| glass::misfit(self, known))??;
        Some(msg!("deduce-stock-contradicted", colour = colour.name(), count = self.stock[colour as usize]))
    }

    fn solve(&self) -> Result<Known, Flaw> {
        let (mut trials, mut answers) = (vec![self.start()], Vec::new());
        let mut first_tried = None;
        for _ in 0..MOST_TRIALS {
            let Some(mut known) = trials.pop() else { break };
            self.deduce(&mut known, HARDEST);
            if known.cells_where(|options| options == 0).next().is_some() || self.broken(&known).is_some() {
                continue;
            }
            let Some(cell) = known.open().next() else {
                if let Some(other) = answers.pop() {
                    return Err(self.two_answers(&known, &other));
                }
                answers.push(known);
                continue;
            };
            first_tried.get_or_insert(cell);
            let lowest = 1 << known[cell].trailing_zeros();
            for options in [known[cell] & !lowest, lowest] {
                known[cell] = options;
                trials.push(known.clone());
            }
        }
        if !trials.is_empty() {
            return Err(Flaw::TooHard);
        }
        answers.pop().ok_or_else(|| {
            let [x, y, z] = first_tried.unwrap_or_default();
            Flaw::Contradiction(self.prove().1.unwrap_or_else(|| msg!("deduce-no-answer", x, y, z)))
        })
    }

    fn two_answers(&self, one: &Known, other: &Known) -> Flaw {
        let differing = Vec::from_iter(self.size.cells().filter(|&cell| one[cell] != other[cell]));
        let [x, y, z] = differing[0];
        Flaw::TwoAnswers(msg!("deduce-two-answers", count = differing.len(), x, y, z))
    }
}
