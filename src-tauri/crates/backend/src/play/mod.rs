//! The layer between the page and every game's rules: sessions, resuming, replays and records.

mod drafts;
mod game;
mod keeper;
mod levels;
mod open;
mod puzzle;
mod records;
mod run_file;
mod session;
mod sessions;

use crate::registry::Registry;
pub(crate) use game::{AnyGame, Playable, Solution, erase, has_lasted};
pub(crate) use levels::{LevelRef, campaign_stars, list, progress, resolve};
pub(crate) use open::PlaySource;
pub(crate) use puzzle::{Puzzle, read_fields, read_level};
pub(crate) use records::{load_run, store_imported};
pub(crate) use run_file::{RunFile, read_run};
pub(crate) use session::Keeper;
pub(crate) use sessions::{Started, play_of, save_all, start};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("play.progress", |app, ()| progress(app));
    registry.command("play.levels", list);
    registry.command("play.shelve", levels::shelve);
    registry.command("play.latest", drafts::latest);
    registry.command("play.open", open::open);
    registry.command("play.step", sessions::step);
    registry.command("play.ask", sessions::ask);
    registry.command("play.close", sessions::close);
    registry.command("play.saveAll", save_all);
    registry.command("play.records", records::tables);
    registry.command("play.shareLevel", levels::share);
    registry.command("play.shareRun", records::share);
}
