//! What reading a drawing may cost, with all its layers and the drawings embedded in them.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::SvgError;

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

    fn check(self, spent: usize) -> Result<(), SvgError> {
        let (limit, unit, refusal): (usize, usize, fn(usize) -> SvgError) = match self {
            Self::Copied => (16, 1 << 20, SvgError::Expands),
            Self::Reached => (128, 1 << 20, SvgError::Expands),
            Self::Links => (20, 1000, SvgError::TooManyLinks),
            Self::Segments => (1, 1_000_000, SvgError::TooManySegments),
            Self::Style => (10, 1_000_000, SvgError::TooMuchStyle),
        };
        if spent > limit * unit { Err(refusal(limit)) } else { Ok(()) }
    }
}

/// How much of each [`Charge`] has been spent. usvg's callbacks need it to be `Sync`.
#[derive(Default)]
pub struct Budget([AtomicUsize; Charge::ALL.len()]);

impl Budget {
    pub(super) fn spend(&self, charge: Charge, amount: usize) -> Result<(), SvgError> {
        let spent = &self.0[charge as usize];
        let total = spent.load(Ordering::Relaxed).saturating_add(amount);
        spent.store(total, Ordering::Relaxed);
        charge.check(total)
    }

    /// Reports a limit that was passed where no error could be returned.
    pub(super) fn check(&self) -> Result<(), SvgError> {
        Charge::ALL.into_iter().try_for_each(|charge| self.spend(charge, 0))
    }
}
