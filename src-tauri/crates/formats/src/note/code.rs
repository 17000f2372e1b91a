//! A note's code, which is made to be read aloud: symbols of five bits in Crockford's Base32, and a check.

use std::{fmt, str::FromStr};

use caper_messages::{Failure, Result, msg};
use caper_rules::bomb::BombOrigin;

const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SYMBOL_BITS: u32 = 5;
const NAME_SYMBOLS: u32 = 5;
const CHECK_SYMBOLS: u32 = 3;
/// The first symbol of a code that spells its note out. No short code starts with it.
const SPELT: u8 = 31;
const GROUP: usize = 4;
/// Longer than the code of any note, with a space after every letter.
const MOST_TYPED: usize = 1_000;

pub(super) enum Code {
    /// A note of the campaign, by its fingerprint.
    Shipped(u32),
    Generated(BombOrigin),
    /// Any other, in full.
    Spelt(Vec<u8>),
}

fn split(number: u32, symbols: u32) -> impl Iterator<Item = u8> {
    (0..symbols).rev().map(move |place| (number >> (SYMBOL_BITS * place)) as u8 % 32)
}

/// The CRC-15 of the CAN bus. It catches every slip within three letters in a row, and so any swap of two.
fn check(symbols: &[u8]) -> u32 {
    const POLYNOMIAL: u32 = 0xc599;
    let shift = |crc: u32, _| if crc & 0x4000 == 0 { crc << 1 } else { (crc << 1) ^ POLYNOMIAL };
    symbols.iter().fold(0x7fff, |crc, &symbol| (0..SYMBOL_BITS).fold(crc ^ (u32::from(symbol) << 10), shift))
}

impl fmt::Display for Code {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = |kind: u8, number| split(u32::from(kind) << BombOrigin::BITS | number, NAME_SYMBOLS);
        let mut symbols: Vec<u8> = match self {
            Self::Shipped(fingerprint) => name(0, *fingerprint).collect(),
            Self::Generated(origin) => name(origin.difficulty.get(), origin.number).collect(),
            Self::Spelt(symbols) => [&[SPELT], &symbols[..]].concat(),
        };
        symbols.extend(split(check(&symbols), CHECK_SYMBOLS));
        let group =
            |group: &[u8]| String::from_iter(group.iter().map(|&it| char::from(LETTERS[usize::from(it)])));
        out.write_str(&Vec::from_iter(symbols.chunks(GROUP).map(group)).join("-"))
    }
}

impl FromStr for Code {
    type Err = Failure;

    fn from_str(typed: &str) -> Result<Self> {
        read(typed).ok_or_else(|| Failure::invalid(msg!("duo-code-slip")))
    }
}

fn read(typed: &str) -> Option<Code> {
    let letters = Some(typed).filter(|it| it.len() <= MOST_TYPED)?.chars().filter(|it| it.is_alphanumeric());
    let symbols: Vec<u8> = letters.map(symbol).collect::<Option<_>>()?;
    let (body, stated) = symbols.split_at_checked(symbols.len().checked_sub(CHECK_SYMBOLS as usize)?)?;
    if !split(check(body), CHECK_SYMBOLS).eq(stated.iter().copied()) {
        return None;
    }
    if let [SPELT, spelt @ ..] = body {
        return Some(Code::Spelt(spelt.to_vec()));
    }
    let name = <[u8; NAME_SYMBOLS as usize]>::try_from(body).ok()?;
    let name = name.into_iter().fold(0, |name, symbol| name << SYMBOL_BITS | u32::from(symbol));
    let number = name % (1 << BombOrigin::BITS);
    Some(match (name >> BombOrigin::BITS) as u8 {
        0 => Code::Shipped(number),
        kind => Code::Generated(BombOrigin { difficulty: kind.try_into().ok()?, number }),
    })
}

fn symbol(letter: char) -> Option<u8> {
    let meant = match letter.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        'U' => 'V',
        other => other,
    };
    LETTERS.iter().position(|&it| char::from(it) == meant).map(|place| place as u8)
}
