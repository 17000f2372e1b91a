//! Where the watchman is, and what he has heard. He forgets nothing.

use serde::Serialize;
use ts_rs::TS;

use super::{SafePatrol, SafeSpellKind};
use crate::safe::{TICKS_PER_SECOND, pack::NUMBER, view::SafeEvent};

const PERCENT: u32 = 100;
const CAUGHT: u32 = 100 * PERCENT;
/// A run that reaches it loses the second star. Any clunk that he hears reaches it.
const WARY: u32 = 25 * PERCENT;

const CLUNK_COST: u32 = 50 * PERCENT;
/// For each step that the dial goes too fast.
const HASTE_COST: u32 = 6;
/// How far the dial may get ahead of the silent pace. It forgives movement that arrives in lumps, as
/// it does from a key or a slow screen, so only distance counts and not the rate of inputs.
const ALLOWANCE: u32 = 12 * NUMBER as u32;

/// How long before a spell it is announced.
const WARNING_TICKS: u32 = TICKS_PER_SECOND;
/// A noise within this many ticks of the last is the same noise going on.
const SAME_NOISE_TICKS: u32 = 30;
/// The speed that is shown is an average over about this many ticks.
const SMOOTHING_TICKS: u32 = 12;

/// How things stand with the watchman.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct SafeWatch {
    /// The index of the present spell. It is one past the last once he has walked in.
    pub spell: usize,
    /// In percent. At 100 he comes in.
    pub suspicion: u32,
    /// The suspicion that costs the second star.
    pub wary: u32,
    /// The dial's speed of late, in steps a second.
    pub speed: u32,
    /// The highest speed that he does not hear. Under cover there is none.
    pub silent_speed: Option<u32>,
    /// How many steps onward the next wheel is picked up, if one is left.
    pub to_clunk: Option<i32>,
}

#[derive(Debug, Clone)]
pub(in crate::safe) struct Watchman {
    patrol: SafePatrol,
    spell: usize,
    /// Ticks since the spell began.
    ticks: u32,
    suspicion: u32,
    /// How much of the allowance is spent.
    ahead: u32,
    /// Steps in this tick.
    moved: u32,
    speed: u32,
    /// Ticks until a noise is a new one.
    echo: u32,
}

impl Watchman {
    pub fn new(patrol: &SafePatrol) -> Self {
        Self {
            patrol: patrol.clone(),
            spell: 0,
            ticks: 0,
            suspicion: 0,
            ahead: 0,
            moved: 0,
            speed: 0,
            echo: 0,
        }
    }

    pub fn is_covered(&self) -> bool {
        self.kind().is_some_and(SafeSpellKind::is_cover)
    }

    pub fn has_come_in(&self) -> bool {
        self.suspicion >= CAUGHT || self.kind().is_none()
    }

    pub fn is_wary(&self) -> bool {
        self.suspicion >= WARY
    }

    pub fn watch(&self, to_clunk: Option<i32>) -> SafeWatch {
        SafeWatch {
            spell: self.spell,
            suspicion: self.suspicion / PERCENT,
            wary: WARY / PERCENT,
            speed: self.speed,
            silent_speed: self.silent_steps().map(|steps| steps * TICKS_PER_SECOND),
            to_clunk,
        }
    }

    /// The steps in a tick that he does not hear, unless there is cover.
    pub fn silent_steps(&self) -> Option<u32> {
        match self.kind()? {
            SafeSpellKind::Away => Some(6),
            SafeSpellKind::Near => Some(2),
            SafeSpellKind::Clock | SafeSpellKind::Train => None,
        }
    }

    pub fn hear_turn(&mut self, steps: u32, events: &mut Vec<SafeEvent>) {
        self.moved = self.moved.saturating_add(steps);
        if !self.is_covered() {
            let excess = (self.ahead + steps).saturating_sub(ALLOWANCE);
            self.ahead = self.ahead + steps - excess;
            self.hear(excess * HASTE_COST, events);
        }
    }

    pub fn hear_clunk(&mut self, events: &mut Vec<SafeEvent>) {
        if !self.is_covered() {
            self.hear(CLUNK_COST, events);
        }
    }

    pub fn tick(&mut self, events: &mut Vec<SafeEvent>) {
        self.ahead = self.silent_steps().map_or(0, |steps| self.ahead.saturating_sub(steps));
        let now = std::mem::take(&mut self.moved).saturating_mul(TICKS_PER_SECOND);
        self.speed = now.saturating_add(self.speed * (SMOOTHING_TICKS - 1)) / SMOOTHING_TICKS;
        self.echo = self.echo.saturating_sub(1);

        let Some(spell) = self.patrol.spells.get(self.spell) else { return };
        self.ticks += 1;
        let length = u32::from(spell.seconds) * TICKS_PER_SECOND;
        if self.ticks == (length - WARNING_TICKS).max(1) {
            events.extend(
                self.patrol.spells.get(self.spell + 1).map(|next| SafeEvent::Coming { kind: next.kind }),
            );
        } else if self.ticks == length {
            (self.spell, self.ticks) = (self.spell + 1, 0);
        }
    }

    fn kind(&self) -> Option<SafeSpellKind> {
        self.patrol.spells.get(self.spell).map(|spell| spell.kind)
    }

    fn hear(&mut self, cost: u32, events: &mut Vec<SafeEvent>) {
        if cost == 0 {
            return;
        }
        let nearness = if self.kind() == Some(SafeSpellKind::Near) { 2 } else { 1 };
        self.suspicion = CAUGHT.min(self.suspicion + cost * nearness * u32::from(self.patrol.hearing) / 100);
        if self.echo == 0 {
            self.echo = SAME_NOISE_TICKS;
            events.push(SafeEvent::Heard);
        }
    }
}
