//! Players of the Safe that get only what the page gets, and get it as late as a person does.

pub mod clues;
pub mod patrol;
pub mod trials;

use std::collections::VecDeque;

use caper_rules::{
    game::Rules,
    rng::Rng,
    run::Play,
    safe::{NUMBER, Safe, SafeAid, SafeInput, SafeLevel, SafeScene, SafeView, TURN},
};

/// Steps a tick: one and a half turns a second.
const SPIN: i32 = 25;
/// 18 numbers a second.
const SEARCH: i32 = 3;
/// 6 numbers a second.
const CREEP: i32 = 1;

pub type Player = fn(&SafeLevel, &mut Rng) -> Play<Safe>;

/// A bot's only way to the safe.
struct Bot {
    play: Play<Safe>,
    scene: SafeScene,
    /// The views that are still on their way from eye to hand, the oldest first.
    nerves: VecDeque<SafeView>,
    /// Where the bot has turned the dial to.
    dial: i32,
}

impl Bot {
    fn new(level: &SafeLevel, reaction_ticks: i32) -> Self {
        let play = Play::<Safe>::new(level).expect("a valid lock");
        let nerves = vec![play.position().view(); reaction_ticks as usize + 1].into();
        Self { scene: play.position().scene(), nerves, play, dial: 0 }
    }

    fn seen(&self) -> &SafeView {
        &self.nerves[0]
    }

    fn tick(&mut self, steps: i32) {
        if steps != 0 {
            self.act(SafeInput::Turn(steps));
            self.dial += steps;
        }
        self.play.advance(self.play.run().ticks + 1, &mut Vec::new());
        self.nerves.pop_front();
        self.nerves.push_back(self.play.position().view());
    }

    fn act(&mut self, input: SafeInput) {
        if !self.play.is_over() {
            self.play.apply(input, &mut Vec::new()).expect("a legal move");
        }
    }

    fn wait(&mut self, ticks: usize) {
        (0..ticks).for_each(|_| self.tick(0));
    }

    /// Turns by `steps`, slowing down towards the end, and takes a breath.
    fn spin(&mut self, mut steps: i32) {
        while steps != 0 {
            let now = (steps.abs() / 8).clamp(CREEP, SPIN) * steps.signum();
            self.tick(now);
            steps -= now;
        }
        self.wait(self.nerves.len());
    }

    /// Turns until the stethoscope is at its loudest, or a whole turn has been heard in vain.
    fn listen(&mut self, direction: i32) {
        let from = self.dial;
        while self.seen().loudness < self.scene.loudest && (self.dial - from).abs() < TURN {
            self.tick(direction * if self.seen().loudness > 0 { CREEP } else { SEARCH });
        }
    }
}

/// Cracks a lock of any variety by the method on the help page.
pub fn fair(level: &SafeLevel, rng: &mut Rng) -> Play<Safe> {
    match (&level.room, &level.patrol) {
        (Some(_), _) => clues::fair(level, rng),
        (_, Some(_)) => patrol::fair(level, rng),
        _ => plain(level, rng),
    }
}

fn plain(level: &SafeLevel, rng: &mut Rng) -> Play<Safe> {
    // From 250 to 300 ms.
    let mut bot = Bot::new(level, rng.range(15..=18));
    let wheels = bot.scene.wheels as i32;
    let by_graph = bot.scene.aid == SafeAid::Graph;
    let first_way = if by_graph { -1 } else { 1 };
    if by_graph {
        bot.spin(first_way * TURN * (wheels + 1));
    }
    for (turning, direction) in (1..=wheels).rev().zip([first_way, -first_way].into_iter().cycle()) {
        if turning < wheels {
            bot.spin(direction * TURN * turning);
        }
        if by_graph {
            bot.wait(120);
            let misjudged = rng.range(-NUMBER / 2..=NUMBER / 2);
            let gate = new_pinch(&bot.seen().graph, turning as usize - 1) * NUMBER + misjudged;
            bot.spin(direction * ((gate - bot.dial) * direction).rem_euclid(TURN));
        } else {
            bot.listen(direction);
        }
    }
    bot.wait(30);
    bot.act(SafeInput::Pull);
    bot.play
}

/// Knows nothing of locks. It follows the cutaway's arrows at one pace, reacts in 500 to 700 ms,
/// and stops for five seconds to read whenever it is told something new.
pub fn newcomer(level: &SafeLevel, rng: &mut Rng) -> Play<Safe> {
    const READING_TICKS: usize = 5 * 60;
    const PATIENCE_TICKS: u32 = 120 * 60;
    let mut bot = Bot::new(level, rng.range(30..=42));
    let told =
        |bot: &Bot| bot.seen().advice.map(|advice| (advice.wheel, advice.clockwise, advice.reach == 0));
    while bot.play.run().ticks < PATIENCE_TICKS {
        bot.wait(READING_TICKS);
        let Some(order @ (_, clockwise, _)) = told(&bot) else { break };
        while told(&bot) == Some(order) && bot.play.run().ticks < PATIENCE_TICKS {
            bot.tick(if clockwise { SEARCH } else { -SEARCH });
        }
    }
    bot.act(SafeInput::Pull);
    bot.play
}

/// Where a row of the graph pinches most beyond the row before it.
fn new_pinch(graph: &[Vec<Option<u8>>], row: usize) -> i32 {
    let at = |row: usize, number: i32| i32::from(graph[row][number as usize].unwrap_or(0));
    let gained = |&number: &i32| at(row, number) - row.checked_sub(1).map_or(0, |before| at(before, number));
    (0..TURN / NUMBER).max_by_key(gained).unwrap_or(0)
}

/// Knows how to dial a combination, and guesses one for every pull.
pub fn random(level: &SafeLevel, rng: &mut Rng) -> Play<Safe> {
    let mut play = Play::<Safe>::new(level).expect("a valid lock");
    let wheels = play.position().scene().wheels;
    while !play.is_over() {
        let mut inputs = vec![SafeInput::Turn(TURN)];
        for (turning, direction) in (1..=wheels).rev().zip([1, -1].into_iter().cycle()) {
            inputs.extend(vec![SafeInput::Turn(direction * TURN); turning]);
            inputs.push(SafeInput::Turn(direction * rng.range(0..=TURN - 1)));
        }
        for input in inputs.into_iter().chain([SafeInput::Pull]) {
            play.apply(input, &mut Vec::new()).expect("a legal move");
        }
    }
    play
}
