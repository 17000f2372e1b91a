//! Players of the Bomb that get only what the page gets, and pay in time for every thought.

use std::collections::BTreeSet;

use caper_rules::{
    bomb::{Bomb, BombEvent, BombInput, BombLevel, BombName, BombPoint, BombRule, BombScene},
    game::Rules,
    rng::Rng,
    run::Play,
};

// What each deed takes, in tenths of a second.
const READ_A_CLUE: u32 = 30;
const TRACE_A_WIRE: u32 = 35;
const LOOK_AGAIN: u32 = 5;
const DEDUCE: u32 = 20;
const SWIPE: u32 = 15;

/// How far a finger lands from where it was aimed, in board units: 7 px on a phone.
const FUMBLE: i32 = 12;
const HALF_SWIPE: f32 = 30.0;

/// A bot's only way to the bomb.
struct Bot(Play<Bomb>);

impl Bot {
    fn new(level: &BombLevel) -> (Self, BombScene) {
        let play = Play::<Bomb>::new(level).expect("a valid bomb");
        let scene = play.position().scene();
        (Self(play), scene)
    }

    fn spend(&mut self, ticks: u32) {
        self.0.advance(self.0.run().ticks + ticks, &mut Vec::new());
    }

    /// Swipes across `wire` where it lies clear, until the cutters close. Says whether it parted.
    fn cut(&mut self, scene: &BombScene, wire: usize, rng: &mut Rng) -> bool {
        let ([x, y], [right, down]) = clearest_crossing(scene, wire);
        loop {
            self.spend(SWIPE);
            let mut near = |aim: i16| aim + rng.range(-FUMBLE..=FUMBLE) as i16;
            let swipe = BombInput::Swipe([-1, 1].map(|side| [near(x + side * right), near(y + side * down)]));
            let mut events = Vec::new();
            let over = self.0.apply(swipe, &mut events).is_err();
            if over || !matches!(events[..], [BombEvent::Missed | BombEvent::Snagged]) {
                return matches!(events.first(), Some(BombEvent::Cut { .. }));
            }
        }
    }
}

/// The point of `wire` that is furthest from the others, and half a swipe square to the wire there.
fn clearest_crossing(scene: &BombScene, wire: usize) -> (BombPoint, BombPoint) {
    let points = &scene.wires[wire].points;
    let others =
        || scene.wires.iter().enumerate().filter(|&(other, _)| other != wire).flat_map(|(_, it)| &it.points);
    let room = |[x, y]: &BombPoint| {
        others().map(|it| i32::from(it[0] - x).pow(2) + i32::from(it[1] - y).pow(2)).min()
    };
    let bare = &points[..=scene.sleeve.unwrap_or(points.len() - 1)];
    let [before, point, after] =
        *bare.array_windows().max_by_key(|[_, it, _]| room(it)).expect("a bare stretch");
    let [x, y] = [0, 1].map(|axis| f32::from(after[axis] - before[axis]));
    (point, [y, -x].map(|part| (part * HALF_SWIPE / x.hypot(y)) as i16))
}

/// Reads the note, crosses off places clue by clue without ever guessing, and cuts.
pub fn fair(level: &BombLevel, rng: &mut Rng) -> Play<Bomb> {
    let (mut bot, scene) = Bot::new(level);
    let count = scene.wires.len();
    let mut clues = Vec::new();
    for clue in &scene.clues {
        let traced = clue.wires.iter().filter(|name| matches!(name, BombName::Terminal(_))).count();
        bot.spend(READ_A_CLUE + TRACE_A_WIRE * traced as u32);
        clues.push((clue.rule, Vec::from_iter(clue.wires.iter().map(|&name| find(&scene, name)))));
    }
    let mut places = vec![BTreeSet::from_iter(0..count); count];
    while places.iter().any(|open| open.len() > 1) && !bot.0.is_over() {
        for (rule, wires) in &clues {
            let before = places.clone();
            cross_off(&mut places, *rule, wires);
            settle(&mut places);
            bot.spend(if places == before { LOOK_AGAIN } else { DEDUCE });
        }
    }
    for wire in (0..count).filter_map(|place| places.iter().position(|open| open.contains(&place))) {
        bot.cut(&scene, wire, rng);
    }
    bot.0
}

fn find(scene: &BombScene, name: BombName) -> usize {
    let named = scene.wires.iter().position(|wire| match name {
        BombName::Colour(colour) => wire.colour == colour,
        BombName::Pattern(pattern) => wire.pattern == pattern,
        BombName::Terminal(terminal) => wire.terminal == terminal,
    });
    named.expect("a clue names a wire of the bomb")
}

/// Keeps the places in which each of a clue's wires could make it true.
fn cross_off(places: &mut [BTreeSet<usize>], rule: BombRule, wires: &[usize]) {
    let mut ways = vec![[0; 3]];
    for (slot, &wire) in wires.iter().enumerate() {
        let placed = |mut way: [usize; 3]| {
            places[wire].iter().map(move |&place| {
                way[slot] = place;
                way
            })
        };
        ways = ways.into_iter().flat_map(placed).collect();
    }
    ways.retain(|&way| rule.holds(way, places.len()));
    for (slot, &wire) in wires.iter().enumerate() {
        places[wire] = ways.iter().map(|way| way[slot]).collect();
    }
}

/// Gives a place to the wire that has no other, or to the only wire that wants it.
fn settle(places: &mut [BTreeSet<usize>]) {
    for place in 0..places.len() {
        let takers = Vec::from_iter((0..places.len()).filter(|&wire| places[wire].contains(&place)));
        if let Some(&owner) = takers.iter().find(|&&wire| takers.len() == 1 || places[wire].len() == 1) {
            for open in places.iter_mut() {
                open.remove(&place);
            }
            places[owner] = BTreeSet::from([place]);
        }
    }
}

/// Ignores the note and cuts at random, but never repeats a guess that has just sparked.
pub fn random(level: &BombLevel, rng: &mut Rng) -> Play<Bomb> {
    let (mut bot, scene) = Bot::new(level);
    let mut whole = Vec::from_iter(0..scene.wires.len());
    while !bot.0.is_over() {
        rng.shuffle(&mut whole);
        if let Some(parted) = whole.iter().position(|&wire| bot.cut(&scene, wire, rng)) {
            whole.remove(parted);
        }
    }
    bot.0
}
