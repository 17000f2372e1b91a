//! Leaderboards. Of a player's wins on a level the server keeps the one that stands, and the latest sculpture.

mod board;
mod histogram;
mod lookup;
mod records;
mod runs;
mod sculptures;
mod standing;
mod watching;

use utoipa_axum::routes;

use crate::routes::Routes;
pub use records::{export, forget, set_ranked};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(runs::send_run))
        .routes(routes!(lookup::find_levels))
        .routes(routes!(board::read_board))
        .routes(routes!(watching::read_run))
        .routes(routes!(watching::read_sculpture))
        .routes(routes!(sculptures::list_sculptures))
}
