//! A heist under way, and the order of a tick: thief, noise, guards, detection.

use std::{collections::VecDeque, sync::Arc};

use caper_messages::msg;

use super::{
    Advice, Answer, Capture, Cell, Event, Input, Level, Query, Scene, Tile, View, museum::Museum,
    security::Security, thief::Thief,
};
use crate::game::{Fault, Help, Pace, Rules, Score, Stars, Status, Stop};

/// A position in a heist.
#[derive(Debug, Clone)]
pub struct Heist {
    pub(super) museum: Arc<Museum>,
    pub(super) security: Security,
    pub(super) thief: Thief,
    pub(super) coins: u8,
    pub(super) route: VecDeque<Cell>,
    pub(super) throwing: Option<Cell>,
    pub(super) ticks: u32,
    pub(super) caught: Option<Capture>,
}

impl Heist {
    pub(super) fn new(museum: Museum) -> Self {
        Self {
            security: Security::new(&museum),
            thief: Thief::new(&museum),
            coins: museum.coins,
            museum: Arc::new(museum),
            route: VecDeque::new(),
            throwing: None,
            ticks: 0,
            caught: None,
        }
    }

    fn check_route(&self, cells: &[Cell]) -> Result<(), Fault> {
        let step = |thief: Thief, &cell| {
            let refused = || Fault::new(msg!("heist-step-refused", from = thief.at, to = cell));
            thief.moved(&self.museum, cell).ok_or_else(refused)
        };
        cells.iter().try_fold(self.thief, step).map(drop)
    }

    /// What would have saved the thief.
    fn advice(&self, Capture { by, bumped }: Capture) -> Option<Advice> {
        let (_, watcher) = self.museum.watchers.iter().find(|&&(id, _)| id == by)?;
        Some(watcher.advice(&self.museum, &self.security, self.thief.at, bumped))
    }

    fn walk(&mut self, events: &mut Vec<Event>) {
        let (museum, before) = (&*self.museum, self.thief);
        let moved = self.route.pop_front().and_then(|cell| before.moved(museum, cell));
        let Some(thief) = moved.filter(|thief| thief.at != before.at) else { return };
        self.thief = thief;
        let tile = museum.tiles[thief.at];
        events.push(Event::Stepped);
        events.extend((tile == Tile::Hide).then_some(Event::Hid));
        if thief.bag != before.bag {
            events.push(Event::Took { tile, at: thief.at });
            events
                .extend((tile == Tile::Prize && thief.has(museum.masks.prizes)).then_some(Event::ExitOpened));
        }
    }
}

impl Rules for Heist {
    const PACE: Pace = Pace::RealTime { ticks_per_second: 4 };
    const TAKE_BACKS: bool = true;

    type Level = Level;
    type Input = Input;
    type Scene = Scene;
    type View = View;
    type Event = Event;
    type Query = Query;
    type Answer = Answer;

    fn start(level: &Level) -> Result<Self, Fault> {
        Museum::new(level).map(Self::new)
    }

    fn apply(&mut self, input: &Input, _events: &mut Vec<Event>) -> Result<(), Fault> {
        match *input {
            Input::Route { ref cells } => {
                self.check_route(cells)?;
                self.route = cells.iter().copied().collect();
            }
            Input::Stop => self.route.clear(),
            Input::Throw { .. } if self.coins == 0 => return Err(msg!("heist-throw-no-coin").into()),
            Input::Throw { at } => match self.museum.bad_throw(self.thief.at, at) {
                Some(why) => return Err(Fault::new(why)),
                None => self.throwing = Some(at),
            },
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let (from, noise) = (self.thief.at, self.throwing.take());
        match noise {
            None => self.walk(events),
            Some(at) => {
                self.coins -= 1;
                let guard = self.security.hearer(&self.museum, at).map(|(index, _)| index);
                events.push(Event::Noise { from, rings: self.museum.rings(at), guard });
            }
        }
        let security = self.security.next(&self.museum, noise);
        self.caught = security.capture(&self.museum, &self.security, from, self.thief.at);
        self.security = security;
        self.ticks += 1;
        match self.caught {
            Some(capture) => events.push(Event::Caught { capture }),
            None => events.extend(self.thief.is_out(&self.museum).then_some(Event::Escaped)),
        }
    }

    fn status(&self) -> Status {
        if self.caught.is_some() {
            return Status::Lost;
        }
        if !self.thief.is_out(&self.museum) {
            return Status::Playing;
        }
        let has_all = self.thief.has(self.museum.loot());
        let is_quick = self.museum.par.map_or(has_all, |par| self.ticks <= par);
        Status::Won(Score { stars: Stars([true, has_all, is_quick]), measure: self.ticks })
    }

    fn scene(&self) -> Scene {
        let museum = &*self.museum;
        Scene {
            tiles: museum.tile_rows(),
            patrols: museum.patrols(),
            loot: museum.places(museum.loot()),
            keys: museum.places(museum.masks.keys),
            coins: museum.coins,
            par: museum.par,
        }
    }

    fn view(&self) -> View {
        let (museum, thief) = (&*self.museum, self.thief);
        View {
            tick: self.ticks,
            thief: thief.at,
            is_hidden: museum.tiles[thief.at] == Tile::Hide,
            route: self.route.iter().copied().collect(),
            throwing: self.throwing,
            coins: self.coins,
            keys: thief.keys(museum),
            haul: (thief.bag & museum.loot()).count_ones(),
            taken: museum.places(thief.bag),
            is_exit_open: thief.has(museum.masks.prizes),
            watch: self.security.view(museum),
            caught: self.caught,
            advice: self.caught.and_then(|capture| self.advice(capture)),
        }
    }

    fn help(&self, query: &Query) -> Help {
        if matches!(query, Query::Hint) { Help::Move } else { Help::None }
    }

    fn is_blank(answer: &Answer) -> bool {
        matches!(answer, Answer::Hint { hint: super::Hint::Impossible | super::Hint::GaveUp })
    }

    fn ask(&self, query: &Query, stop: Stop) -> Answer {
        match query {
            Query::Trace { stroke } => self.trace(stroke, stop),
            Query::Forecast { route, from, ticks } => {
                self.forecast(route.as_deref(), from.unwrap_or(0), *ticks)
            }
            Query::Aim => self.aim(),
            Query::Hint => Answer::Hint { hint: self.hint(stop) },
        }
    }
}
