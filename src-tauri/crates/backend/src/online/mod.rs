//! Playing with others, through a Caper server. Nothing here makes a request until the player joins one.

mod account;
mod boards;
mod catch_up;
mod client;
mod crew_news;
mod crews;
mod devices;
mod export;
mod faces;
mod gallery;
mod joining;
mod link;
mod membership;
mod outbox;
mod sync;
mod tables;

use crate::{app::Registry, talk::TalkSource};
pub(crate) use gallery::Editor;

pub(crate) fn register(registry: &mut Registry) {
    account::register(registry);
    boards::register(registry);
    catch_up::register(registry);
    crews::register(registry);
    devices::register(registry);
    export::register(registry);
    faces::register(registry);
    gallery::register(registry);
    joining::register(registry);
    link::register(registry);
    sync::register(registry);
    outbox::register(registry);
    registry.add(TalkSource(crew_news::offer));
}
