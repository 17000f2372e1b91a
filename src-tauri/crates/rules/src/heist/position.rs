//! A heist under way, and the order of a tick: thief, noise, guards and dogs, circuits, detection.

use std::{collections::VecDeque, sync::Arc};

use caper_messages::msg;
use strum::VariantArray;

use super::{
    Advice, Answer, Capture, Cell, Circuit, Event, Guide, Hint, Input, Level, Pair, Query, Scene, Tile, View,
    Watcher,
    crew::Crew,
    museum::Museum,
    security::{Security, Stir},
    thief::Thief,
};
use crate::{
    campaign,
    game::{Fault, Game, Help, Pace, Rules, Score, Status, Stop},
};

/// A position in a heist.
#[derive(Debug, Clone)]
pub struct Heist {
    pub(super) museum: Arc<Museum>,
    pub(super) security: Security,
    pub(super) crew: Crew,
    pub(super) is_partners_turn: bool,
    pub(super) coins: u8,
    pub(super) route: VecDeque<Cell>,
    pub(super) throwing: Option<Cell>,
    pub(super) ticks: u32,
    /// The ticks since the first prize was taken.
    pub(super) fled: Option<u32>,
    pub(super) caught: Option<Capture>,
    /// The first hint, if the level is a shipped one.
    pub(super) idea: Option<&'static str>,
}

impl Heist {
    pub(super) fn new(museum: Museum) -> Self {
        Self {
            security: Security::new(&museum),
            crew: Crew::new(&museum),
            is_partners_turn: false,
            coins: museum.coins,
            museum: Arc::new(museum),
            route: VecDeque::new(),
            throwing: None,
            ticks: 0,
            fled: None,
            caught: None,
            idea: None,
        }
    }

    /// It may lead through a shutter, which could be open by then.
    fn check_route(&self, cells: &[Cell]) -> Result<(), Fault> {
        let step = |thief: Thief, &cell| {
            let refused = || Fault::new(msg!("heist-step-refused", from = thief.at, to = cell));
            thief.moved(&self.museum, cell).ok_or_else(refused)
        };
        cells.iter().try_fold(self.crew.thief, step).map(drop)
    }

    /// What would have saved the thief.
    fn advice(&self, Capture { by, bumped, waiting }: Capture) -> Option<Advice> {
        let (_, watcher) = self.museum.watchers.iter().find(|&&(id, _)| id == by)?;
        let at = self.crew.waiting.filter(|_| waiting).unwrap_or(self.crew.thief.at);
        Some(watcher.advice(&self.museum, &self.security, at, bumped))
    }

    fn pass_turn(&mut self, crew: Crew) {
        self.crew = crew;
        self.is_partners_turn ^= true;
        self.route.clear();
    }

    /// The crew once the turn has passed, or why it cannot.
    fn swapped(&self) -> Result<Crew, Fault> {
        let crew = self.crew.swapped(&self.museum).filter(|_| self.throwing.is_none());
        crew.ok_or_else(|| match (self.crew.waiting, self.throwing) {
            (None, _) => msg!("heist-swap-alone").into(),
            (_, Some(_)) => msg!("heist-swap-throwing").into(),
            _ => msg!("heist-swap-needs-post").into(),
        })
    }

    fn pair(&self) -> Pair {
        let (museum, waiting) = (&*self.museum, self.crew.waiting);
        Pair {
            is_partners_turn: self.is_partners_turn,
            waiting,
            is_waiting_hidden: waiting.is_some_and(|at| museum.tiles[at] == Tile::Hide),
            can_swap: self.swapped().is_ok(),
        }
    }

    /// He waits at a shut shutter, and keeps his route.
    fn walk(&mut self, events: &mut Vec<Event>) {
        let (museum, before) = (&*self.museum, self.crew.thief);
        if self.route.front().is_some_and(|&cell| self.security.is_shut(museum, cell)) {
            return;
        }
        let moved = self.route.pop_front().and_then(|cell| before.moved(museum, cell));
        let Some(thief) = moved.filter(|thief| thief.at != before.at) else { return };
        self.crew.thief = thief;
        let tile = museum.tiles[thief.at];
        events.push(Event::Stepped);
        events.extend((tile == Tile::Hide).then_some(Event::Hid));
        if thief.bag != before.bag {
            // All that an exit can yield is the door across it.
            let tile = if tile == Tile::Exit { Tile::Door } else { tile };
            events.push(Event::Took { tile, at: thief.at });
            events
                .extend((tile == Tile::Prize && thief.has(museum.masks.prizes)).then_some(Event::ExitOpened));
        }
    }
}

