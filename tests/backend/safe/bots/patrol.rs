//! Players of a lock with a watchman. They read the timetable, and count their own turns.

use caper_rules::{
    rng::Rng,
    run::Play,
    safe::{NUMBER, Safe, SafeInput, SafeLevel, SafeSpellKind, TURN},
};

use super::{Bot, CREEP, Player, SEARCH, SPIN};

/// How far short of a clunk a bot stops, when it must not be heard.
const SHY: i32 = 6 * NUMBER;
/// How many ticks of a spell a bot leaves unused at each end, since its timing is not exact.
const MARGIN: u32 = 10;

/// How a player takes up the slack.
#[derive(Clone, Copy)]
struct Habit {
    /// Steps in a tick while the watchman is away, while he is near, and under cover.
    paces: [i32; 3],
    /// When it lets a wheel be picked up.
    dares: fn(SafeSpellKind) -> bool,
}

/// Players who never wait for cover.
pub const LAZY: [(&str, Player); 4] = [
    ("Always creeps", |level, rng| crack(level, rng, Habit { paces: [2; 3], dares: |_| true })),
    ("Freezes or spins", |level, rng| {
        crack(level, rng, Habit { paces: [SPIN, 0, SPIN], dares: is_not_near })
    }),
    ("Never too fast", |level, rng| crack(level, rng, Habit { paces: [6, 2, 6], dares: is_not_near })),
    ("Spins if covered", |level, rng| crack(level, rng, Habit { paces: [6, 2, SPIN], dares: is_not_near })),
];

fn is_not_near(kind: SafeSpellKind) -> bool {
    kind != SafeSpellKind::Near
}

/// Listens in the quiet, creeps up to the next clunk, and spins through it under cover.
pub fn fair(level: &SafeLevel, rng: &mut Rng) -> Play<Safe> {
    crack(level, rng, Habit { paces: [5, 2, SPIN], dares: SafeSpellKind::is_cover })
}

fn crack(level: &SafeLevel, rng: &mut Rng, habit: Habit) -> Play<Safe> {
    let bot = Bot::new(level, rng.range(15..=18));
    let spells = &bot.scene.patrol.as_ref().expect("a lock with a watchman").spells;
    let timetable =
        spells.iter().flat_map(|spell| vec![spell.kind; usize::from(spell.seconds) * 60]).collect();
    let wheels = bot.scene.wheels as i32;
    let mut thief = Thief { bot, habit, timetable, last_gate: Vec::new() };
    for (wheel, direction) in (0..wheels).zip([1, -1].into_iter().cycle()) {
        if wheel > 0 {
            thief.pick_up(wheels - wheel, direction);
        }
        match thief.last_gate.get(thief.last_gate.len() / 2) {
            Some(&step) if wheel + 1 == wheels => thief.dial_blind(step, direction),
            _ => thief.listen(direction),
        }
    }
    thief.bot.wait(30);
    thief.bot.act(SafeInput::Pull);
    thief.bot.play
}

struct Thief {
    bot: Bot,
    habit: Habit,
    /// The spell at each tick.
    timetable: Vec<SafeSpellKind>,
    /// The steps at which the last wheel was loudest, on the way to another.
    last_gate: Vec<i32>,
}

impl Thief {
    /// The spells from `before` ticks ago to `after` ticks from now.
    fn spells(&self, before: u32, after: u32) -> impl Iterator<Item = SafeSpellKind> {
        let now = self.bot.play.run().ticks;
        [now.saturating_sub(before), now, now + after]
            .into_iter()
            .filter_map(|tick| self.timetable.get(tick as usize).copied())
    }

    fn pace(&self) -> i32 {
        let [away, near, covered] = self.habit.paces;
        let pace = |kind| match kind {
            SafeSpellKind::Away => away,
            SafeSpellKind::Near => near,
            _ => covered,
        };
        self.spells(MARGIN, MARGIN).map(pace).min().unwrap_or(0)
    }

    fn pick_up(&mut self, wheels: i32, direction: i32) {
        // A night that ends under cover leaves no quiet for the last wheel, so it is heard on the way.
        let must_overhear = self.timetable.last().is_some_and(|kind| kind.is_cover());
        let mut gone = 0;
        while gone < wheels * TURN && !self.bot.play.is_over() {
            let mut steps = self.pace();
            if !self.spells(MARGIN, MARGIN).all(self.habit.dares) {
                steps = steps.min(TURN - SHY - gone % TURN).max(0);
            }
            let is_covered = self.spells(0, 0).all(SafeSpellKind::is_cover);
            if must_overhear && is_covered && gone > TURN && self.last_gate.is_empty() {
                steps = 0;
            }
            gone += steps;
            self.bot.tick(steps * direction);
            let seen = self.bot.seen();
            if must_overhear && seen.turning == 1 && seen.loudness == self.bot.scene.loudest {
                self.last_gate.push(seen.dial);
            }
        }
    }

    fn listen(&mut self, direction: i32) {
        let reaction = self.bot.nerves.len() as u32;
        self.bot.wait(self.bot.nerves.len());
        while self.bot.seen().loudness < self.bot.scene.loudest && !self.bot.play.is_over() {
            let is_deaf = self.spells(reaction, reaction).any(SafeSpellKind::is_cover);
            let steps = if self.bot.seen().loudness > 0 { CREEP } else { SEARCH };
            self.bot.tick(if is_deaf { 0 } else { steps.min(self.pace()) * direction });
        }
    }

    fn dial_blind(&mut self, step: i32, direction: i32) {
        let mut left = ((step - self.bot.dial) * direction).rem_euclid(TURN);
        while left > 0 && !self.bot.play.is_over() {
            let steps = (left / 8).max(CREEP).min(self.pace());
            self.bot.tick(steps * direction);
            left -= steps;
        }
    }
}
