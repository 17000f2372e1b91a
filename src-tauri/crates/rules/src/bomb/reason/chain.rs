//! Finds a short run of thoughts from a sheet to a goal.

use super::{
    sheet::{Line, Move, Sheet},
    step::{BombReason, BombStep},
};
use crate::bomb::logic::members;

type Goal<'a> = &'a dyn Fn(&Sheet) -> bool;

/// The steps that show which wire is next, if elimination can.
pub fn to_next_wire(from: Sheet, lines: &[Line]) -> Option<(Vec<BombStep>, Sheet)> {
    Some(tell(from, &shortest(from, lines, &|sheet| sheet.next_wire().is_some())?, false))
}

/// The steps that show `lines` to be impossible on a supposed sheet, if elimination can.
pub fn to_absurdity(from: Sheet, lines: &[Line]) -> Option<Vec<BombStep>> {
    let (mut steps, end) = tell(from, &shortest(from, lines, &|sheet| sheet.is_absurd(lines))?, true);
    steps.push(end.step(end.absurdity(lines)?, true));
    Some(steps)
}

/// The steps by which single lines keep wires from being next.
pub fn plain_refusals(from: Sheet, lines: &[Line]) -> (Vec<BombStep>, Sheet) {
    let moves = Vec::from_iter(lines.iter().flat_map(|&line| readings(line, 1 << from.next)));
    tell(from, &moves, false)
}

fn readings(line: Line, among: u8) -> impl Iterator<Item = Move> {
    members(line.1.named().fold(0, |set, wire| set | 1 << wire)).map(move |wire| Move::Read {
        line,
        wire,
        among,
    })
}

/// Starts from each line in turn, since which is read first decides how long the way is.
fn shortest(from: Sheet, lines: &[Line], goal: Goal) -> Option<Vec<Move>> {
    let mut best: Option<Vec<Move>> = None;
    for first in 0..lines.len().max(1) {
        let moves = prune(from, wander(from, &[&lines[first..], &lines[..first]].concat(), goal)?, goal);
        best = best.filter(|best| best.len() <= moves.len()).or(Some(moves));
    }
    best.map(|moves| narrow_down(from, moves, goal))
}

/// Makes every move that shows something, and first any that places a wire.
fn wander(mut sheet: Sheet, lines: &[Line], goal: Goal) -> Option<Vec<Move>> {
    let count = sheet.count();
    let placings =
        (0..count).map(|place| Move::Fill { place }).chain((0..count).map(|wire| Move::Settle { wire }));
    let all = Vec::from_iter(lines.iter().flat_map(|&line| readings(line, u8::MAX)).chain(placings));
    let mut moves = Vec::new();
    while !goal(&sheet) {
        let open = all.iter().filter_map(|&step| Some((step, sheet.after(step)?)));
        let unplaced = |after: &Sheet| (0..count).filter(|&wire| !after.is_settled(wire)).count();
        let (step, after) = open.min_by_key(|(_, after)| (!goal(after), unplaced(after)))?;
        moves.push(step);
        sheet = after;
    }
    Some(moves)
}

fn reaches(from: Sheet, moves: &[Move], goal: Goal) -> bool {
    goal(&moves.iter().fold(from, |sheet, &step| sheet.after(step).unwrap_or(sheet)))
}

/// Drops each move that the goal does not need.
fn prune(from: Sheet, mut moves: Vec<Move>, goal: Goal) -> Vec<Move> {
    for index in (0..moves.len()).rev() {
        let step = moves.remove(index);
        if !reaches(from, &moves, goal) {
            moves.insert(index, step);
        }
    }
    moves
}

/// Has a move cross off just one place, where that is enough and it does not place its wire.
fn narrow_down(from: Sheet, mut moves: Vec<Move>, goal: Goal) -> Vec<Move> {
    let mut sheet = from;
    for index in 0..moves.len() {
        if let Move::Read { line, wire, .. } = moves[index]
            && sheet.after(moves[index]).is_some_and(|after| !after.is_settled(wire))
        {
            let singly = members(sheet.grid[wire]).map(|place| Move::Read { line, wire, among: 1 << place });
            for step in singly.chain([moves[index]]) {
                moves[index] = step;
                if reaches(from, &moves, goal) {
                    break;
                }
            }
        }
        sheet = sheet.after(moves[index]).unwrap_or(sheet);
    }
    moves
}

fn tell(mut sheet: Sheet, moves: &[Move], is_supposed: bool) -> (Vec<BombStep>, Sheet) {
    let mut steps: Vec<BombStep> = Vec::new();
    for &step in moves {
        let Some(after) = sheet.after(step) else { continue };
        let mut reason = sheet.explain(step, &after);
        if steps.last().is_some_and(|last| absorb(&mut reason, &last.reason)) {
            steps.pop();
        }
        steps.push(after.step(reason, is_supposed));
        sheet = after;
    }
    (steps, sheet)
}

/// Takes `earlier` into `reason` if both keep wires from the same places on the same grounds.
fn absorb(reason: &mut BombReason, earlier: &BombReason) -> bool {
    let (
        BombReason::Follows { given, line, claim, .. },
        BombReason::Follows { given: its_given, line: its_line, claim: its_claim, .. },
    ) = (reason, earlier)
    else {
        return false;
    };
    let is_alike = (&*given, &*line, &claim.places) == (its_given, its_line, &its_claim.places)
        && claim.is_ruled_out
        && its_claim.is_ruled_out;
    if is_alike {
        claim.wires.splice(..0, its_claim.wires.iter().copied());
    }
    is_alike
}
