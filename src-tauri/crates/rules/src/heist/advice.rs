//! What would have saved a thief who was caught.

use super::{Advice, Capture, Heist, Watcher, sight::Eye};

impl Heist {
    pub(super) fn advice(&self, Capture { by, bumped }: Capture) -> Advice {
        let museum = &*self.museum;
        let sees = |at, facing, sight| Eye { at, facing, sight }.sees(&museum.tiles, self.thief.at);
        let never_clears = match by {
            Watcher::Guard(index) if self.security.is_on_errand(index) => return Advice::MindErrand,
            Watcher::Guard(index) => {
                let round = &museum.rounds[index];
                if bumped && round.cells().len() > 1 {
                    return Advice::MindPatrol;
                }
                round.poses.iter().all(|pose| sees(pose.at, pose.facing, round.sight))
            }
            Watcher::Camera(index) => {
                let camera = &museum.cameras[index];
                camera.looks.iter().all(|&facing| sees(camera.at, facing, camera.sight))
            }
            Watcher::Laser(index) => museum.lasers[index].off == 0,
        };
        match by {
            _ if !never_clears => Advice::Wait,
            Watcher::Guard(_) if museum.coins > 0 => Advice::Lure,
            _ => Advice::GoRound,
        }
    }
}
