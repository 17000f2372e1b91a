//! A lift from the first move to the getaway.

use std::sync::Arc;

use caper_messages::msg;

use super::{
    PickpocketEvent as Event, PickpocketGaze, PickpocketInput as Input, PickpocketLevel,
    PickpocketPhase as Phase, PickpocketPocket, PickpocketScene, PickpocketView, TICKS_PER_SECOND,
    geometry::Point,
    mark::Walker,
    pocket::{COAT, ITEM_RADIUS, MOUTH},
    suspicion::{NOTCH, Suspicion},
};
use crate::game::{Fault, Pace, Rules, Score, Stars, Status, Stop};

/// Paid for each second to spare, when every pocket has been emptied.
const BONUS_PER_SECOND: i32 = 10;

/// A position in the Pickpocket game.
#[derive(Debug, Clone)]
pub struct Pickpocket {
    scene: Arc<PickpocketScene>,
    walker: Walker,
    suspicion: Suspicion,
    phase: Phase,
    pocket: usize,
    taken: usize,
    /// The item's place in the pocket at rest.
    item: Point,
    /// The moves since the last tick.
    push: Point,
    ticks_left: i32,
}

impl Rules for Pickpocket {
    const PACE: Pace = Pace::RealTime { ticks_per_second: TICKS_PER_SECOND as u32 };
    const TAKE_BACKS: bool = false;

    type Level = PickpocketLevel;
    type Input = Input;
    type Scene = PickpocketScene;
    type View = PickpocketView;
    type Event = Event;
    type Query = ();
    type Answer = ();

    fn start(level: &PickpocketLevel) -> Result<Self, Fault> {
        level.validate()?;
        let scene = PickpocketScene {
            mark: level.mark,
            size: COAT,
            mouth: MOUTH,
            item_radius: ITEM_RADIUS,
            pockets: level.pockets.iter().map(PickpocketPocket::sewn).collect(),
            walk_millis: level.walk.unsigned_abs() * 1000,
            notch: NOTCH,
        };
        Ok(Self {
            item: scene.pockets[0].bottom(),
            scene: Arc::new(scene),
            walker: Walker::new(level),
            suspicion: Suspicion::new(level.alertness),
            phase: Phase::Ready,
            pocket: 0,
            taken: 0,
            push: Point::ZERO,
            ticks_left: level.walk * TICKS_PER_SECOND,
        })
    }

    fn apply(&mut self, input: &Input, _: &mut Vec<Event>) -> Result<(), Fault> {
        match (*input, self.phase) {
            (Input::Move(by), Phase::Ready | Phase::Lifting) => {
                let sum = |sum: i32, more: i32| sum.saturating_add(more).clamp(-COAT.1, COAT.1);
                self.push = Point(sum(self.push.0, by.0), sum(self.push.1, by.1));
                self.phase = Phase::Lifting;
            }
            // A finger runs on for a moment after the item is out.
            (Input::Move(_), _) => {}
            (Input::Bank, Phase::Choosing) => self.phase = Phase::Banked,
            (Input::Deeper, Phase::Choosing) => self.phase = Phase::Ready,
            (Input::Bank | Input::Deeper, _) => return Err(Fault::new(msg!("pickpocket-item-not-out"))),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        match self.phase {
            Phase::Lifting => self.lift(events),
            _ => self.walker.walk(),
        }
    }

    fn status(&self) -> Status {
        match self.phase {
            Phase::Ready | Phase::Lifting | Phase::Choosing => Status::Playing,
            Phase::Caught | Phase::Missed => Status::Lost,
            Phase::Banked => {
                let all = self.taken == self.scene.pockets.len();
                let bonus = if all { self.ticks_left * BONUS_PER_SECOND / TICKS_PER_SECOND } else { 0 };
                Status::Won(Score {
                    stars: Stars([true, all, all && self.suspicion.stayed_under_notch()]),
                    measure: self.haul() + bonus.unsigned_abs(),
                })
            }
        }
    }

    fn scene(&self) -> PickpocketScene {
        (*self.scene).clone()
    }

    fn view(&self) -> PickpocketView {
        let sway = self.walker.sway();
        let item = self.pocket().sweep(self.item, self.push).end;
        PickpocketView {
            phase: self.phase,
            pocket: self.pocket,
            taken: self.taken,
            haul: self.haul(),
            item: item + sway.at(item),
            sway,
            stride: self.walker.stride(),
            gaze: self.walker.gaze(),
            suspicion: self.suspicion.percent(),
            unnoticed: self.suspicion.stayed_under_notch(),
            calming: self.suspicion.is_calming(),
            millis_left: Self::PACE.millis(self.ticks_left.unsigned_abs()) as u32,
        }
    }

    fn ask(&self, (): &(), _: Stop) {}
}

impl Pickpocket {
    fn pocket(&self) -> &PickpocketPocket {
        &self.scene.pockets[self.pocket]
    }

    fn haul(&self) -> u32 {
        self.scene.pockets[..self.taken].iter().map(|pocket| pocket.value).sum()
    }

    fn lift(&mut self, events: &mut Vec<Event>) {
        let push = std::mem::take(&mut self.push);
        let swept = self.pocket().sweep(self.item, push);
        let watched = self.walker.gaze() == PickpocketGaze::Looking;
        self.suspicion.judge(push.length(), swept, watched, events);
        self.item = swept.end;
        self.ticks_left -= 1;

        if self.suspicion.is_certain() {
            self.phase = Phase::Caught;
        } else if self.item.1 < MOUTH {
            self.take_item(events);
        } else if self.ticks_left <= 0 {
            self.phase = Phase::Missed;
        } else {
            self.swing_coat();
            events.extend(self.walker.watch().map(|gaze| Event::Gaze { gaze }));
        }
    }

    /// The hand holds the item where it is while the coat moves. Cloth that reaches it carries it
    /// along for free, so keeping still is always safe.
    fn swing_coat(&mut self) {
        let before = self.walker.sway().at(self.item);
        self.walker.walk();
        self.item = self.pocket().sweep(self.item, before - self.walker.sway().at(self.item)).end;
    }

    fn take_item(&mut self, events: &mut Vec<Event>) {
        events.push(Event::Lifted { pocket: self.pocket });
        self.taken += 1;
        self.walker.look_ahead();
        if self.taken == self.scene.pockets.len() || self.ticks_left == 0 {
            self.phase = Phase::Banked;
        } else {
            self.phase = Phase::Choosing;
            self.pocket += 1;
            self.item = self.pocket().bottom();
            self.suspicion.miss_an_item();
        }
    }
}