/// The circuits and the dogs that changed in a tick.
fn changes(before: &Security, now: &Security) -> impl Iterator<Item = Event> {
    let (live, switched) = (now.mains.live, now.mains.live ^ before.mains.live);
    let circuits = Circuit::VARIANTS.iter().filter(move |circuit| switched & circuit.bit() != 0);
    let dogs =
        now.hounds.iter().zip(&before.hounds).filter(|(now, before)| now.is_awake() != before.is_awake());
    circuits
        .map(move |&circuit| Event::Circuit { circuit, is_live: live & circuit.bit() != 0 })
        .chain(dogs.map(|(dog, _)| Event::Dog { at: dog.at, is_awake: dog.is_awake() }))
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
        let shipped = campaign::levels(Self::campaign()).find(|shipped| shipped.level == *level);
        Ok(Self { idea: shipped.and_then(|shipped| shipped.idea), ..Self::new(Museum::new(level)?) })
    }

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Fault> {
        match *input {
            Input::Route { ref cells } => {
                self.check_route(cells)?;
                self.route = cells.iter().copied().collect();
            }
            Input::Stop => self.route.clear(),
            Input::Throw { .. } if self.coins == 0 => return Err(msg!("heist-throw-no-coin").into()),
            Input::Throw { at } => match self.museum.bad_throw(self.crew.thief.at, at) {
                Some(why) => return Err(Fault::new(why)),
                None => self.throwing = Some(at),
            },
            Input::Swap => {
                self.pass_turn(self.swapped()?);
                events.push(Event::Swapped);
            }
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let (before, noise) = (self.crew, self.throwing.take());
        let from = before.thief.at;
        match noise {
            None => self.walk(events),
            Some(at) => {
                self.coins -= 1;
                let guard = self.security.hearer(&self.museum, at).map(|(index, _)| index);
                events.push(Event::Noise { from, rings: self.museum.rings(at), guard });
            }
        }
        let security = self.security.next(&self.museum, &Stir::of(&self.museum, before, self.crew, noise));
        // A getaway that runs out is lost as an alarm's countdown is.
        let late = self.flee().then_some(Capture { by: Watcher::Alarm(0), bumped: false, waiting: false });
        self.caught = security.capture(&self.museum, &self.security, from, self.crew).or(late);
        events.extend(changes(&self.security, &security));
        self.security = security;
        self.ticks += 1;
        match (self.caught, self.crew.relieved(&self.museum)) {
            (Some(capture), _) => events.push(Event::Caught { capture }),
            (None, Some(crew)) => {
                events.push(Event::Left { at: self.crew.thief.at });
                self.pass_turn(crew);
            }
            (None, None) => events.extend(self.crew.is_out(&self.museum).then_some(Event::Escaped)),
        }
    }

    fn status(&self) -> Status {
        if self.caught.is_some() {
            return Status::Lost;
        }
        if !self.crew.is_out(&self.museum) {
            return Status::Playing;
        }
        Status::Won(Score { stars: self.museum.stars(self.crew.thief.bag, self.ticks), measure: self.ticks })
    }

    fn scene(&self) -> Scene {
        let museum = &*self.museum;
        Scene {
            tiles: museum.tile_rows(),
            patrols: museum.patrols(),
            alarm_patrols: museum.alarm_patrols(),
            posts: museum.posts(),
            loot: museum.places(museum.loot()),
            keys: museum.places(museum.masks.keys),
            coins: museum.coins,
            par: museum.par,
            look: museum.look,
            pass: museum.places(museum.masks.pass).pop(),
        }
    }

    fn view(&self) -> View {
        let (museum, thief) = (&*self.museum, self.crew.thief);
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
            pair: museum.partner.map(|_| self.pair()),
            getaway: self.getaway(),
        }
    }

    fn help(&self, query: &Query) -> Help {
        if matches!(query, Query::Hint | Query::Guide) { Help::Move } else { Help::None }
    }

    fn is_blank(answer: &Answer) -> bool {
        matches!(
            answer,
            Answer::Hint { hint: Hint::Impossible | Hint::GaveUp }
                | Answer::Guide { guide: Guide::Impossible | Guide::GaveUp { idea: None } }
        )
    }

    fn is_search(query: &Query) -> bool {
        matches!(query, Query::Hint | Query::Guide)
    }

    fn ask(&self, query: &Query, stop: Stop) -> Answer {
        match query {
            Query::Trace { stroke } => self.trace(stroke, stop),
            Query::Forecast { route, from, ticks } => {
                self.forecast(route.as_deref(), from.unwrap_or(0), *ticks)
            }
            Query::Aim => self.aim(),
            Query::Hint => Answer::Hint { hint: self.hint(stop) },
            Query::Guide => Answer::Guide { guide: self.guide(stop) },
        }
    }
}
