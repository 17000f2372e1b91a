//! Sets of orders as bits, so that a note is checked against every order at once.

/// Enough for the 720 orders of six wires.
const WORDS: usize = 12;

/// One bit for each order, by its index in a list of them all.
#[derive(Clone, Copy, Default)]
pub struct Orders([u64; WORDS]);

impl Orders {
    pub fn of(members: impl Iterator<Item = bool>) -> Self {
        let mut words = [0; WORDS];
        members.enumerate().for_each(|(index, is_in)| words[index / 64] |= u64::from(is_in) << (index % 64));
        Self(words)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones()).sum()
    }

    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }
}

/// The orders that make none of some lines false, and those that make just one.
#[derive(Clone, Copy)]
pub struct Tally {
    pub none_false: Orders,
    pub one_false: Orders,
}

impl Tally {
    /// For no lines, among `count` orders.
    pub fn new(count: usize) -> Self {
        let word = |index: usize| u64::MAX.unbounded_shr(((index + 1) * 64).saturating_sub(count) as u32);
        Self { none_false: Orders(std::array::from_fn(word)), one_false: Orders::default() }
    }

    /// With one more line, which these orders make true.
    pub fn with(mut self, fits: &Orders) -> Self {
        for word in 0..WORDS {
            let (none, fits) = (self.none_false.0[word], fits.0[word]);
            self.one_false.0[word] = self.one_false.0[word] & fits | none & !fits;
            self.none_false.0[word] = none & fits;
        }
        self
    }
}
