//! A binary arithmetic coder, which spends less than a bit on what it has learnt to expect.

const SLOT_BITS: u32 = 16;
/// After this many bits in a context, older ones start to fade.
const MEMORY: u8 = 250;
/// Even odds, out of 65,536.
const EVEN: u16 = 1 << 15;

/// Writes or reads bits. A writer takes each `bit` and returns it, and a reader ignores it and returns
/// what it reads, so one model serves both.
pub(super) trait Coder {
    /// `chance` is that of a set bit, out of 65,536.
    fn bit(&mut self, chance: u16, bit: bool) -> bool;

    /// The low `count` bits of `value`, at even odds.
    fn bits(&mut self, count: u32, value: u64) -> u64 {
        (0..count).rev().fold(0, |read, at| read << 1 | u64::from(self.bit(EVEN, value >> at & 1 == 1)))
    }
}

/// The chance of a set bit in each context, learnt from the bits so far.
pub(super) struct Odds(Vec<(u16, u8)>);

impl Odds {
    pub fn new() -> Self {
        Self(vec![(EVEN, 0); 1 << SLOT_BITS])
    }

    pub fn bit(&mut self, coder: &mut impl Coder, context: &[u32], bit: bool) -> bool {
        let (chance, seen) = &mut self.0[slot(context, SLOT_BITS)];
        let bit = coder.bit(*chance, bit);
        let toward = if bit { i32::from(u16::MAX) } else { 0 };
        *chance = (i32::from(*chance) + (toward - i32::from(*chance)) / (i32::from(*seen) + 2)) as u16;
        *seen = MEMORY.min(*seen + 1);
        bit
    }
}

pub(super) fn hash(parts: impl IntoIterator<Item = u32>) -> u32 {
    let stir = |value: u32| (value ^ value >> 15).wrapping_mul(0x85eb_ca6b);
    parts.into_iter().fold(1, |hash, part| stir(stir(hash ^ part)))
}

/// A context's place in a table of fixed size, so that no input can ask for more memory.
pub(super) fn slot(context: &[u32], bits: u32) -> usize {
    (hash(context.iter().copied()) >> (32 - bits)) as usize
}

/// The numbers that the bits so far leave open.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Self = Self { low: 0, high: u32::MAX };

    /// The last number that stands for a set bit.
    fn split(&self, chance: u16) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    fn narrow(&mut self, split: u32, bit: bool) {
        if bit { self.high = split } else { self.low = split + 1 }
    }

    /// Takes off the first byte, if every number in the range starts with it.
    fn settled(&mut self) -> Option<u8> {
        let first = self.low >> 24;
        (first == self.high >> 24).then(|| {
            (self.low, self.high) = (self.low << 8, self.high << 8 | 0xff);
            first as u8
        })
    }
}

pub(super) struct Writer {
    range: Range,
    bytes: Vec<u8>,
}

impl Writer {
    pub fn new() -> Self {
        Self { range: Range::WHOLE, bytes: Vec::new() }
    }

    /// Ends on a byte that, with zeros after it, lies in the range.
    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.range.high >> 24) as u8);
        self.bytes
    }
}

impl Coder for Writer {
    fn bit(&mut self, chance: u16, bit: bool) -> bool {
        self.range.narrow(self.range.split(chance), bit);
        while let Some(byte) = self.range.settled() {
            self.bytes.push(byte);
        }
        bit
    }
}

pub(super) struct Reader<'a> {
    range: Range,
    number: u32,
    bytes: &'a [u8],
    /// How many bytes were taken. Those past the end are zeros.
    taken: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let mut reader = Self { range: Range::WHOLE, number: 0, bytes, taken: 0 };
        (0..4).for_each(|_| reader.take());
        reader
    }

    /// Whether it has gone further than a writer's bytes would take it.
    pub fn is_overdrawn(&self) -> bool {
        self.taken > self.bytes.len() + 3
    }

    fn take(&mut self) {
        self.number = self.number << 8 | u32::from(self.bytes.get(self.taken).copied().unwrap_or(0));
        self.taken += 1;
    }
}

impl Coder for Reader<'_> {
    fn bit(&mut self, chance: u16, _: bool) -> bool {
        let split = self.range.split(chance);
        let bit = self.number <= split;
        self.range.narrow(split, bit);
        while self.range.settled().is_some() {
            self.take();
        }
        bit
    }
}
