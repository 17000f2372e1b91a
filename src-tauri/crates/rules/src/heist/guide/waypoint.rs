//! Which moments of a plan matter, and why.

use caper_messages::{Message, msg};

use super::Beat;
use crate::heist::{Tile, solver::Act};

/// Why the thief goes to the place of `beat`, if it is a waypoint.
pub(super) fn reason(beat: &Beat, later: &[Beat]) -> Option<Message> {
    Some(match beat.act {
        Act::Throw(_) if beat.lures_on_to_plate(later) => msg!("heist-waypoint-lure-to-plate"),
        Act::Throw(_) => msg!("heist-waypoint-lure"),
        Act::Swap if beat.is_on_plate() => msg!("heist-waypoint-hold-plate"),
        Act::Swap => msg!("heist-waypoint-swap"),
        Act::Leave(_) => msg!("heist-waypoint-leave"),
        Act::Go(_) if later.is_empty() => msg!("heist-waypoint-exit"),
        // The change of turn is the reason for coming to a post.
        Act::Go(_) if ends_turn(later) => return None,
        Act::Go(_) => return reason_for_step(beat),
    })
}

fn ends_turn(later: &[Beat]) -> bool {
    later.iter().find(|beat| !beat.waits()).is_some_and(|beat| beat.act == Act::Swap)
}

fn reason_for_step(beat: &Beat) -> Option<Message> {
    Some(match beat {
        _ if beat.trips_alarm() => msg!("heist-waypoint-alarm"),
        _ if beat.takes(Tile::Prize) => msg!("heist-waypoint-prize"),
        _ if beat.takes(Tile::Gem) => msg!("heist-waypoint-gem"),
        _ if beat.takes(Tile::Key) => msg!("heist-waypoint-key"),
        _ if beat.loses_dog() && beat.is_in_cover() => msg!("heist-waypoint-cover"),
        _ if beat.takes(Tile::Door) => msg!("heist-waypoint-door"),
        _ if beat.throws_lever() => msg!("heist-waypoint-lever"),
        _ if beat.moves() && beat.is_on_plate() => msg!("heist-waypoint-plate"),
        _ if beat.wakes_dog() => msg!("heist-waypoint-wake-dog"),
        _ => return None,
    })
}
