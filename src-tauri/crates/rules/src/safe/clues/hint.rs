//! The next step of the reasoning, from what the player has heard and pencilled in.

use serde::Serialize;
use ts_rs::TS;

use super::{
    deduce::{Case, Fact},
    notes::SafeNote,
};

/// What to do next on a lock with clues. Wheels and clues count from 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum SafeHint {
    /// A wheel's number follows from what is known. None of the reasons can be spared.
    Deduce {
        /// Which wheel.
        wheel: usize,
        /// Its number.
        number: u8,
        /// The clues that it follows from.
        clues: Vec<usize>,
        /// The wheels whose notches it follows from.
        heard: Vec<usize>,
        /// The wheels whose pencilled numbers it follows from.
        known: Vec<usize>,
    },
    /// Nothing more follows until a wheel is drilled.
    Drill {
        /// The best one.
        wheel: usize,
    },
    /// A drilled wheel has notches that are yet to be heard.
    Listen {
        /// Which wheel.
        wheel: usize,
    },
    /// The holes went to wheels that cannot settle the combination.
    StartOver,
}

impl Case<'_> {
    /// There is none once every number is deduced and pencilled in.
    pub fn hint(self, notes: &[SafeNote]) -> Option<SafeHint> {
        let wheels_where =
            |holds: &dyn Fn(usize) -> bool| Vec::from_iter((0..notes.len()).filter(|&it| holds(it)));
        let drilled = wheels_where(&|wheel| notes[wheel].is_drilled);
        let heard = wheels_where(&|wheel| notes[wheel].is_drilled && notes[wheel].unheard == 0);
        let counts = self.counts(&heard);

        let (noted, due): (Vec<_>, Vec<_>) = wheels_where(&|wheel| counts[wheel] == 1)
            .into_iter()
            .partition(|&wheel| notes[wheel].pencil == Some(self.wheels[wheel].gate));
        let facts = [self.facts(&heard), noted.into_iter().map(Fact::Known).collect()].concat();
        let proofs = due.into_iter().map(|wheel| (wheel, self.reasons(wheel, &facts)));
        if let Some((wheel, reasons)) = proofs.min_by_key(|(_, reasons)| reasons.len()) {
            return Some(self.deduction(wheel, &reasons));
        }

        let open = wheels_where(&|wheel| counts[wheel] > 1);
        if open.is_empty() {
            return None;
        }
        if let Some(&wheel) = open.iter().find(|&&wheel| notes[wheel].unheard > 0) {
            return Some(SafeHint::Listen { wheel });
        }
        let settles = |wheel: usize| self.holes_to_add(&[&drilled[..], &[wheel]].concat()).is_some();
        let choices = open.into_iter().filter(|&wheel| !notes[wheel].is_drilled && settles(wheel));
        let least_known = choices.rev().max_by_key(|&wheel| counts[wheel]);
        Some(least_known.map_or(SafeHint::StartOver, |wheel| SafeHint::Drill { wheel }))
    }

    /// Those of `facts` that settle `wheel`. The earlier ones are the first to be dropped.
    fn reasons(self, wheel: usize, facts: &[Fact]) -> Vec<Fact> {
        facts.iter().fold(facts.to_vec(), |kept, dropped| {
            let fewer: Vec<_> = kept.iter().copied().filter(|fact| fact != dropped).collect();
            if self.options(&fewer)[wheel].is_power_of_two() { fewer } else { kept }
        })
    }

    fn deduction(self, wheel: usize, reasons: &[Fact]) -> SafeHint {
        let (mut clues, mut heard, mut known) = (Vec::new(), Vec::new(), Vec::new());
        for &reason in reasons {
            match reason {
                Fact::Clue(index) => clues.push(index),
                Fact::Heard(other) => heard.push(other),
                Fact::Known(other) => known.push(other),
            }
        }
        SafeHint::Deduce { wheel, number: self.wheels[wheel].gate, clues, heard, known }
    }
}
