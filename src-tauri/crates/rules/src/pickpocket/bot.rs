//! Players made of code. They are handed the scene and the views, as the page is, and nothing else.

use std::collections::VecDeque;

use super::{
    Pickpocket, PickpocketGaze, PickpocketInput as Input, PickpocketLevel, PickpocketPhase as Phase,
    PickpocketPocket, PickpocketScene, PickpocketView, TICKS_PER_SECOND,
    geometry::{self, Point},
    pocket::BELL_REACH,
    suspicion::SPEED_LIMIT,
};
use crate::{
    game::{Fault, Rules, Solved, Status, Stop},
    rng::Rng,
    run::Play,
};

/// The distance between the points that a thief steers for.
const WAYPOINT_GAP: i32 = 100;
const LOOK_AHEAD: i32 = 260;

#[derive(Debug, Clone, Copy)]
struct Skill {
    /// How old a view is when the hand answers it.
    reaction_ticks: usize,
    /// Distance in a tick.
    speed: i32,
    /// The largest error in each move, along each axis.
    tremor: i32,
    /// How many items to go for. Without it, the clock decides.
    greed: Option<usize>,
}

/// Reacts in 250 ms, and on a phone moves at about 90 pixels a second with a shaky hand.
const HUMAN: Skill = Skill { reaction_ticks: 15, speed: 40, tremor: 12, greed: None };

/// Plays `level` at a person's speed and reaction time, going deeper while there seems to be time.
pub fn fair_run(level: &PickpocketLevel, rng: &mut Rng) -> Result<Play<Pickpocket>, Fault> {
    skilled_run(level, HUMAN, rng)
}

/// Plays `level` with strokes of random length and direction, and banks at the first chance.
pub fn random_run(level: &PickpocketLevel, rng: &mut Rng) -> Result<Play<Pickpocket>, Fault> {
    let mut stroke = Point::ZERO;
    play_out(Play::new(level)?, |view| {
        if rng.chance(5) {
            stroke = Point(rng.range(-SPEED_LIMIT..=SPEED_LIMIT), rng.range(-SPEED_LIMIT..=SPEED_LIMIT));
        }
        Some(if view.phase == Phase::Choosing { Input::Bank } else { Input::Move(stroke) })
    })
}

/// Tries a flawless hand, first for every item and then for fewer.
pub(super) fn solve(level: &PickpocketLevel, stop: Stop) -> Result<Solved<Input>, Fault> {
    level.validate()?;
    for greed in (1..=level.pockets.len()).rev().take_while(|_| !stop()) {
        let flawless = Skill { reaction_ticks: 0, speed: SPEED_LIMIT - 5, tremor: 0, greed: Some(greed) };
        let play = skilled_run(level, flawless, &mut Rng::new(0))?;
        if matches!(play.status(), Status::Won(_)) {
            return Ok(Solved::Run(play.run().clone()));
        }
    }
    Ok(Solved::GaveUp)
}

fn skilled_run(level: &PickpocketLevel, skill: Skill, rng: &mut Rng) -> Result<Play<Pickpocket>, Fault> {
    let play = Play::<Pickpocket>::new(level)?;
    let mut thief = Thief::new(play.position().scene(), skill);
    play_out(play, |view| thief.act(view, rng))
}

fn play_out(
    mut play: Play<Pickpocket>,
    mut player: impl FnMut(PickpocketView) -> Option<Input>,
) -> Result<Play<Pickpocket>, Fault> {
    let mut events = Vec::new();
    while !play.is_over() {
        if let Some(input) = player(play.position().view()) {
            play.apply(input, &mut events)?;
        }
        play.advance(play.run().ticks + 1, &mut events);
        events.clear();
    }
    Ok(play)
}

struct Thief {
    scene: PickpocketScene,
    skill: Skill,
    /// Views not yet reacted to, oldest first, each with the move made while it was on screen.
    unseen: VecDeque<(PickpocketView, Point)>,
    previous: Option<PickpocketView>,
    /// The waypoints still ahead, the nearest last.
    route: Vec<Point>,
    resting: bool,
}

impl Thief {
    fn new(scene: PickpocketScene, skill: Skill) -> Self {
        let route = route(&scene.pockets[0]);
        Self { scene, skill, unseen: VecDeque::new(), previous: None, route, resting: false }
    }

    fn act(&mut self, latest: PickpocketView, rng: &mut Rng) -> Option<Input> {
        self.unseen.push_back((latest, Point::ZERO));
        if self.unseen.len() <= self.skill.reaction_ticks {
            return None;
        }
        let seen = self.unseen[0].0;
        if seen.phase == Phase::Choosing {
            return Some(self.choose(&seen));
        }
        let Skill { tremor, .. } = self.skill;
        let step = self
            .steer(&seen)
            .map(|step| step + Point(rng.range(-tremor..=tremor), rng.range(-tremor..=tremor)));
        self.unseen.back_mut()?.1 = step.unwrap_or_default();
        self.previous = self.unseen.pop_front().map(|(view, _)| view);
        step.map(Input::Move)
    }

    fn choose(&mut self, seen: &PickpocketView) -> Input {
        let next = &self.scene.pockets[seen.pocket];
        self.route = route(next);
        self.unseen.clear();
        self.previous = None;
        // Glances and rests take about as long again as the moving.
        let millis_needed = 2 * geometry::length_of(&next.spine) / self.skill.speed * 1000 / TICKS_PER_SECOND;
        let in_time = seen.millis_left > millis_needed.unsigned_abs() + 4000;
        if self.skill.greed.map_or(in_time, |greed| seen.taken < greed) { Input::Deeper } else { Input::Bank }
    }

    fn steer(&mut self, seen: &PickpocketView) -> Option<Point> {
        self.resting = seen.suspicion > if self.resting { 34 } else { 50 };
        if seen.gaze != PickpocketGaze::Ahead || self.resting && seen.phase == Phase::Lifting {
            return None;
        }
        // A person knows what their hand has done since, and expects a swing to carry on.
        let item = self.unseen.iter().fold(seen.item, |item, &(_, moved)| item + moved);
        let swing = seen.sway.at(item) - self.previous.unwrap_or(*seen).sway.at(item);
        let item = item - seen.sway.at(item) - swing.scaled(self.skill.reaction_ticks as i32 * 2, 3);
        while self.route.len() > 1 && (*self.route.last()? - item).length() < LOOK_AHEAD {
            self.route.pop();
        }
        Some((*self.route.last()? - item).with_length(self.skill.speed))
    }
}

/// Points down the middle of the room that the bells leave, from the mouth to the item.
fn route(pocket: &PickpocketPocket) -> Vec<Point> {
    let berth = (BELL_REACH + pocket.width / 2 + pocket.slack()) / 2;
    let middle = (0..).map_while(|index| geometry::along(&pocket.spine, index * WAYPOINT_GAP));
    let clear_of = |point: Point, &bell: &Point| {
        if (point - bell).length() < berth { bell + (point - bell).with_length(berth) } else { point }
    };
    middle.map(|(point, _)| pocket.bells.iter().fold(point, clear_of)).collect()
}
