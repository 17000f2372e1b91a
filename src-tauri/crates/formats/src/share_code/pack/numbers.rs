//! Numbers as small differences from what those before them suggest.

use super::{
    coder::{Coder, Odds, slot},
    pieces::MOST_DIGITS,
};

const COLUMN_BITS: u32 = 12;
/// Averages are kept in sixteenths.
const FINE: i64 = 16;
/// About how many of the latest numbers an average and an error go by.
const AVERAGE_MEMORY: i64 = 6;
const ERROR_MEMORY: i64 = 16;
/// Sizes up to this many bits are counted off one by one.
const COUNTED_SIZES: u32 = 4;

pub(super) struct Numbers {
    columns: Vec<Column>,
    odds: Odds,
}

/// The numbers that have one role, such as each move's x.
#[derive(Clone, Copy, Default)]
struct Column {
    count: i64,
    last: i64,
    average: i64,
    /// What divides them all.
    step: i64,
    /// How far each way of guessing has lately been out.
    errors: [i64; 4],
    last_miss: u64,
}

impl Numbers {
    pub fn new() -> Self {
        Self { columns: vec![Column::default(); 1 << COLUMN_BITS], odds: Odds::new() }
    }

    /// Codes a number of a `role`. It may well be like `beside`, which has another. `None` if it is too long.
    pub fn code(&mut self, coder: &mut impl Coder, role: u32, beside: i64, number: i64) -> Option<i64> {
        let (column, odds) = (&mut self.columns[slot(&[role], COLUMN_BITS)], &mut self.odds);
        let is_stepped = column.step > 1
            && odds.bit(coder, &[role, column.count.min(3) as u32], number % column.step == 0);
        let step = if is_stepped { column.step } else { 1 };

        let guesses = [0, column.last * FINE, column.average, beside * FINE];
        let (error, guess) = column.errors.into_iter().zip(guesses).min_by_key(|&(error, _)| error)?;
        let guess = (guess / step + FINE / 2).div_euclid(FINE);
        let difference = number / step - guess;

        // The low bits are noise, and the usual error says how many there are.
        let noise = (error / step / (2 * FINE)).checked_ilog2().unwrap_or(0);
        let context = [role, if noise == 0 { column.last_miss.min(3) as u32 } else { 4 }];
        let miss = difference.unsigned_abs();
        let miss =
            whole(coder, odds, context, miss >> noise).checked_mul(1 << noise)? | coder.bits(noise, miss);
        let is_below = miss != 0 && odds.bit(coder, &[role], difference < 0);

        let number =
            if is_below { guess.checked_sub_unsigned(miss) } else { guess.checked_add_unsigned(miss) };
        let number = number?.checked_mul(step).filter(|it| it.unsigned_abs() < 10_u64.pow(MOST_DIGITS))?;
        column.learn(guesses, number, miss);
        Some(number)
    }
}

impl Column {
    fn learn(&mut self, guesses: [i64; 4], number: i64, miss: u64) {
        self.count += 1;
        for (error, guess) in self.errors.iter_mut().zip(guesses) {
            *error += ((number * FINE - guess).abs() - *error) / self.count.min(ERROR_MEMORY);
        }
        self.average += (number * FINE - self.average) / self.count.min(AVERAGE_MEMORY);
        (self.last, self.last_miss, self.step) = (number, miss, gcd(self.step, number.abs()));
    }
}

/// Codes how many bits `value` has, then its second bit, and then the rest at even odds.
fn whole(coder: &mut impl Coder, odds: &mut Odds, [role, state]: [u32; 2], value: u64) -> u64 {
    let wanted = u64::BITS - value.leading_zeros();
    let mut size = 0;
    while size <= COUNTED_SIZES && odds.bit(coder, &[role, state, size], wanted > size) {
        size += 1;
    }
    if size > COUNTED_SIZES {
        size = u64::BITS.min(size + coder.bits(6, wanted.wrapping_sub(size).into()) as u32);
    }
    let Some(rest) = size.checked_sub(2) else { return size.into() };
    let second = odds.bit(coder, &[role, state, size, 0], value >> rest & 1 == 1);
    (2 + u64::from(second)) << rest | coder.bits(rest, value)
}

fn gcd(one: i64, other: i64) -> i64 {
    if other == 0 { one } else { gcd(other, one % other) }
}
