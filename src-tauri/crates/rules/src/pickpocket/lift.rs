//! A lift from the first move to the getaway.

use std::sync::Arc;

use caper_messages::msg;

use super::{
    PickpocketEvent as Event, PickpocketGaze, PickpocketInput as Input, PickpocketLevel,
    PickpocketPhase as Phase, PickpocketPocket, PickpocketScene, PickpocketView, TICKS_PER_SECOND,
    forks::Street,
    geometry::Point,
    mark::Walker,
    pocket::{COAT, ITEM_RADIUS, MOUTH, Obstacle},
    suspicion::{NOTCH, Suspicion},
    swap::Balance,
    takings::{self, Outcome},
};
use crate::game::{Fault, PLAIN, Pace, Rules, Status, Stop};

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
    street: Option<Street>,
    balance: Option<Balance>,
}

impl PickpocketLevel {
    /// The level must be valid.
    pub(super) fn scene(&self) -> PickpocketScene {
        let pockets: Vec<_> = self.pockets.iter().map(PickpocketPocket::sewn).collect();
        PickpocketScene {
            mark: self.mark,
            size: COAT,
            mouth: MOUTH,
            item_radius: ITEM_RADIUS,
            fence: (self.variety() != PLAIN).then(|| takings::fence(&pockets)),
            pockets,
            walk_millis: self.walk.unsigned_abs() * 1000,
            notch: NOTCH,
        }
    }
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
        let scene = level.scene();
        Ok(Self {
            item: scene.pockets[0].bottom(),
            street: scene.pockets[0].forks.is_some().then(|| Street::new(level)),
            balance: Balance::new(&scene.pockets[0]),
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

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Fault> {
        match (*input, self.phase) {
            (Input::Move(by), Phase::Ready | Phase::Lifting) => {
                let sum = |sum: i32, more: i32| sum.saturating_add(more).clamp(-COAT.1, COAT.1);
                let push = match &mut self.balance {
                    Some(balance) if balance.holds_decoy => &mut balance.push,
                    _ => &mut self.push,
                };
                *push = Point(sum(push.0, by.0), sum(push.1, by.1));
                self.phase = Phase::Lifting;
            }
            // A finger runs on for a moment after the item is out.
            (Input::Move(_), _) => {}
            (Input::Bank, Phase::Choosing) => self.phase = Phase::Banked,
            (Input::Deeper, Phase::Choosing) => self.phase = Phase::Ready,
            (Input::Bank | Input::Deeper, _) => return Err(Fault::new(msg!("pickpocket-item-not-out"))),
            (Input::Tap, _) => self.tap(events)?,
            (Input::Switch, phase) => {
                let balance = self.balance.as_mut().ok_or_else(|| Fault::new(msg!("pickpocket-no-decoy")))?;
                balance.holds_decoy ^= matches!(phase, Phase::Ready | Phase::Lifting);
            }
            (Input::Decoy(index), Phase::Ready) => {
                let chosen = self.balance.and_then(|balance| balance.with_decoy(index, self.pocket()));
                self.balance = Some(chosen.ok_or_else(|| Fault::new(msg!("pickpocket-no-decoy")))?);
            }
            (Input::Decoy(_), _) => return Err(Fault::new(msg!("pickpocket-decoy-late"))),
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
            Phase::Caught | Phase::Missed | Phase::Checked => Status::Lost,
            Phase::Banked => Status::Won(self.scene.score(self.outcome())),
        }
    }

    fn scene(&self) -> PickpocketScene {
        (*self.scene).clone()
    }

    fn view(&self) -> PickpocketView {
        let sway = self.walker.sway();
        let item = self.pocket().sweep(self.item, self.push, &self.obstacles()).end;
        PickpocketView {
            phase: self.phase,
            pocket: self.pocket,
            taken: self.taken,
            haul: self.scene.haul(self.taken),
            item: item + sway.at(item),
            sway,
            stride: self.walker.stride(),
            gaze: self.walker.gaze(),
            suspicion: self.suspicion.percent(),
            unnoticed: self.suspicion.stayed_under_notch(),
            calming: self.suspicion.is_calming(),
            millis_left: Self::PACE.millis(self.ticks_left.unsigned_abs()) as u32,
            stake: (self.phase == Phase::Choosing).then(|| self.scene.stake(self.outcome(), &self.suspicion)),
            street: self.street.zip(self.pocket().forks.as_ref()).map(|(street, forks)| street.view(forks)),
            balance: self.balance.and_then(|balance| balance.view(self.pocket(), item, sway)),
        }
    }

    fn ask(&self, (): &(), _: Stop) {}
}

impl Pickpocket {
    fn pocket(&self) -> &PickpocketPocket {
        &self.scene.pockets[self.pocket]
    }

    fn outcome(&self) -> Outcome {
        Outcome {
            taken: self.taken,
            ticks_left: self.ticks_left,
            unnoticed: self.suspicion.stayed_under_notch(),
        }
    }

    /// What is in the item's way.
    fn obstacles(&self) -> Vec<Obstacle> {
        match (self.street, &self.pocket().forks, self.balance) {
            (Some(street), Some(forks), _) => street.shut_folds(forks).collect(),
            (_, _, Some(balance)) => Vec::from_iter(self.pocket().obstacle_at(balance.decoy)),
            _ => Vec::new(),
        }
    }

    fn tap(&mut self, events: &mut Vec<Event>) -> Result<(), Fault> {
        let street = self.street.as_mut().ok_or_else(|| Fault::new(msg!("pickpocket-no-tap")))?;
        if matches!(self.phase, Phase::Ready | Phase::Lifting) {
            self.suspicion.feel_tap(street.tap());
            events.push(Event::Tapped);
            self.shut_folds(events);
            self.phase = if self.suspicion.is_certain() { Phase::Caught } else { Phase::Lifting };
        }
        Ok(())
    }

    fn shut_folds(&mut self, events: &mut Vec<Event>) {
        if self.obstacles().iter().any(|fold| fold.touches(self.item)) {
            self.suspicion.feel_pinch(events);
        }
    }

    fn lift(&mut self, events: &mut Vec<Event>) {
        self.move_hand(events);
        self.walk_street(events);
        self.ticks_left -= 1;

        if self.suspicion.is_certain() {
            self.phase = Phase::Caught;
        } else if self.item.1 < MOUTH {
            self.take_item(events);
        } else if self.ticks_left <= 0 {
            self.phase = Phase::Missed;
        } else if self.street.zip(self.pocket().forks.as_ref()).is_some_and(|(at, forks)| at.has_ended(forks))
        {
            self.phase = Phase::Checked;
        } else {
            self.swing_coat();
            events.extend(self.walker.watch().map(|gaze| Event::Gaze { gaze }));
        }
    }

    fn move_hand(&mut self, events: &mut Vec<Event>) {
        let pocket = &self.scene.pockets[self.pocket];
        let push = std::mem::take(&mut self.push);
        let (mut distance, mut swept) = (push.length(), pocket.sweep(self.item, push, &self.obstacles()));
        self.item = swept.end;
        if let Some(balance) = &mut self.balance {
            let push = std::mem::take(&mut balance.push);
            let fed = balance.feed(push, pocket, self.item);
            // A thing that was left against a bell does not go on ringing it.
            swept = match (distance, push.length()) {
                (_, 0) => swept,
                (0, _) => fed,
                _ => swept.and(fed),
            };
            distance += push.length();
            self.suspicion.feel_weight(balance.excess(pocket, self.item), events);
        }
        let watched = self.walker.gaze() == PickpocketGaze::Looking;
        self.suspicion.judge(distance, swept, watched, events);
    }

    /// The mark halts to look round, so a glance never spoils a plan.
    fn walk_street(&mut self, events: &mut Vec<Event>) {
        if let (Some(street), Some(forks)) = (&mut self.street, &self.scene.pockets[self.pocket].forks)
            && self.walker.gaze() == PickpocketGaze::Ahead
            && street.walk(forks)
        {
            events.push(Event::Cornered);
            self.shut_folds(events);
        }
    }

    /// The hand holds its thing where it is while the coat moves. Cloth that reaches it carries it
    /// along for free, so keeping still is always safe.
    fn swing_coat(&mut self) {
        let before = self.walker.sway();
        self.walker.walk();
        let (pocket, after) = (&self.scene.pockets[self.pocket], self.walker.sway());
        let swing = |held| before.at(held) - after.at(held);
        match &mut self.balance {
            Some(balance) if balance.holds_decoy => {
                balance.feed(swing(balance.decoy), pocket, self.item);
            }
            _ => self.item = pocket.sweep(self.item, swing(self.item), &self.obstacles()).end,
        }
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
            self.street = self.street.map(Street::for_next_pocket);
            self.balance = Balance::new(self.pocket());
            self.suspicion.miss_an_item();
        }
    }
}
