//! The state of all the watchers. Only a [`Stir`] changes what they do, and the solver relies on that.

use super::{
    Capture, Cell, Watch, Watcher,
    crew::Crew,
    fittings::Mains,
    museum::Museum,
    watchers::{hound::Hound, walker::Walker},
};

/// All that watches the museum, at one moment.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(super) struct Security {
    /// Ticks into the museum's cycle.
    pub clock: u32,
    /// One for each of [`Museum::walkers`].
    pub walkers: Box<[Walker]>,
    /// One for each of [`Museum::dogs`].
    pub hounds: Box<[Hound]>,
    pub mains: Mains,
}

/// All that the watchers can sense of the thieves in one tick. Most ticks have the default: nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Stir {
    /// Where a coin lands.
    pub noise: Option<Cell>,
    /// Where the two stand, if a plate, a shutter or a dog could tell.
    places: [Option<Cell>; 2],
    /// A bit for the circuit whose lever is thrown.
    flipped: u8,
    /// Whether a prize is taken where there is an alarm.
    trips_alarm: bool,
}

impl Stir {
    /// Of a tick in which `before` became `crew`.
    pub fn of(museum: &Museum, before: Crew, crew: Crew, noise: Option<Cell>) -> Self {
        let (fittings, at) = (&museum.fittings, crew.thief.at);
        let is_sensed = |&cell: &Cell| {
            !museum.dogs.is_empty() || fittings.has_plate(cell) || fittings.shutter_bit(cell) != 0
        };
        let lever = fittings.lever_at(at).filter(|_| at != before.thief.at);
        let taken = crew.thief.bag & !before.thief.bag;
        Self {
            noise,
            places: [Some(at), crew.waiting].map(|place| place.filter(is_sensed)),
            flipped: lever.map_or(0, |lever| lever.circuit.bit()),
            trips_alarm: fittings.countdown.is_some() && taken & museum.masks.prizes != 0,
        }
    }

    /// Of a tick in which nobody moves.
    pub fn still(museum: &Museum, crew: Crew) -> Self {
        Self::of(museum, crew, crew, None)
    }
}

impl Security {
    pub fn new(museum: &Museum) -> Self {
        let first = Self {
            clock: 0,
            walkers: museum.watchers.iter().filter_map(|(_, watcher)| watcher.walker()).collect(),
            hounds: museum.dogs.iter().map(Hound::new).collect(),
            mains: Mains::default(),
        };
        first.settled(museum, &Stir::still(museum, Crew::new(museum)))
    }

    /// Each tick from the start, if the thieves do nothing.
    pub fn undisturbed(museum: &Museum) -> impl Iterator<Item = Self> {
        let stir = Stir::still(museum, Crew::new(museum));
        std::iter::successors(Some(Self::new(museum)), move |now| Some(now.next(museum, &stir)))
    }

    /// The nearest walker who would hear a noise, and where he is. Of two as near, it is the first.
    pub fn hearer(&self, museum: &Museum, noise: Cell) -> Option<(usize, Cell)> {
        let earshot = museum.earshot(noise);
        let places = self.walkers.iter().map(|walker| walker.pose.at).enumerate();
        places.filter_map(|(slot, at)| Some((earshot.get(&at)?, (slot, at)))).min().map(|(_, hearer)| hearer)
    }

    /// One tick later.
    pub fn next(&self, museum: &Museum, stir: &Stir) -> Self {
        let hearer = stir.noise.and_then(|noise| self.hearer(museum, noise)).map(|(slot, _)| slot);
        let step = |(slot, &walker): (usize, &Walker)| {
            let (_, watcher) = &museum.watchers[museum.walkers[slot]];
            watcher.step(museum, self, walker, stir.noise.filter(|_| hearer == Some(slot)))
        };
        let hounds = self.hounds.iter().zip(&museum.dogs);
        let moved = Self {
            clock: (self.clock + 1) % museum.cycle,
            walkers: self.walkers.iter().enumerate().map(step).collect(),
            hounds: hounds.map(|(hound, dog)| hound.next(museum, self, dog, stir.places)).collect(),
            mains: self.mains,
        };
        moved.settled(museum, stir)
    }

    fn settled(self, museum: &Museum, stir: &Stir) -> Self {
        let is_occupied = |cell| {
            stir.places.contains(&Some(cell))
                || self.walkers.iter().any(|walker| walker.pose.at == cell)
                || self.hounds.iter().any(|hound| hound.at == cell)
        };
        let mains = museum.fittings.settle(&self.mains, stir.flipped, stir.trips_alarm, is_occupied);
        Self { mains, ..self }
    }

    pub fn is_shut(&self, museum: &Museum, cell: Cell) -> bool {
        museum.fittings.is_shut(&self.mains, cell)
    }

    /// Who catches one of `crew`, whose thief came from `from` as `before` became this.
    pub fn capture(&self, museum: &Museum, before: &Self, from: Cell, crew: Crew) -> Option<Capture> {
        self.capture_of_one(museum, before, from, crew.thief.at).or_else(|| {
            let at = crew.waiting?;
            Some(Capture { waiting: true, ..self.capture_of_one(museum, before, at, at)? })
        })
    }

    fn capture_of_one(&self, museum: &Museum, before: &Self, from: Cell, to: Cell) -> Option<Capture> {
        let bumps = |(now, before): (&Walker, &Walker)| {
            now.pose.at == to || (now.pose.at == from && before.pose.at == to)
        };
        let bumper = self.walkers.iter().zip(&before.walkers).position(bumps);
        let by = bumper
            .map(|slot| museum.watchers[museum.walkers[slot]].0)
            .or_else(|| self.watcher_of(museum, to))?;
        Some(Capture { by, bumped: bumper.is_some(), waiting: false })
    }

    pub fn watcher_of(&self, museum: &Museum, cell: Cell) -> Option<Watcher> {
        museum.watchers.iter().find(|(_, watcher)| watcher.sees(museum, self, cell)).map(|&(id, _)| id)
    }

    pub fn view(&self, museum: &Museum) -> Watch {
        let mut watch = Watch::default();
        museum.watchers.iter().for_each(|(_, watcher)| watcher.show(museum, self, &mut watch));
        watch
    }
}
