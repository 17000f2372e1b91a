//! Crews: private groups with a table and a shelf. To anyone but a member, a crew does not exist.

mod account;
mod founding;
mod invitations;
mod members;
mod seat;
mod shelf;
mod tables;

pub use account::{export, forget};
pub use invitations::{admit, is_invitation};

use crate::routes::Routes;

pub fn routes() -> Routes {
    let parts = [members::routes(), invitations::routes(), tables::routes(), shelf::routes()];
    parts.into_iter().fold(founding::routes(), Routes::merge)
}
