//! The idea of a level whose author has stated none.

use caper_messages::{Message, msg};

use super::Beat;
use crate::heist::{Cell, Circuit, Tile, solver::Act};

/// A dog that is awake for fewer ticks than this is beside the point.
const LEAST_CHASE: usize = 3;

/// The least obvious thing that a plan does, in a sentence.
pub(super) fn behind(beats: &[Beat]) -> Message {
    let any = |does: fn(&Beat) -> bool| beats.iter().any(does);
    let lures_on_to_plate = (0..beats.len()).any(|at| beats[at].lures_on_to_plate(&beats[at + 1..]));
    let alarm = beats.iter().position(Beat::trips_alarm);
    let is_prepared = alarm.is_some_and(|at| beats[..at].iter().any(Beat::throws_lever));
    let is_let_through = any(needs_switch);
    let chase = beats.iter().filter(|beat| beat.dogs().any(|(_, is_awake)| is_awake)).count();
    match beats {
        _ if lures_on_to_plate => msg!("heist-idea-lure-to-plate"),
        _ if any(leads_dog_on_to_plate) => msg!("heist-idea-dog-on-plate"),
        _ if any(|beat| beat.act == Act::Swap && beat.is_on_plate()) => msg!("heist-idea-hold-plate"),
        _ if is_let_through && is_prepared => msg!("heist-idea-prepare"),
        _ if any(shuts_dog_out) => msg!("heist-idea-shut-dog"),
        _ if any(|beat| beat.loses_dog() && beat.is_in_cover()) => msg!("heist-idea-cover"),
        _ if is_let_through && any(Beat::throws_lever) => msg!("heist-idea-lever"),
        _ if is_let_through && any(Beat::is_on_plate) => msg!("heist-idea-plate"),
        _ if any(|beat| matches!(beat.act, Act::Throw(_))) => msg!("heist-idea-lure"),
        _ if is_let_through && any(has_guard_on_plate) => msg!("heist-idea-guard-on-plate"),
        _ if chase >= LEAST_CHASE => msg!("heist-idea-lead-dog"),
        _ if any(|beat| beat.throws_lever() && beat.moves_shutter()) => msg!("heist-idea-lever"),
        _ if any(|beat| beat.act == Act::Swap) => msg!("heist-idea-swap"),
        _ if alarm.is_some() => msg!("heist-idea-alarm"),
        _ if any(|beat| beat.takes(Tile::Door)) => msg!("heist-idea-key"),
        _ if any(|beat| beat.waits() && beat.tile() == Tile::Hide) => msg!("heist-idea-hide"),
        _ if any(Beat::waits) => msg!("heist-idea-wait"),
        _ => msg!("heist-idea-walk"),
    }
}

/// Whether the thief's cell would be barred or watched if no switch were on.
fn needs_switch(beat: &Beat) -> bool {
    let (museum, at) = (&*beat.after.museum, beat.place());
    let mut dead = beat.after.security.clone();
    dead.mains.live &= Circuit::Alarm.bit();
    let mut shutters = museum.fittings.shutters.iter();
    shutters.any(|shutter| shutter.at == at && shutter.wiring.works(dead.mains.live))
        || dead.watcher_of(museum, at).is_some()
}

fn leads_dog_on_to_plate(beat: &Beat) -> bool {
    has_plate(beat, beat.after.security.hounds.iter().filter(|dog| dog.is_awake()).map(|dog| dog.at))
}

fn has_guard_on_plate(beat: &Beat) -> bool {
    has_plate(beat, beat.after.security.walkers.iter().map(|guard| guard.pose.at))
}

fn has_plate(beat: &Beat, mut cells: impl Iterator<Item = Cell>) -> bool {
    cells.any(|cell| beat.after.museum.fittings.has_plate(cell))
}

fn shuts_dog_out(beat: &Beat) -> bool {
    beat.loses_dog() && !beat.is_in_cover() && beat.before.security.mains.shut != 0
}
