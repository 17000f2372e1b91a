//! Keeps a room's clues in step with the combination.

use std::{mem::discriminant, slice};

use crate::safe::{SafeClue, SafeRoom, clues::MOST_CLUES};

/// The true clues about `wheel` that `room` lacks, if it has space for one.
pub fn offers(room: &SafeRoom, gates: &[u8], wheel: usize) -> Vec<SafeClue> {
    let is_about =
        |clue: &SafeClue| matches!(clue, SafeClue::Prints { .. }) || clue.wheels().contains(&wheel);
    let is_new = |clue: &SafeClue| !room.clues.iter().any(|other| other.is_like(clue));
    let has_space = room.clues.len() < MOST_CLUES;
    true_clues(gates).into_iter().filter(|clue| has_space && is_about(clue) && is_new(clue)).collect()
}

/// Corrects each false clue. One that cannot be true, such as a calendar for 50, is left for the verdict.
pub fn retell(room: &mut SafeRoom, gates: &[u8]) {
    for clue in room.clues.iter_mut().filter(|clue| clue.check(gates).is_err()) {
        if let Some(corrected) = true_clues(gates).into_iter().find(|other| other.is_like(clue)) {
            *clue = corrected;
        }
    }
}

/// Drops the clues about a wheel that is gone, and renumbers the rest. There are `left` wheels now.
pub fn forget_wheel(room: &mut SafeRoom, gone: usize, left: usize) {
    room.clues.retain(|clue| !clue.wheels().contains(&gone));
    for wheel in room.clues.iter_mut().flat_map(SafeClue::wheels_mut) {
        *wheel -= usize::from(*wheel > gone);
    }
    room.holes = room.holes.min(left.saturating_sub(1) as u8);
}

fn true_clues(gates: &[u8]) -> Vec<SafeClue> {
    let mut clues = Vec::new();
    for (wheel, &gate) in gates.iter().enumerate() {
        clues.extend([
            SafeClue::Calendar { wheel, day: gate },
            SafeClue::Note { wheel, digit: gate / 10, is_first: true },
            SafeClue::Note { wheel, digit: gate % 10, is_first: false },
        ]);
    }
    for (one, other) in (0..gates.len()).flat_map(|other| (0..other).map(move |one| (one, other))) {
        let higher_first = if gates[one] > gates[other] { [one, other] } else { [other, one] };
        clues.extend([
            SafeClue::Ledger { wheels: [one, other], total: gates[one] + gates[other] },
            SafeClue::Telegram { wheels: higher_first, gap: gates[one].abs_diff(gates[other]) },
            SafeClue::Mirror { wheels: [one, other] },
            SafeClue::Scales { wheels: higher_first },
        ]);
    }
    let mut numbers = gates.to_vec();
    numbers.sort_unstable();
    clues.push(SafeClue::Prints { numbers });
    clues.retain(|clue| clue.check(gates).is_ok());
    clues
}

impl SafeClue {
    fn wheels(&self) -> Vec<usize> {
        let mut wheels = self.clone().wheels_mut().to_vec();
        wheels.sort_unstable();
        wheels
    }

    fn wheels_mut(&mut self) -> &mut [usize] {
        match self {
            Self::Calendar { wheel, .. } | Self::Note { wheel, .. } => slice::from_mut(wheel),
            Self::Ledger { wheels, .. }
            | Self::Telegram { wheels, .. }
            | Self::Mirror { wheels }
            | Self::Scales { wheels } => wheels,
            Self::Prints { .. } => &mut [],
        }
    }

    /// Whether two clues are the same thing about the same wheels, whatever their figures.
    fn is_like(&self, other: &Self) -> bool {
        let keeps_tens = |clue: &Self| matches!(clue, Self::Note { is_first: true, .. });
        discriminant(self) == discriminant(other)
            && self.wheels() == other.wheels()
            && keeps_tens(self) == keeps_tens(other)
    }
}
