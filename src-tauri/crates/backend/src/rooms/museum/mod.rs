//! The Little Museum: the treasures that are back, and the sculptures that the player has put on show.

mod plinths;
mod storeroom;
mod treasures;

use crate::{app::Registry, work::AppendOnlyTable};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("museum.treasures", treasures::list);
    registry.command("museum.see", treasures::see);
    registry.command("museum.plinths", plinths::list);
    registry.command("museum.arrange", plinths::arrange);
    registry.command("museum.storeroom", storeroom::page);
    registry.add(plinths::PLINTHS);
    registry.add(AppendOnlyTable::named("museum_seen"));
}
