//! Players of a lock with clues. They read the scene, and reason without the rules' help.

use caper_rules::{
    rng::Rng,
    run::Play,
    safe::{NUMBER, Safe, SafeClue, SafeInput, SafeLevel, TURN},
};

use super::{Bot, Player};

/// Players who leave out a part of the idea, and guess at what that leaves open.
pub const LAZY: [(&str, Player); 3] = [
    ("Ear alone", |level, rng| crack(level, rng, |_| false, true)),
    ("Room alone", |level, rng| crack(level, rng, |_| true, false)),
    ("No clue that ties wheels", |level, rng| crack(level, rng, |clue| tied(clue).is_none(), true)),
];

/// Deduces what it can, drills the wheel with the most numbers left, and deduces again.
pub fn fair(level: &SafeLevel, rng: &mut Rng) -> Play<Safe> {
    crack(level, rng, |_| true, true)
}

fn crack(level: &SafeLevel, rng: &mut Rng, reads: fn(&SafeClue) -> bool, drills: bool) -> Play<Safe> {
    let mut bot = Bot::new(level, rng.range(15..=18));
    let room = bot.scene.room.clone().expect("a lock with clues");
    let clues: Vec<_> = room.clues.into_iter().filter(reads).collect();
    let wheels = bot.scene.wheels;
    let mut options = vec![Vec::from_iter(0..100); wheels];
    deduce(&clues, &mut options);

    let mut undrilled = Vec::from_iter(0..wheels);
    rng.shuffle(&mut undrilled);
    for _ in 0..if drills { room.holes } else { 0 } {
        undrilled.sort_by_key(|&wheel| options[wheel].len());
        let wheel = undrilled.pop().expect("more wheels than holes");
        bot.act(SafeInput::Drill(wheel));
        bot.spin(TURN);
        let heard = &bot.seen().notes.as_ref().expect("notes")[wheel].heard;
        options[wheel].retain(|&number| heard.contains(&(number as u8)));
        deduce(&clues, &mut options);
    }

    for (wheel, direction) in (0..wheels).zip([1, -1].into_iter().cycle()) {
        let number = rng.pick(&options[wheel]).copied().unwrap_or(0);
        options[wheel] = vec![number];
        deduce(&clues, &mut options);
        let pick_up = if wheel == 0 { 0 } else { (wheels - wheel) as i32 * TURN };
        let step = number * NUMBER + rng.range(-NUMBER / 2..=NUMBER / 2);
        bot.spin(direction * (pick_up + ((step - bot.dial) * direction).rem_euclid(TURN)));
    }
    bot.act(SafeInput::Pull);
    bot.play
}

fn deduce(clues: &[SafeClue], options: &mut [Vec<i32>]) {
    for clue in clues.iter().cycle().take(clues.len() * options.len()) {
        for wheel in 0..options.len() {
            let kept = options[wheel].iter().copied().filter(|&number| allows(clue, wheel, number, options));
            options[wheel] = kept.collect();
        }
    }
}

fn tied(clue: &SafeClue) -> Option<[usize; 2]> {
    match *clue {
        SafeClue::Ledger { wheels, .. }
        | SafeClue::Telegram { wheels, .. }
        | SafeClue::Mirror { wheels }
        | SafeClue::Scales { wheels } => Some(wheels),
        _ => None,
    }
}

/// Whether `wheel` may have `number`, given what the others may have.
fn allows(clue: &SafeClue, wheel: usize, number: i32, options: &[Vec<i32>]) -> bool {
    let (others, sign) = match tied(clue) {
        Some([first, second]) if wheel == first => (&options[second][..], 1),
        Some([first, second]) if wheel == second => (&options[first][..], -1),
        Some(_) => return true,
        None => (&[][..], 0),
    };
    let is_option = |other: i32| others.binary_search(&other).is_ok();
    match *clue {
        SafeClue::Calendar { wheel: named, day } => named != wheel || number == i32::from(day),
        SafeClue::Note { wheel: named, digit, is_first } => {
            named != wheel || i32::from(digit) == if is_first { number / 10 } else { number % 10 }
        }
        SafeClue::Ledger { total, .. } => is_option(i32::from(total) - number),
        SafeClue::Telegram { gap, .. } => is_option(number - sign * i32::from(gap)),
        SafeClue::Mirror { .. } => is_option(number % 10 * 10 + number / 10),
        SafeClue::Scales { .. } => others.iter().any(|other| (number - other) * sign > 0),
        SafeClue::Prints { ref numbers } => {
            let is_taken = (0..options.len()).any(|other| other != wheel && options[other] == [number]);
            numbers.contains(&(number as u8)) && !is_taken
        }
        _ => unreachable!("the bot knows every clue"),
    }
}
