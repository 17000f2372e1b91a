//! Playing with others, through a Caper server. Nothing here makes a request until the player joins one.

mod account;
mod catch_up;
mod client;
mod faces;
mod membership;
mod sync;
mod tables;

use crate::app::Registry;

pub(crate) fn register(registry: &mut Registry) {
    account::register(registry);
    catch_up::register(registry);
    faces::register(registry);
}
