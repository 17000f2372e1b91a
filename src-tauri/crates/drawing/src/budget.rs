//! What reading a drawing may cost, with all its layers and the drawings embedded in them.

use std::sync::atomic::{AtomicUsize, Ordering};

use caper_messages::{Failure, Message, Result, msg};

/// The things that are counted.
#[derive(Clone, Copy)]
pub(super) enum Charge {
    /// Bytes of markup that usvg holds a copy of.
    Copied,
    /// Bytes of markup that usvg walks through, whether it copies or shares them.
    Reached,
    /// Uses of gradients, clips and the like. usvg compares each with all those before it.
    Links,
    /// The lines and curves in shapes and letters.
    Segments,
    /// Steps in matching selectors and working out values.
    Style,
}

impl Charge {
    const ALL: [Self; 5] = [Self::Copied, Self::Reached, Self::Links, Self::Segments, Self::Style];

    fn check(self, spent: usize) -> Result<()> {
        let (most, unit, refusal): (usize, usize, fn(usize) -> Message) = match self {
            Self::Copied => (16, 1 << 20, |most| msg!("svg-expands", most)),
            Self::Reached => (128, 1 << 20, |most| msg!("svg-expands", most)),
            Self::Links => (20, 1000, |most| msg!("svg-too-many-links", most)),
            Self::Segments => (1, 1_000_000, |most| msg!("svg-too-many-segments", most)),
            Self::Style => (10, 1_000_000, |most| msg!("svg-too-much-style", most)),
        };
        if spent > most * unit { Err(Failure::too_large(refusal(most))) } else { Ok(()) }
    }
}

/// How much of each [`Charge`] has been spent. usvg's callbacks need it to be `Sync`.
#[derive(Default)]
pub struct Budget([AtomicUsize; Charge::ALL.len()]);

pub(crate) type Spent = [usize; Charge::ALL.len()];

impl Budget {
    pub(crate) fn spent(&self) -> Spent {
        self.0.each_ref().map(|spent| spent.load(Ordering::Relaxed))
    }

    pub(crate) fn set_spent(&self, amounts: Spent) {
        self.0.iter().zip(amounts).for_each(|(spent, amount)| spent.store(amount, Ordering::Relaxed));
    }

    pub(super) fn spend(&self, charge: Charge, amount: usize) -> Result<()> {
        let spent = &self.0[charge as usize];
        let total = spent.load(Ordering::Relaxed).saturating_add(amount);
        spent.store(total, Ordering::Relaxed);
        charge.check(total)
    }

    /// Reports a limit that was passed where no error could be returned.
    pub(super) fn check(&self) -> Result<()> {
        Charge::ALL.into_iter().try_for_each(|charge| self.spend(charge, 0))
    }
}
