//! A guard in play.

use super::{
    GuardView, Mood, Watch,
    interface::Behaviour,
    round::{Pose, Round},
    walker::Walker,
};
use crate::heist::{Advice, Cell, museum::Museum, security::Security, sight::Eye};

#[derive(Debug)]
pub(super) struct OnDuty {
    pub round: Round,
    pub alarm_round: Option<Round>,
    pub sight: u8,
    pub slot: usize,
}

impl OnDuty {
    fn round_of(&self, walker: Walker) -> &Round {
        self.alarm_round.as_ref().filter(|_| walker.is_alarmed).unwrap_or(&self.round)
    }

    fn eye(&self, Pose { at, facing }: Pose) -> Eye {
        Eye { at, facing, sight: self.sight }
    }
}

impl Behaviour for OnDuty {
    fn sees(&self, museum: &Museum, now: &Security, cell: Cell) -> bool {
        self.eye(now.walkers[self.slot].pose).spots(museum, now, cell)
    }

    fn show(&self, museum: &Museum, now: &Security, watch: &mut Watch) {
        let walker = now.walkers[self.slot];
        watch.guards.push(GuardView {
            at: walker.pose.at,
            facing: walker.pose.facing,
            mood: walker.mood(),
            route: walker.route(museum, self.round_of(walker)),
            sees: self.eye(walker.pose).watched(museum, now),
        });
    }

    fn advice(&self, museum: &Museum, now: &Security, cell: Cell, bumped: bool) -> Advice {
        let walker = now.walkers[self.slot];
        let round = self.round_of(walker);
        if walker.mood() == Mood::Alarmed {
            Advice::Prepare
        } else if walker.mood() != Mood::Calm {
            Advice::MindErrand
        } else if bumped && round.cells().len() > 1 {
            Advice::MindPatrol
        } else if !round.poses.iter().all(|&pose| self.eye(pose).sees(&museum.tiles, cell)) {
            Advice::Wait
        } else if museum.fittings.can_darken(cell) && !museum.fittings.is_dark(&now.mains, cell) {
            Advice::Switch
        } else if museum.coins > 0 {
            Advice::Lure
        } else {
            Advice::GoRound
        }
    }

    fn walker(&self) -> Option<Walker> {
        Some(Walker::new(&self.round))
    }

    fn step(&self, museum: &Museum, now: &Security, walker: Walker, heard: Option<Cell>) -> Walker {
        let is_summoned = self.alarm_round.is_some() && now.mains.rung.is_some() && !walker.is_alarmed;
        let walker = if is_summoned { walker.alarmed() } else { walker };
        heard.map_or_else(|| walker.next(museum, now, self.round_of(walker)), |noise| walker.startled(noise))
    }

    fn patrol(&self) -> Option<Vec<Cell>> {
        Some(self.round.cells())
    }

    fn alarm_patrol(&self) -> Option<Vec<Cell>> {
        Some(self.alarm_round.as_ref().map(Round::cells).unwrap_or_default())
    }
}
