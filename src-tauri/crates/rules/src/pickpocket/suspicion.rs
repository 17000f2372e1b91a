//! What each kind of mistake costs, and how stillness mends it.

use super::{PickpocketEvent as Event, pocket::Swept};

const PERCENT: i32 = 100;
const CAUGHT: i32 = 100 * PERCENT;
/// In percent. A run that reaches it loses the third star.
pub(super) const NOTCH: i32 = 40;
/// The fastest unhurried movement, in a tick: 45% of the coat's width in a second.
pub(super) const SPEED_LIMIT: i32 = 75;

const BRUSH_COST: i32 = 6 * PERCENT;
const BELL_COST: i32 = 18 * PERCENT;
const PINCH_COST: i32 = 20 * PERCENT;
// These three are charged for each unit of distance.
const SCRAPE_COST: i32 = 2;
const HURRY_COST: i32 = 2;
const SEEN_COST: i32 = 6;

const CALM_PER_TICK: i32 = 18;
const STILL_TICKS_BEFORE_CALM: i32 = 12;
/// A lighter coat never feels quite right again.
const UNEASE_PER_ITEM: i32 = 8 * PERCENT;
/// A mistake repeated within this many ticks is the same mistake going on.
const SAME_MISTAKE_TICKS: i32 = 20;

/// The cost of a tick. A slight overshoot is cheap, and even the worst leaves a moment to mend it.
pub(super) fn cost_of_tipping(excess: i32) -> i32 {
    if excess > 0 { 6 + excess.min(1300).pow(2) / 10_000 } else { 0 }
}

/// A leaky bucket of distance. It forgives movement that arrives in lumps, as it does from a slow
/// screen, yet charges a flick on the very tick that it is made.
#[derive(Debug, Clone)]
struct Allowance {
    per_tick: i32,
    capacity: i32,
    used: i32,
}

impl Allowance {
    /// Spends a tick's movement, and returns the part that was not allowed.
    fn excess(&mut self, distance: i32) -> i32 {
        let wanted = (self.used + distance - self.per_tick).max(0);
        self.used = wanted.min(self.capacity);
        wanted - self.used
    }
}

/// The tick on which a kind of mistake was last made.
#[derive(Debug, Clone, Copy, Default)]
struct LastMade(Option<i32>);

impl LastMade {
    /// Notes the mistake, and says whether it is a new one.
    fn anew(&mut self, now: i32) -> bool {
        self.0.replace(now).is_none_or(|last| now - last > SAME_MISTAKE_TICKS)
    }
}

#[derive(Debug, Clone)]
pub(super) struct Suspicion {
    alertness: i32,
    amount: i32,
    floor: i32,
    peak: i32,
    now: i32,
    still_ticks: i32,
    haste: Allowance,
    tremor: Allowance,
    brushed: LastMade,
    hurried: LastMade,
    seen: LastMade,
    tipped: LastMade,
    rang: [LastMade; u8::BITS as usize],
}

impl Suspicion {
    pub fn new(alertness: i32) -> Self {
        Self {
            alertness,
            amount: 0,
            floor: 0,
            peak: 0,
            now: 0,
            still_ticks: 0,
            haste: Allowance { per_tick: SPEED_LIMIT, capacity: 8 * SPEED_LIMIT, used: 0 },
            tremor: Allowance { per_tick: 6, capacity: 90, used: 0 },
            brushed: LastMade::default(),
            hurried: LastMade::default(),
            seen: LastMade::default(),
            tipped: LastMade::default(),
            rang: Default::default(),
        }
    }

    pub fn percent(&self) -> i32 {
        self.amount / PERCENT
    }

    /// The part that stillness does not lower, in percent.
    pub fn unease(&self) -> i32 {
        self.floor / PERCENT
    }

    pub fn is_certain(&self) -> bool {
        self.amount >= CAUGHT
    }

    pub fn stayed_under_notch(&self) -> bool {
        self.peak < NOTCH * PERCENT
    }

    /// Whether the unease of one more missing item would itself stay under the notch.
    pub fn has_room_for_unease(&self) -> bool {
        self.floor + UNEASE_PER_ITEM < NOTCH * PERCENT
    }

    pub fn is_calming(&self) -> bool {
        self.still_ticks >= STILL_TICKS_BEFORE_CALM && self.amount > self.floor
    }

    /// Judges one tick, in which the hand moved `distance` with the result `swept`.
    pub fn judge(&mut self, distance: i32, swept: Swept, watched: bool, events: &mut Vec<Event>) {
        self.now += 1;
        let (haste, motion) = (self.haste.excess(distance), self.tremor.excess(distance));
        let mut cost = haste * HURRY_COST;
        if haste > 0 && self.hurried.anew(self.now) {
            events.push(Event::Hurried);
        }
        if motion > 0 && watched {
            cost += motion * SEEN_COST;
            events.extend(self.seen.anew(self.now).then_some(Event::Seen));
        }
        if distance > 0 {
            cost += self.cost_of_contact(swept, events);
        }

        self.still_ticks = if motion > 0 || cost > 0 { 0 } else { self.still_ticks + 1 };
        let calm = if self.is_calming() { CALM_PER_TICK } else { 0 };
        self.set(self.amount + cost * self.alertness / 100 - calm);
    }

    /// Judges one tick in which the pocket's weight was `excess` further from level than the mark ignores.
    pub fn feel_weight(&mut self, excess: i32, events: &mut Vec<Event>) {
        if excess > 0 {
            events.extend(self.tipped.anew(self.now).then_some(Event::Tipped));
            self.charge(cost_of_tipping(excess));
        }
    }

    pub fn feel_pinch(&mut self, events: &mut Vec<Event>) {
        events.push(Event::Pinched);
        self.charge(PINCH_COST);
    }

    /// A tap's price is shown beforehand, so alertness does not scale it.
    pub fn feel_tap(&mut self, percent: i32) {
        self.amount += percent * PERCENT;
        self.unsettle(percent * PERCENT);
    }

    pub fn miss_an_item(&mut self) {
        self.unsettle(UNEASE_PER_ITEM);
    }

    fn unsettle(&mut self, unease: i32) {
        self.floor = (self.floor + unease).min(CAUGHT);
        self.charge(0);
    }

    fn charge(&mut self, cost: i32) {
        self.still_ticks = 0;
        self.set(self.amount + cost * self.alertness / 100);
    }

    fn cost_of_contact(&mut self, swept: Swept, events: &mut Vec<Event>) -> i32 {
        let mut cost = swept.scraped * SCRAPE_COST;
        if swept.scraped > 0 && self.brushed.anew(self.now) {
            cost += BRUSH_COST;
            events.push(if swept.blocked { Event::Blocked } else { Event::Brushed });
        }
        for (bell, rang) in self.rang.iter_mut().enumerate() {
            if swept.bells & 1 << bell != 0 && rang.anew(self.now) {
                cost += BELL_COST;
                events.push(Event::Rang { bell });
            }
        }
        cost
    }

    fn set(&mut self, amount: i32) {
        self.amount = amount.clamp(self.floor, CAUGHT);
        self.peak = self.peak.max(self.amount);
    }
}
