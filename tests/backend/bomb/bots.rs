//! Players of the Bomb that get only what the page gets, and pay in time for every thought.

use std::collections::BTreeSet;

use caper_rules::{
    bomb::{
        Bomb, BombClue, BombEvent, BombInput, BombLevel, BombName, BombPoint, BombRule, BombScene,
        BombVariety,
    },
    game::Rules,
    rng::Rng,
    run::Play,
};

// What each deed takes, in tenths of a second.
const READ_A_CLUE: u32 = 30;
pub const TRACE_A_WIRE: u32 = 35;
const LOOK_AGAIN: u32 = 5;
const DEDUCE: u32 = 20;
const ARGUE: u32 = 60;
const SWIPE: u32 = 15;

/// How far a finger lands from where it was aimed, in board units: 7 px on a phone.
const FUMBLE: i32 = 12;
const HALF_SWIPE: f32 = 30.0;

/// A bot's only way to the bomb.
pub struct Bot(pub Play<Bomb>);

impl Bot {
    pub fn new(level: &BombLevel) -> (Self, BombScene) {
        let play = Play::<Bomb>::new(level).expect("a valid bomb");
        let scene = play.position().scene();
        (Self(play), scene)
    }

    pub fn spend(&mut self, ticks: u32) {
        self.0.advance(self.0.run().ticks + ticks, &mut Vec::new());
    }

    pub fn read(&mut self, scene: &BombScene) -> Vec<Line> {
        self.read_clues(scene, &scene.clues)
    }

    pub fn read_clues(&mut self, scene: &BombScene, clues: &[BombClue]) -> Vec<Line> {
        let mut lines = Vec::new();
        for clue in clues {
            let names = clue.wires.iter().chain(clue.condition.iter().flatten());
            let traced = names.filter(|name| matches!(name, BombName::Terminal(_))).count();
            self.spend(
                READ_A_CLUE * (1 + u32::from(clue.condition.is_some())) + TRACE_A_WIRE * traced as u32,
            );
            let wires = clue.wires.iter().map(|&name| find(scene, name)).collect();
            let condition = clue.condition.map(|names| names.map(|name| find(scene, name)));
            lines.push(Line { rule: clue.rule, wires, condition, is_lie: false });
        }
        lines
    }

    /// Goes through `lines` again and again, until the order is known or nothing more follows.
    pub fn eliminate(&mut self, places: &mut [BTreeSet<usize>], lines: &[Line]) {
        let mut has_changed = true;
        while has_changed && places.iter().any(|open| open.len() > 1) {
            has_changed = false;
            for line in lines {
                let before = places.to_vec();
                cross_off(places, &line.named(), |order| line.holds(order));
                settle(places);
                has_changed |= places != before;
                self.spend(if places == before { LOOK_AGAIN } else { DEDUCE });
            }
        }
    }

    /// Looks through sets of up to four lines, the small ones first, for one that clashes or that
    /// vouches for a suspect. Returns the suspects that are left, if it finds one.
    fn argue(
        &mut self,
        doubts: &BTreeSet<u32>,
        suspects: u32,
        sets: &mut impl Iterator<Item = u32>,
    ) -> Option<u32> {
        sets.find_map(|set| {
            self.spend(LOOK_AGAIN);
            let can_fail_alone = |lines: u32| doubts.iter().any(|doubt| doubt & set == lines);
            let vouched =
                (0..32).map(|line| 1 << line).filter(|&line| set & line != 0 && !can_fail_alone(line));
            let left = suspects & !vouched.sum::<u32>() & if can_fail_alone(0) { u32::MAX } else { set };
            (left != suspects).then(|| {
                self.spend(ARGUE);
                left
            })
        })
    }

