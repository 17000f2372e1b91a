//! The layer between the page and every game's rules: sessions, resuming, replays and records.

mod drafts;
mod frame;
mod game;
mod keeper;
mod levels;
mod loan;
mod open;
pub(crate) mod own_levels;
mod puzzle;
mod recent;
mod records;
pub(crate) mod replay;
mod run_card;
mod run_file;
mod seat;
mod session;
mod sessions;
mod wins;

use crate::registry::Registry;
pub(crate) use drafts::moves_in_stage;
pub(crate) use frame::Started;
pub(crate) use game::{AnyGame, Playable, Solution, WinDigests, erase, has_lasted};
pub(crate) use levels::{LevelRef, levels_won, list, progress, resolve};
pub(crate) use open::PlaySource;
pub(crate) use puzzle::{Puzzle, read_fields, read_level};
pub(crate) use records::{OFFERED_RUNS, has_made, load_run, store_imported};
pub(crate) use run_file::{RunFile, read_run};
pub(crate) use session::Keeper;
pub(crate) use sessions::{play_of, save_all, start, take_over, unsaved};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("play.progress", |app, ()| progress(app));
    registry.command("play.levels", list);
    registry.command("play.shelve", own_levels::shelve);
    registry.command("play.rename", own_levels::rename);
    registry.command("play.latest", recent::latest);
    registry.command("play.recent", recent::list);
    registry.command("play.open", open::open);
    registry.command("play.step", sessions::step);
    registry.command("play.ask", sessions::ask);
    registry.command("play.close", sessions::close);
    registry.command("play.saveAll", save_all);
    registry.command("play.records", records::tables);
    registry.command("play.run", run_card::describe);
    registry.command("play.shareLevel", levels::share);
    registry.command("play.shareRun", records::share);
    registry.work(&drafts::DRAFTS);
    registry.work(&own_levels::OWN_LEVELS);
    registry.trash(&drafts::TRASH);
    registry.trash(&own_levels::TRASH);
}
