//! Predicts each piece of JSON from the names before it. It knows no game, so new fields need no change here.

use super::{
    coder::{Coder, Odds, hash, slot},
    numbers::Numbers,
    pieces::{Piece, pieces},
};

/// The words that every code starts with, in their usual order.
const PRIMER: &str = include_str!("primer.txt");
const MOST_WORDS: usize = 1 << 15;
const SLOT_BITS: u32 = 14;
/// Numbers further along a list take turns in two roles, as x and y do.
const OWN_ROLES: u32 = 4;

/// A piece, before its digits or its letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Number,
    /// The word with this index.
    Known(u16),
    New,
}

/// What has followed a context, the latest first.
#[derive(Clone, Copy, Default)]
struct Followers {
    symbols: [Option<Symbol>; 4],
    /// How many times in a row the first has come again.
    streak: u16,
}

/// Where in the JSON the next piece lies.
#[derive(Default)]
struct Place {
    /// Hashes of the last name and of the one before.
    names: [u32; 2],
    /// The hash of the last piece. All numbers are alike, and so are all strings.
    after: u32,
    /// How many numbers its list has had.
    index: u32,
    is_fraction: bool,
}

pub(super) struct Model<'a> {
    pub words: Vec<&'a [u8]>,
    place: Place,
    followers: Vec<Followers>,
    odds: Odds,
    numbers: Numbers,
    /// The last number at each index of any list.
    beside: [i64; OWN_ROLES as usize + 2],
}

/// A coder for what both sides know already.
struct Rehearsal;

impl Coder for Rehearsal {
    fn bit(&mut self, _: u16, bit: bool) -> bool {
        bit
    }
}

impl<'a> Model<'a> {
    pub fn primed() -> Self {
        let mut model = Self {
            words: Vec::new(),
            place: Place::default(),
            followers: vec![Followers::default(); 1 << SLOT_BITS],
            odds: Odds::new(),
            numbers: Numbers::new(),
            beside: [0; _],
        };
        for line in PRIMER.lines() {
            pieces(line.as_bytes()).for_each(|piece| model.rehearse(piece));
            model.place = Place::default();
        }
        model
    }

    fn rehearse(&mut self, piece: Piece<'a>) {
        let Piece::Word(word) = piece else {
            self.symbol(&mut Rehearsal, Symbol::Number);
            return self.place.pass_number();
        };
        let known = self.words.iter().position(|&known| known == word);
        self.symbol(&mut Rehearsal, known.map_or(Symbol::New, |index| Symbol::Known(index as u16)));
        self.words.extend(known.is_none().then_some(word));
        self.pass_word(word);
    }

    /// Codes what comes next. `None` if there are too many words, or no such word.
    pub fn symbol(&mut self, coder: &mut impl Coder, wanted: Symbol) -> Option<Symbol> {
        let Place { names: [name, earlier], after, index, .. } = self.place;
        let slots = [slot(&[after, name, index, earlier], SLOT_BITS), slot(&[after, name], SLOT_BITS)];
        let symbol = self.expected(coder, slots, wanted).or_else(|| self.unexpected(coder, wanted))?;
        let next_time = if symbol == Symbol::New { Symbol::Known(self.words.len() as u16) } else { symbol };
        slots.into_iter().for_each(|slot| self.followers[slot].learn(next_time));
        Some(symbol)
    }

    fn expected(&mut self, coder: &mut impl Coder, slots: [usize; 2], wanted: Symbol) -> Option<Symbol> {
        let mut refused = [None; _];
        for (tier, slot) in (0..).zip(slots) {
            let Followers { symbols, streak } = self.followers[slot];
            let trust = [(streak + 1).ilog2(), u32::from(symbols[1].is_none())];
            for (rank, symbol) in (0..).zip(symbols).filter(|(_, symbol)| !refused.contains(symbol)) {
                let Some(symbol) = symbol else { break };
                if self.odds.bit(coder, &[tier, rank, trust[0], trust[1]], symbol == wanted) {
                    return Some(symbol);
                }
            }
            refused = symbols;
        }
        None
    }

    fn unexpected(&mut self, coder: &mut impl Coder, wanted: Symbol) -> Option<Symbol> {
        if coder.bits(1, (wanted == Symbol::New).into()) == 1 {
            return (self.words.len() < MOST_WORDS).then_some(Symbol::New);
        }
        let count = self.words.len() as u64;
        let wanted = if let Symbol::Known(index) = wanted { u64::from(index) + 1 } else { 0 };
        match coder.bits(u64::BITS - count.leading_zeros(), wanted) {
            0 => Some(Symbol::Number),
            number => (number <= count).then_some(Symbol::Known(number as u16 - 1)),
        }
    }

    /// Codes the digits after a [`Symbol::Number`].
    pub fn number(&mut self, coder: &mut impl Coder, wanted: i64) -> Option<i64> {
        let Place { names: [name, _], index, is_fraction, .. } = self.place;
        // Fractions are as good as random, and differ only in length.
        let role = if is_fraction { 0 } else { hash([name, index]) };
        let number = self.numbers.code(coder, role, self.beside[index as usize], wanted)?;
        if !is_fraction {
            self.beside[index as usize] = number;
        }
        self.place.pass_number();
        Some(number)
    }

    /// Codes the length of the word after a [`Symbol::New`].
    pub fn length(&mut self, coder: &mut impl Coder, wanted: usize) -> Option<usize> {
        self.numbers.code(coder, 1, 0, wanted as i64)?.try_into().ok()
    }

    pub fn pass_word(&mut self, word: &[u8]) {
        let hash = |bytes: &[u8]| hash(bytes.iter().map(|&byte| byte.into()));
        let place = &mut self.place;
        place.after = if word.ends_with(b"\"") { 1 } else { hash(word) };
        place.is_fraction = word.ends_with(b".") || word.starts_with(b".") && word.ends_with(b"0");
        if let Some(name) = word.strip_suffix(b"\":").and_then(|it| it.rsplit(|&byte| byte == b'"').next()) {
            (place.names, place.index) = ([hash(name), place.names[0]], 0);
        } else if word.ends_with(b"[") {
            place.index = 0;
        }
    }
}

impl Place {
    fn pass_number(&mut self) {
        self.after = 2;
        if !self.is_fraction {
            self.index = if self.index > OWN_ROLES { OWN_ROLES } else { self.index + 1 };
        }
    }
}

impl Followers {
    fn learn(&mut self, symbol: Symbol) {
        let rank = self.symbols.iter().position(|&it| it == Some(symbol));
        self.streak = if rank == Some(0) { self.streak.min(254) + 1 } else { 0 };
        let rank = rank.unwrap_or(self.symbols.len() - 1);
        self.symbols[..=rank].rotate_right(1);
        self.symbols[0] = Some(symbol);
    }
}
