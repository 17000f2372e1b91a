//! Levels, jobs and sculptures that players upload, with likes, reports and blocking.

mod account;
mod blocks;
mod browsing;
mod cards;
mod grade;
mod items;
mod likes;
mod link;
mod listing;
mod moderation;
mod names;
mod publishing;
mod search;
mod submission;

pub use account::{export, forget};
pub use blocks::not_blocked;
pub use cards::{IS_SHOWN, card, cards};
pub use items::is_withheld;
pub use link::Pictures;
pub use listing::note_win;
pub use moderation::{hide, reports, unhide};
pub use search::note_name;

use crate::routes::Routes;

pub fn routes() -> Routes {
    let parts = [
        publishing::routes(),
        items::routes(),
        browsing::routes(),
        likes::routes(),
        moderation::routes(),
        blocks::routes(),
        link::routes(),
    ];
    parts.into_iter().fold(Routes::new(), Routes::merge)
}
