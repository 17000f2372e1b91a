//! Players of a bomb for two: a pair who talk, and each half alone.

use std::{collections::BTreeSet, sync::OnceLock};

use caper_formats::note::BombNote;
use caper_rules::{
    bomb::{Bomb, BombLevel, BombLine, BombMark, BombParity, BombSign, BombSuit},
    game::Rules,
    rng::Rng,
    run::Play,
};

use super::bots::{Bot, Line, TRACE_A_WIRE, every_order};

// What each deed takes, in tenths of a second, on top of reading and thinking.
const ASK_AND_ANSWER: u32 = 60;
const DESCRIBE_A_MARK: u32 = 40;
const SAY_A_CLUE: u32 = 20;

/// The note as a second device shows it, from the code that is read out.
fn handed_over(level: &BombLevel) -> Vec<BombLine> {
    BombNote::from_code(&BombNote::of(level).expect("a bomb for two").code).expect("a sound code").lines
}

/// Tells one question of the note from another.
fn question(sign: BombSign) -> BombSign {
    match sign {
        BombSign::Serial(_) => BombSign::Serial(BombParity::Odd),
        BombSign::Cells(_) => BombSign::Cells(1),
        BombSign::Mark(_) => BombSign::Mark(BombMark::KeyLeft),
        BombSign::End(colour, _) => BombSign::End(colour, BombParity::Odd),
        _ => BombSign::Lamp(BombSuit::Spade),
    }
}

/// The defuser's answer, from the screen alone.
fn is_seen(bomb: &Bomb, sign: BombSign) -> bool {
    let (scene, view) = (bomb.scene(), bomb.view());
    let casing = scene.casing.expect("a casing");
    let is = |number: u16, parity| number.is_multiple_of(2) == (parity == BombParity::Even);
    match sign {
        BombSign::Serial(parity) => is(casing.serial, parity),
        BombSign::Cells(cells) => casing.cells == cells,
        BombSign::Mark(mark) => casing.mark == mark,
        BombSign::End(colour, parity) => {
            scene.wires.iter().any(|wire| wire.colour == colour && is(wire.terminal.into(), parity))
        }
        BombSign::Lamp(suit) => view.lamp.is_some_and(|lamp| lamp.shown.contains(&suit)),
        _ => false,
    }
}

/// The reader asks and reads out, the defuser answers, and they cut only what they have deduced.
pub fn pair(level: &BombLevel, rng: &mut Rng) -> Play<Bomb> {
    let ((mut bot, scene), mut unread) = (Bot::new(level), handed_over(level));
    let (mut lines, count) = (bot.read(&scene), scene.wires.len());
    bot.spend(SAY_A_CLUE * lines.len() as u32);
    let mut places = vec![BTreeSet::from_iter(0..count); count];
    for place in 0..count {
        let counts = |line: &mut BombLine| line.sign.is_none_or(|sign| is_seen(bot.0.position(), sign));
        let heard = Vec::from_iter(unread.extract_if(.., counts));
        for BombLine { sign, clue } in &heard {
            let looking = match sign {
                Some(BombSign::Mark(_)) => DESCRIBE_A_MARK,
                Some(BombSign::End(..)) => TRACE_A_WIRE,
                _ => 0,
            };
            bot.spend(ASK_AND_ANSWER + looking + SAY_A_CLUE);
            lines.extend(bot.read_clues(&scene, std::slice::from_ref(clue)));
        }
        if !heard.is_empty() {
            bot.eliminate(&mut places, &lines);
        }
        let Some(wire) = places.iter().position(|open| open.iter().eq([&place])) else { break };
        bot.cut(&scene, wire, rng);
    }
    bot.0
}

/// Always cuts the likeliest wire by the `weight` of each order, and learns from every cut and spark.
fn gamble(level: &BombLevel, rng: &mut Rng, weight: impl Fn(&[usize]) -> usize) -> Play<Bomb> {
    static ORDERS: [OnceLock<Vec<Vec<usize>>>; 9] = [const { OnceLock::new() }; _];
    let (mut bot, scene) = Bot::new(level);
    let mut wires = Vec::from_iter(0..scene.wires.len());
    let all = ORDERS[wires.len()].get_or_init(|| every_order(wires.len()));
    let mut orders = Vec::from_iter(all.iter().map(|places| (places, weight(places))).filter(|it| it.1 > 0));
    rng.shuffle(&mut wires);
    while !bot.0.is_over() {
        let (place, mut odds) = (scene.wires.len() - wires.len(), [0; 8]);
        for (places, weight) in &orders {
            odds[places.iter().position(|&it| it == place).expect("a wire in each place")] += weight;
        }
        let wire = wires.iter().copied().max_by_key(|&wire| odds[wire]).expect("a whole wire");
        let has_parted = bot.cut(&scene, wire, rng);
        orders.retain(|(places, _)| (places[wire] == place) == has_parted);
        wires.retain(|&whole| whole != wire || !has_parted);
    }
    bot.0
}

fn all_hold(lines: &[Line], places: &[usize]) -> bool {
    lines.iter().all(|line| line.holds(places))
}

/// Has the wires and the lid, and no note.
pub fn defuser_alone(level: &BombLevel, rng: &mut Rng) -> Play<Bomb> {
    let (mut reading, scene) = Bot::new(level);
    let lid = reading.read(&scene);
    gamble(level, rng, |places| all_hold(&lid, places).into())
}

/// Has the note, and calls the cuts with no answer to any question. It weighs an order by the number of
/// casings that allow it. It is even told which names are the same wire, which no reader is.
pub fn reader_alone(level: &BombLevel, rng: &mut Rng) -> Play<Bomb> {
    let ((mut reading, scene), mut note) = (Bot::new(level), handed_over(level));
    let mut questions: Vec<Vec<Vec<Line>>> = Vec::new();
    while let Some(asked) = note.first().map(|line| line.sign.map(question)) {
        let mut answers = Vec::new();
        while let Some(answer) = note.iter().map(|line| line.sign).find(|sign| sign.map(question) == asked) {
            let clues = Vec::from_iter(note.extract_if(.., |line| line.sign == answer).map(|line| line.clue));
            answers.push(reading.read_clues(&scene, &clues));
        }
        questions.push(answers);
    }
    gamble(level, rng, |places| {
        let mut fitting =
            questions.iter().map(|it| it.iter().filter(|lines| all_hold(lines, places)).count());
        fitting.try_fold(1, |weight, count| (count > 0).then_some(weight * count)).unwrap_or(0)
    })
}
