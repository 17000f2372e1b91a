//! The one random generator. Its algorithm is fixed, so a seed means the same everywhere, for good.

use std::ops::RangeInclusive;

/// A SplitMix64 stream.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Rng(u64);

impl Rng {
    /// The stream that `seed` names.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// The stream that any text names, such as a date or a word that a player typed.
    pub fn from_text(seed: &str) -> Self {
        seed.bytes().fold(Self(0), |mut rng, byte| Self(rng.next_u64() ^ u64::from(byte)))
    }

    /// The next 64 bits.
    pub fn next_u64(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number from 0 up to, but not including, `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next_u64()) * bound as u128) >> 64) as usize
    }

    /// A number in `range`.
    pub fn range(&mut self, range: RangeInclusive<i32>) -> i32 {
        let span = range.end().abs_diff(*range.start()) as usize + 1;
        range.start().wrapping_add(self.below(span) as i32)
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, unless there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stream_is_splitmix64() {
        let mut rng = Rng::new(0);
        assert_eq!(rng.next_u64(), 0xe220_a839_7b1d_cdaf);
        assert_eq!(rng.next_u64(), 0x6e78_9e6a_a1b9_65f4);
    }

    #[test]
    fn a_range_includes_both_ends() {
        let mut rng = Rng::from_text("ends");
        let seen: std::collections::BTreeSet<_> = (0..100).map(|_| rng.range(-1..=1)).collect();
        assert_eq!(Vec::from_iter(seen), [-1, 0, 1]);
    }
}
