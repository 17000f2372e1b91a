//! A note in full, as symbols below 32: the number of wires, and then each line's sign, rule and names.
//!
//! A symbol is a place in one of the tables here. Codes are on paper, so the tables may only grow at the end.

use caper_rules::bomb::{
    BombClue, BombColour, BombLine, BombMark, BombName, BombParity, BombPattern, BombRule, BombSign, BombSuit,
};
use strum::VariantArray;

use super::Words;

const WIRES: std::ops::RangeInclusive<u8> = 4..=8;
const RULES: [BombRule; 11] = {
    use BombRule::*;
    [First, Second, Third, Last, Inside, Before, Then, Together, Skip, InOrder, Between]
};

/// The signs about where a wire ends are for this `colour`, which follows such a sign as a name.
fn signs(colour: BombColour) -> Vec<Option<BombSign>> {
    let parities = || BombParity::VARIANTS.iter().copied();
    let signs = (parities().map(BombSign::Serial))
        .chain((1..=3).map(BombSign::Cells))
        .chain(BombMark::VARIANTS.iter().copied().map(BombSign::Mark))
        .chain(parities().map(|parity| BombSign::End(colour, parity)))
        .chain(BombSuit::VARIANTS.iter().copied().map(BombSign::Lamp));
    [None].into_iter().chain(signs.map(Some)).collect()
}

fn names(wires: u8) -> Vec<BombName> {
    (BombColour::VARIANTS.iter().copied().map(BombName::Colour))
        .chain(BombPattern::VARIANTS.iter().copied().map(BombName::Pattern))
        .chain((1..=wires).map(BombName::Terminal))
        .collect()
}

pub(super) fn write(Words { wires, lines }: &Words) -> Vec<u8> {
    fn symbol<T: PartialEq>(table: &[T], entry: &T) -> u8 {
        table.iter().position(|it| it == entry).expect("a valid note has only what the tables hold") as u8
    }
    let mut symbols = vec![*wires as u8];
    let names = names(*wires as u8);
    for BombLine { sign, clue } in lines {
        let traced = if let Some(BombSign::End(colour, _)) = *sign { Some(colour) } else { None };
        symbols.push(symbol(&signs(traced.unwrap_or(BombColour::Red)), sign));
        symbols.extend(traced.map(|colour| symbol(&names, &BombName::Colour(colour))));
        symbols.push(symbol(&RULES, &clue.rule));
        symbols.extend(clue.wires.iter().map(|name| symbol(&names, name)));
    }
    symbols
}

pub(super) fn read(symbols: &[u8]) -> Option<Words> {
    let (&wires, rest) = symbols.split_first().filter(|(wires, _)| WIRES.contains(wires))?;
    let (signs, names) = (signs(BombColour::Red), names(wires));
    let mut rest = rest.iter().map(|&symbol| usize::from(symbol));
    let mut lines = Vec::new();
    while let Some(symbol) = rest.next() {
        let mut sign = *signs.get(symbol)?;
        if let Some(BombSign::End(colour, _)) = &mut sign {
            *colour = *BombColour::VARIANTS.get(rest.next()?)?;
        }
        let rule = *RULES.get(rest.next()?)?;
        let wires = (0..rule.wires()).map(|_| names.get(rest.next()?).copied()).collect::<Option<_>>()?;
        lines.push(BombLine { sign, clue: BombClue { rule, wires, condition: None } });
    }
    (1..=BombLine::MOST).contains(&lines.len()).then_some(Words { wires: wires.into(), lines })
}
