//! Players made of code. They are handed the scene and the views, as the page is, and nothing else.

use std::collections::VecDeque;

use super::{
    FORKS, Pickpocket, PickpocketGaze, PickpocketInput as Input, PickpocketLevel, PickpocketPhase as Phase,
    PickpocketPocket, PickpocketScene, PickpocketView, SWAP, forks,
    geometry::{self, Point},
    pocket::BELL_REACH,
    suspicion::SPEED_LIMIT,
    swap,
    takings::USUAL_SPEED,
};
use crate::{
    game::{Fault, Rules, Solved, Status, Stop},
    rng::Rng,
    run::Play,
};

/// The distance between the points that a thief steers for.
pub(super) const WAYPOINT_GAP: i32 = 100;
const LOOK_AHEAD: i32 = 260;
/// A hand this near to the end of a stroke has made it.
const ARRIVED: i32 = 90;
/// How long a bot plays between two looks at its [`Stop`].
const TICKS_PER_POLL: u32 = 64;

/// One part of a plan for a pocket.
pub(super) enum Step {
    /// Leads the thing in hand through these points, the nearest last.
    Stroke(Vec<Point>),
    Do(Input),
    Wait,
}

/// Gives a pocket's next step, from what the thief last saw, until there are no more.
pub(super) type Guide = Box<dyn FnMut(&PickpocketView) -> Option<Step>>;

