//! Playing with others, through a Caper server. Nothing here makes a request until the player joins one.

mod account;
mod client;
mod faces;
mod membership;

use crate::app::Registry;

pub(crate) fn register(registry: &mut Registry) {
    account::register(registry);
    faces::register(registry);
}
