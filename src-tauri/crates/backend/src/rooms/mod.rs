//! The rooms. Each uses the shared parts, and none uses another.

mod alias;
mod bomb;
mod editors;
mod forgery;
mod heist;
mod jobs;
mod museum;
mod street;

use caper_rules::{pickpocket::Pickpocket, safe::Safe};

use crate::{app::Registry, play};

pub(crate) fn register(registry: &mut Registry) {
    alias::register(registry);
    bomb::register(registry);
    editors::register(registry);
    forgery::register(registry);
    heist::register(registry);
    jobs::register(registry);
    museum::register(registry);
    street::register(registry);
    // Beside their editors, these have no commands or tables of their own.
    play::register_game::<Safe>(registry);
    play::register_game::<Pickpocket>(registry);
}