/// How a thief goes about each variety.
#[derive(Debug, Clone, Copy, Default)]
struct Tactics {
    forks: forks::route::Tactic,
    swap: swap::route::Tactic,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Skill {
    /// How old a view is when the hand answers it.
    pub reaction_ticks: usize,
    /// Distance in a tick.
    pub speed: i32,
    /// The largest error in each move, along each axis.
    tremor: i32,
    /// How many items to go for. Without it, the clock decides.
    greed: Option<usize>,
}

/// Reacts in 250 ms, and on a phone moves at about 90 pixels a second with a shaky hand.
const HUMAN: Skill = Skill { reaction_ticks: 15, speed: USUAL_SPEED, tremor: 12, greed: None };

/// Plays `level` at a person's speed and reaction time, going deeper while there seems to be time.
/// Where there is a fence, it banks once it has his price.
pub fn fair_run(level: &PickpocketLevel, rng: &mut Rng) -> Result<Play<Pickpocket>, Fault> {
    fair_run_until(level, rng, &|| false)
}

/// [`fair_run`], which is left unfinished if it is stopped.
pub(super) fn fair_run_until(
    level: &PickpocketLevel,
    rng: &mut Rng,
    stop: Stop,
) -> Result<Play<Pickpocket>, Fault> {
    skilled_run(level, HUMAN, Tactics::default(), rng, stop)
}

/// Plays `level` with the hand of [`fair_run`] in each named way that ignores its variety's idea, and
/// banks at the first chance. A plain level has no such ways.
pub fn lazy_runs(
    level: &PickpocketLevel,
    rng: &mut Rng,
) -> Result<Vec<(&'static str, Play<Pickpocket>)>, Fault> {
    let usual = Tactics::default();
    let lazy = match level.variety() {
        FORKS => Vec::from(forks::route::LAZY.map(|(name, forks)| (name, Tactics { forks, ..usual }))),
        SWAP => Vec::from(swap::route::LAZY.map(|(name, swap)| (name, Tactics { swap, ..usual }))),
        _ => Vec::new(),
    };
    let skill = Skill { greed: Some(1), ..HUMAN };
    lazy.into_iter()
        .map(|(name, tactics)| Ok((name, skilled_run(level, skill, tactics, rng, &|| false)?)))
        .collect()
}

/// Carries on with `play` as [`fair_run`] would, for a set number of items.
#[cfg(test)]
pub(super) fn greedy_run(play: Play<Pickpocket>, greed: usize) -> Play<Pickpocket> {
    let skill = Skill { greed: Some(greed), ..HUMAN };
    let (mut thief, mut rng) = (Thief::new(play.position().scene(), skill, Tactics::default()), Rng::new(1));
    play_out(play, &|| false, |view| thief.act(view, &mut rng)).unwrap()
}

/// Plays `level` with strokes of random length and direction, and banks at the first chance.
pub fn random_run(level: &PickpocketLevel, rng: &mut Rng) -> Result<Play<Pickpocket>, Fault> {
    let mut stroke = Point::ZERO;
    play_out(Play::new(level)?, &|| false, |view| {
        if rng.chance(5) {
            stroke = Point(rng.range(-SPEED_LIMIT..=SPEED_LIMIT), rng.range(-SPEED_LIMIT..=SPEED_LIMIT));
        }
        Some(if view.phase == Phase::Choosing { Input::Bank } else { Input::Move(stroke) })
    })
}

/// Tries a flawless hand, first for the items that the second star needs and then for fewer.
pub(super) fn solve(level: &PickpocketLevel, stop: Stop) -> Result<Solved<Input>, Fault> {
    let wanted = Pickpocket::start(level)?.scene().items_for_second_star();
    for greed in (1..=wanted).rev().take_while(|_| !stop()) {
        let play = flawless_run(level, greed, stop)?;
        if matches!(play.status(), Status::Won(_)) {
            return Ok(Solved::Run(play.run().clone()));
        }
    }
    Ok(Solved::GaveUp)
}

/// Goes for `greed` items with a hand that is quick, steady and never late.
pub(super) fn flawless_run(
    level: &PickpocketLevel,
    greed: usize,
    stop: Stop,
) -> Result<Play<Pickpocket>, Fault> {
    let flawless = Skill { reaction_ticks: 0, speed: SPEED_LIMIT - 5, tremor: 0, greed: Some(greed) };
    skilled_run(level, flawless, Tactics::default(), &mut Rng::new(0), stop)
}

fn skilled_run(
    level: &PickpocketLevel,
    skill: Skill,
    tactics: Tactics,
    rng: &mut Rng,
    stop: Stop,
) -> Result<Play<Pickpocket>, Fault> {
    let play = Play::<Pickpocket>::new(level)?;
    let mut thief = Thief::new(play.position().scene(), skill, tactics);
    play_out(play, stop, |view| thief.act(view, rng))
}

fn play_out(
    mut play: Play<Pickpocket>,
    stop: Stop,
    mut player: impl FnMut(PickpocketView) -> Option<Input>,
) -> Result<Play<Pickpocket>, Fault> {
    let mut events = Vec::new();
    while !play.is_over() {
        if play.run().ticks.is_multiple_of(TICKS_PER_POLL) && stop() {
            break;
        }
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
    tactics: Tactics,
    guide: Guide,
    /// Views not yet reacted to, oldest first, each with the move made while it was on screen.
    unseen: VecDeque<(PickpocketView, Point)>,
    previous: Option<PickpocketView>,
    /// The waypoints still ahead in this stroke, the nearest last.
    stroke: Vec<Point>,
    resting: bool,
}

impl Thief {
    fn new(scene: PickpocketScene, skill: Skill, tactics: Tactics) -> Self {
        let guide = guide(&scene.pockets[0], skill, tactics);
        Self {
            scene,
            skill,
            tactics,
            guide,
            unseen: VecDeque::new(),
            previous: None,
            stroke: Vec::new(),
            resting: false,
        }
    }

    fn act(&mut self, latest: PickpocketView, rng: &mut Rng) -> Option<Input> {
        self.unseen.push_back((latest, Point::ZERO));
        if self.unseen.len() <= self.skill.reaction_ticks {
            return None;
        }
        let seen = self.unseen[0].0;
        let input =
            if seen.phase == Phase::Choosing { Some(self.choose(&seen)) } else { self.steer(&seen, rng) };
        match input {
            Some(Input::Move(step)) => self.unseen.back_mut()?.1 = step,
            // Anything else changes the picture, which takes a fresh look.
            Some(_) => self.unseen.clear(),
            None => {}
        }
        self.previous = self.unseen.pop_front().map(|(view, _)| view);
        input
    }

    fn choose(&mut self, seen: &PickpocketView) -> Input {
        let next = &self.scene.pockets[seen.pocket];
        let in_time = seen.millis_left > next.usual_millis() + 4000;
        let wants_more = in_time && seen.taken < self.scene.items_for_second_star();
        if !self.skill.greed.map_or(wants_more, |greed| seen.taken < greed) {
            return Input::Bank;
        }
        self.guide = guide(next, self.skill, self.tactics);
        self.stroke.clear();
        Input::Deeper
    }

    fn steer(&mut self, seen: &PickpocketView, rng: &mut Rng) -> Option<Input> {
        // In `forks` the street does not wait, and in `swap` a tipped weight does not.
        let may_rest = seen.street.is_none() && seen.balance.is_none_or(|balance| balance.tilt.abs() <= 100);
        self.resting = may_rest && seen.suspicion > if self.resting { 34 } else { 50 };
        if seen.gaze != PickpocketGaze::Ahead || self.resting && seen.phase == Phase::Lifting {
            return None;
        }
        let hand = self.hand(seen);
        if self.stroke.len() <= 1 && self.stroke.iter().all(|&end| (end - hand).length() < ARRIVED) {
            match (self.guide)(seen) {
                Some(Step::Stroke(stroke)) => self.stroke = stroke,
                Some(Step::Do(input)) => {
                    self.stroke.clear();
                    return Some(input);
                }
                // The mark waits for the first move.
                Some(Step::Wait) => return (seen.phase == Phase::Ready).then_some(Input::Move(Point::ZERO)),
                None => {}
            }
        }
        while self.stroke.len() > 1 && (*self.stroke.last()? - hand).length() < LOOK_AHEAD {
            self.stroke.pop();
        }
        let Skill { speed, tremor, .. } = self.skill;
        let step = (*self.stroke.last()? - hand).with_length(speed);
        Some(Input::Move(step + Point(rng.range(-tremor..=tremor), rng.range(-tremor..=tremor))))
    }

    /// Where in the pocket the thing in hand should be by now. A person knows what their hand has done
    /// since `seen`, and expects a swing to carry on.
    fn hand(&self, seen: &PickpocketView) -> Point {
        let held = seen.balance.filter(|balance| balance.holds_decoy).map_or(seen.item, |it| it.decoy);
        let held = self.unseen.iter().fold(held, |held, &(_, moved)| held + moved);
        let swing = seen.sway.at(held) - self.previous.unwrap_or(*seen).sway.at(held);
        held - seen.sway.at(held) - swing.scaled(self.skill.reaction_ticks as i32 * 2, 3)
    }
}

fn guide(pocket: &PickpocketPocket, skill: Skill, tactics: Tactics) -> Guide {
    let steps = match (&pocket.forks, &pocket.swap) {
        (Some(forks), _) => return forks::route::guide(pocket, forks, skill, tactics.forks),
        (_, Some(swap)) => swap::route::steps(pocket, swap, tactics.swap),
        _ => vec![Step::Stroke(route(pocket))],
    };
    let mut steps = steps.into_iter();
    Box::new(move |_| steps.next())
}

/// Points down the middle of the room that the bells leave, from the mouth to the item.
pub(super) fn route(pocket: &PickpocketPocket) -> Vec<Point> {
    let berth = (BELL_REACH + pocket.width / 2 + pocket.slack()) / 2;
    let middle = (0..).map_while(|index| geometry::along(&pocket.spine, index * WAYPOINT_GAP));
    let clear_of = |point: Point, &bell: &Point| {
        if (point - bell).length() < berth { bell + (point - bell).with_length(berth) } else { point }
    };
    middle.map(|(point, _)| pocket.bells.iter().fold(point, clear_of)).collect()
}
