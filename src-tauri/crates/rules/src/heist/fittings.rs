//! The switches, the shutters and the alarm, which act on one another through circuits.

use super::{Blackout, Cell, Circuit, Lever, Plate, Shutter};

/// A level's sound fittings. Each adds itself as it is prepared.
#[derive(Debug, Default)]
pub(super) struct Fittings {
    pub levers: Vec<Lever>,
    pub plates: Vec<Plate>,
    /// In the order of their bits in [`Mains::shut`].
    pub shutters: Vec<Shutter>,
    pub blackouts: Vec<Blackout>,
    /// The alarm's countdown, if there is an alarm. It is 0 if the alarm only rings.
    pub countdown: Option<u8>,
}

/// The state of the fittings at one moment.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Mains {
    /// A bit for each shutter that is shut.
    pub shut: u64,
    /// A bit for each live circuit.
    pub live: u8,
    /// A bit for each circuit whose levers are on.
    pub levers: u8,
    /// For each circuit, the ticks until its plates let go of it.
    pub held: [u16; Circuit::SWITCHED],
    /// The ticks since the alarm rang. It stays 0 without a countdown, which keeps a search small.
    pub rung: Option<u16>,
}

impl Fittings {
    pub fn lever_at(&self, cell: Cell) -> Option<&Lever> {
        self.levers.iter().find(|lever| lever.at == cell)
    }

    pub fn has_plate(&self, cell: Cell) -> bool {
        self.plates.iter().any(|plate| plate.at == cell)
    }

    /// The bit of the shutter on `cell`, or 0.
    pub fn shutter_bit(&self, cell: Cell) -> u64 {
        self.shutters.iter().position(|shutter| shutter.at == cell).map_or(0, |index| 1 << index)
    }

    pub fn is_taken(&self, cell: Cell) -> bool {
        self.lever_at(cell).is_some() || self.has_plate(cell) || self.shutter_bit(cell) != 0
    }

    pub fn is_shut(&self, mains: &Mains, cell: Cell) -> bool {
        mains.shut != 0 && mains.shut & self.shutter_bit(cell) != 0
    }

    pub fn is_dark(&self, mains: &Mains, cell: Cell) -> bool {
        self.blackouts.iter().any(|blackout| blackout.contains(cell) && blackout.wiring.works(mains.live))
    }

    /// Whether a switch works the lights over `cell`.
    pub fn can_darken(&self, cell: Cell) -> bool {
        self.blackouts.iter().any(|blackout| blackout.contains(cell) && blackout.wiring.is_switched())
    }

    /// The ticks that remain for getting out, once a countdown runs. Below 0, the time is up.
    pub fn ticks_left(&self, mains: &Mains) -> Option<i32> {
        let countdown = self.countdown.filter(|&ticks| ticks > 0)?;
        Some(i32::from(countdown) - i32::from(mains.rung?))
    }

    /// The mains once everybody has moved. `flipped` has a bit for each circuit whose lever was thrown.
    pub fn settle(
        &self,
        before: &Mains,
        flipped: u8,
        has_prize: bool,
        is_occupied: impl Fn(Cell) -> bool,
    ) -> Mains {
        let mut held = before.held.map(|ticks| ticks.saturating_sub(1));
        for plate in self.plates.iter().filter(|plate| is_occupied(plate.at)) {
            let ticks = &mut held[plate.circuit as usize];
            *ticks = (*ticks).max(u16::from(plate.hold) + 1);
        }
        let rung = match (before.rung, self.countdown) {
            (Some(ticks), Some(countdown @ 1..)) => Some((ticks + 1).min(u16::from(countdown) + 1)),
            (rung, countdown) => rung.or((has_prize && countdown.is_some()).then_some(0)),
        };
        let levers = before.levers ^ flipped;
        let plates = bits(held.iter().map(|&ticks| ticks > 0)) as u8;
        let live = levers | plates | rung.map_or(0, |_| Circuit::Alarm.bit());
        let shut = bits(self.shutters.iter().map(|it| it.wiring.works(live) && !is_occupied(it.at)));
        Mains { shut, live, levers, held, rung }
    }
}

/// The first answer is the lowest bit.
fn bits(answers: impl Iterator<Item = bool>) -> u64 {
    answers.enumerate().map(|(index, is_set)| u64::from(is_set) << index).sum()
}
