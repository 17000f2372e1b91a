//! The things in a room, and what each says of the combination.

use caper_messages::{Message, msg};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::safe::pack::NUMBERS;

pub(super) const LAST_DAY: u8 = 31;
const MOST_PRINTS: usize = 6;

/// A set of the dial's numbers, with a bit for each.
pub(super) type Numbers = u128;

pub(super) fn set_of(numbers: impl IntoIterator<Item = u8>) -> Numbers {
    numbers.into_iter().filter(|&number| number < NUMBERS).fold(0, |set, number| set | 1 << number)
}

fn members(set: Numbers) -> impl Iterator<Item = u8> {
    (0..NUMBERS).filter(move |number| set >> number & 1 == 1)
}

/// A number's two digits, the other way round.
pub(super) fn mirrored(number: u8) -> u8 {
    number % 10 * 10 + number / 10
}

/// One thing in the room. Wheels count from 0.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "is", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum SafeClue {
    /// A circled day is a wheel's number.
    Calendar {
        /// Which wheel.
        wheel: usize,
        /// From 1 to 31.
        day: u8,
    },
    /// A torn note keeps one of a wheel's two digits.
    Note {
        /// Which wheel.
        wheel: usize,
        /// The digit that is left.
        digit: u8,
        /// Whether it is the tens, and not the units.
        is_first: bool,
    },
    /// A ledger adds up two wheels.
    Ledger {
        /// Which wheels.
        wheels: [usize; 2],
        /// The sum of their numbers.
        total: u8,
    },
    /// A telegram says how much higher one wheel's number is than another's.
    Telegram {
        /// The higher, then the lower.
        wheels: [usize; 2],
        /// By how much.
        gap: u8,
    },
    /// A mirror shows that two wheels have the same digits, the other way round.
    Mirror {
        /// Which wheels.
        wheels: [usize; 2],
    },
    /// Scales show which of two wheels has the higher number.
    Scales {
        /// The higher, then the lower.
        wheels: [usize; 2],
    },
    /// Fingerprints on the dial mark some numbers, and each wheel has a different one of them.
    Prints {
        /// In rising order, which tells nothing of the wheels'.
        numbers: Vec<u8>,
    },
}

impl SafeClue {
    /// Refuses a clue that cannot be drawn, or is not true of `gates`.
    pub(in crate::safe) fn check(&self, gates: &[u8]) -> Result<(), Message> {
        let is_sound = match self {
            Self::Calendar { wheel, day } => *wheel < gates.len() && (1..=LAST_DAY).contains(day),
            Self::Note { wheel, .. } => *wheel < gates.len(),
            Self::Ledger { wheels: [a, b], .. }
            | Self::Telegram { wheels: [a, b], .. }
            | Self::Mirror { wheels: [a, b] }
            | Self::Scales { wheels: [a, b] } => a != b && *a.max(b) < gates.len(),
            Self::Prints { numbers } => {
                numbers.len() <= MOST_PRINTS
                    && numbers.is_sorted_by(|a, b| a < b)
                    && numbers.iter().all(|&number| number < NUMBERS)
            }
        };
        if !is_sound {
            return Err(msg!("safe-clue-range", days = LAST_DAY, prints = MOST_PRINTS));
        }
        let mut options: Vec<_> = gates.iter().map(|&gate| set_of([gate])).collect();
        self.narrow(&mut options);
        if options.contains(&0) { Err(msg!("safe-clue-false")) } else { Ok(()) }
    }

    /// Strikes from each wheel's `options` the numbers that this clue rules out.
    pub(super) fn narrow(&self, options: &mut [Numbers]) {
        match *self {
            Self::Calendar { wheel, day } => options[wheel] &= set_of([day]),
            Self::Note { wheel, digit, is_first } => {
                let fits = |number: &u8| digit == if is_first { number / 10 } else { number % 10 };
                options[wheel] &= set_of((0..NUMBERS).filter(fits));
            }
            Self::Ledger { wheels, total } => pair(options, wheels, |lower| total.checked_sub(lower)),
            Self::Telegram { wheels, gap } => pair(options, wheels, |lower| lower.checked_add(gap)),
            Self::Mirror { wheels } => pair(options, wheels, |number| Some(mirrored(number))),
            Self::Scales { wheels: [high, low] } => {
                let least = members(options[low]).next().unwrap_or(NUMBERS);
                let most = members(options[high]).last().unwrap_or(0);
                options[high] &= set_of(least + 1..NUMBERS);
                options[low] &= set_of(0..most);
            }
            Self::Prints { ref numbers } => {
                for wheel in 0..options.len() {
                    let others = options.iter().enumerate().filter(|&(other, _)| other != wheel);
                    let taken: Numbers =
                        others.filter(|(_, set)| set.is_power_of_two()).fold(0, |all, (_, set)| all | set);
                    options[wheel] &= set_of(numbers.iter().copied()) & !taken;
                }
            }
        }
    }
}

/// Keeps the numbers that have a partner, where the second wheel's number gives the first's.
fn pair(options: &mut [Numbers], [first, second]: [usize; 2], partner: impl Fn(u8) -> Option<u8>) {
    options[first] &= set_of(members(options[second]).filter_map(&partner));
    let has_partner = |&number: &u8| options[first] & set_of(partner(number)) != 0;
    options[second] = set_of(members(options[second]).filter(has_partner));
}
