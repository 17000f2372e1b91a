//! A server's gallery: browsing it, taking from it and publishing to it.

mod browsing;
mod cards;
mod publishing;
mod taking;

use crate::{app::Registry, work::remixes::REMIXES};
pub(super) use cards::ready_to_show;
pub(super) use publishing::Publication;
pub(crate) use taking::Editor;

pub(super) fn register(registry: &mut Registry) {
    registry.add(REMIXES);
    registry.waiting_command("gallery.list", browsing::list);
    registry.waiting_command("gallery.card", browsing::card);
    registry.command("gallery.link", browsing::link);
    registry.command("gallery.like", browsing::like);
    registry.command("gallery.report", browsing::report);
    registry.waiting_command("gallery.blocked", browsing::blocked);
    registry.waiting_command("gallery.block", browsing::block);
    registry.waiting_command("gallery.open", taking::open);
    registry.waiting_command("gallery.remix", taking::remix);
    registry.command("gallery.offer", publishing::offer);
    registry.command("gallery.publish", publishing::publish);
    registry.waiting_command("gallery.takeDown", publishing::take_down);
}
