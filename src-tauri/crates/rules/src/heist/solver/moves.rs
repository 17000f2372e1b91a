//! A position as a search holds it, and the safe moves from it.

use super::futures::{Futures, Moment};
use crate::heist::{Cell, Heist, crew::Crew, museum::Museum, security::Stir, thief::Thief};

/// A crew's fields are spread out here, which saves a quarter of its size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Position {
    pub bag: u64,
    pub at: Cell,
    pub waiting: Option<Cell>,
    pub moment: Moment,
    pub coins: u8,
    /// He has resolved to throw, but not yet chosen where. No time passes.
    pub is_aiming: bool,
}

impl Position {
    pub fn of(heist: &Heist, futures: &mut Futures) -> Self {
        let Crew { thief: Thief { at, bag }, waiting } = heist.crew;
        let moment = futures.number(heist.security.clone());
        Self { bag, at, waiting, moment, coins: heist.coins, is_aiming: false }
    }

    pub fn crew(self) -> Crew {
        Crew { thief: Thief { at: self.at, bag: self.bag }, waiting: self.waiting }
    }

    fn with(self, Crew { thief: Thief { at, bag }, waiting }: Crew) -> Self {
        Self { at, bag, waiting, ..self }
    }

    pub fn is_won(self, museum: &Museum, wanted: u64) -> bool {
        self.crew().is_out(museum) && self.crew().thief.has(wanted)
    }

    /// The thief's own cell, for a wait, and those beside it.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        [self.at].into_iter().chain(self.at.neighbours())
    }

    /// After a step or a wait that ends on `cell`.
    pub fn stepped(self, museum: &Museum, futures: &mut Futures, cell: Cell) -> Option<Self> {
        let crew = self.crew().moved(museum, futures.get(self.moment), cell)?;
        let next = self.survived(museum, futures, crew, None)?;
        Some(next.with(crew.relieved(museum).unwrap_or(crew)))
    }

    /// After a throw that somebody hears. One that nobody hears is only a wait.
    pub fn thrown(self, museum: &Museum, futures: &mut Futures, target: Cell) -> Option<Self> {
        futures.get(self.moment).hearer(museum, target)?;
        let next = self.survived(museum, futures, self.crew(), Some(target))?;
        Some(Self { coins: self.coins - 1, is_aiming: false, ..next })
    }

    pub fn swapped(self, museum: &Museum) -> Option<Self> {
        self.crew().swapped(museum).map(|crew| self.with(crew))
    }

    /// At the next moment, unless somebody is caught as the crew becomes `crew`.
    fn survived(
        self,
        museum: &Museum,
        futures: &mut Futures,
        crew: Crew,
        noise: Option<Cell>,
    ) -> Option<Self> {
        let moment = futures.next(self.moment, Stir::of(museum, self.crew(), crew, noise));
        let capture = futures.get(moment).capture(museum, futures.get(self.moment), self.at, crew);
        capture.is_none().then_some(Self { moment, ..self })
    }
}