    /// Swipes across `wire` where it lies clear, until the cutters close. Says whether it parted.
    pub fn cut(&mut self, scene: &BombScene, wire: usize, rng: &mut Rng) -> bool {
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

/// A clue as a bot has read it.
#[derive(Clone)]
pub struct Line {
    rule: BombRule,
    wires: Vec<usize>,
    condition: Option<[usize; 2]>,
    is_lie: bool,
}

impl Line {
    fn named(&self) -> Vec<usize> {
        let named = self.wires.iter().chain(self.condition.iter().flatten());
        BTreeSet::from_iter(named.copied()).into_iter().collect()
    }

    /// Whether it holds when each wire has its entry in `places`.
    pub fn holds(&self, places: &[usize]) -> bool {
        let at = [0, 1, 2].map(|slot| self.wires.get(slot).map_or(0, |&wire| places[wire]));
        let is_void = self.condition.is_some_and(|[early, late]| places[early] > places[late]);
        (is_void || self.rule.holds(at, places.len())) != self.is_lie
    }
}

/// Each order of `count` wires, as the place of each wire.
pub fn every_order(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |orders, place| {
        let with_place =
            |order: Vec<usize>| (0..=place).map(move |at| [&order[..at], &[place], &order[at..]].concat());
        orders.into_iter().flat_map(with_place).collect()
    })
}

/// Reads the note, clears lines of suspicion a few at a time, crosses off places by the lines that it
/// trusts, and cuts a wire only when it must be next.
pub fn fair(level: &BombLevel, rng: &mut Rng) -> Play<Bomb> {
    let (mut bot, scene) = Bot::new(level);
    let (lines, count) = (bot.read(&scene), scene.wires.len());
    let has_lie = scene.variety == Some(BombVariety::Liar);
    let mut suspects: u32 = if has_lie { (1 << lines.len()) - 1 } else { 0 };
    let mut orders = if has_lie { every_order(count) } else { Vec::new() };
    let mut places = vec![BTreeSet::from_iter(0..count); count];
    let mut sets = Vec::from_iter((1..=suspects).filter(|set| set.count_ones() <= 4));
    sets.sort_by_key(|set| set.count_ones());
    for next in 0..count {
        // The sets of lines that can be false together. A person sees that for a few lines at a time.
        let false_in =
            |order: &Vec<usize>| lines.iter().rev().fold(0, |set, it| set << 1 | u32::from(!it.holds(order)));
        let (doubts, mut unseen) = (orders.iter().map(false_in).collect(), sets.iter().copied());
        while suspects.count_ones() > 1
            && let Some(left) = bot.argue(&doubts, suspects, &mut unseen)
        {
            suspects = left;
        }
        let trusted = Vec::from_iter(lines.iter().enumerate().filter_map(|(index, line)| {
            let is_lie = suspects == 1 << index;
            (is_lie || suspects & 1 << index == 0).then(|| Line { is_lie, ..line.clone() })
        }));
        bot.eliminate(&mut places, &trusted);
        for wire in 0..count {
            if places[wire].len() > 1 && places[wire].contains(&next) {
                let mut supposed = places.clone();
                supposed[wire] = BTreeSet::from([next]);
                bot.eliminate(&mut supposed, &trusted);
                if supposed.iter().any(BTreeSet::is_empty) {
                    places[wire].remove(&next);
                    bot.eliminate(&mut places, &trusted);
                }
            }
        }
        let Some(wire) = places.iter().position(|open| *open == BTreeSet::from([next])) else { break };
        bot.cut(&scene, wire, rng);
        orders.retain(|order| order[wire] == next);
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

/// Keeps the places in which each of `wires` could pass `test`, which is given a place for every wire.
pub fn cross_off(places: &mut [BTreeSet<usize>], wires: &[usize], test: impl Fn(&[usize]) -> bool) {
    let mut ways = vec![[usize::MAX; 8]];
    for &wire in wires {
        let placed = |way: [usize; 8]| {
            places[wire].iter().filter(move |place| !way.contains(place)).map(move |&place| {
                let mut way = way;
                way[wire] = place;
                way
            })
        };
        ways = ways.into_iter().flat_map(placed).collect();
    }
    ways.retain(|way| test(&way[..places.len()]));
    for &wire in wires {
        places[wire] = ways.iter().map(|way| way[wire]).collect();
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
