//! The layer between the page and every game's rules: sessions, resuming, replays and records.

mod autosave;
mod borrowed;
mod drafts;
mod frame;
mod games;
mod levels;
mod open;
pub(crate) mod own_levels;
mod queries;
mod recent;
mod records;
mod run_card;
mod save_slot;
mod searches;
mod session;
mod sessions;
mod stage;
mod stored;
mod talk;
mod wins;

use crate::{
    app::{OnSave, Registry},
    files,
    talk::TalkSource,
    work::AppendOnlyTable,
};
pub(crate) use drafts::moves_in_stage;
pub(crate) use frame::{OpenedWork, Started};
pub(crate) use games::register_game;
pub(crate) use levels::{LevelList, levels_in_all, levels_won, list, resolve, stars_on, veiled};
pub(crate) use open::PlaySource;
pub(crate) use records::{
    OFFERED_RUNS, SealedRuns, build_of, has_made, held_run, load_run, sealed_runs, store_imported,
};
pub(crate) use searches::{Generate, SentLevel};
pub(crate) use session::Autosave;
pub(crate) use sessions::{play_of, start, take_over, unsaved};
pub(crate) use stage::{IS_NO_TRIAL, PropsSource, StageProps, StageRef, TRIAL};
pub(crate) use stored::{load_level, store_level, store_retitled};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("play.progress", levels::progress);
    registry.command("play.levels", list);
    registry.command("play.setListed", own_levels::set_listed);
    registry.command("play.rename", own_levels::rename);
    registry.command("play.latest", recent::latest);
    registry.command("play.recent", recent::list);
    registry.waiting_command("play.open", open::open);
    registry.command("play.step", sessions::step);
    registry.waiting_command("play.ask", queries::ask);
    registry.command("play.cancel", queries::cancel);
    registry.command("play.close", sessions::close);
    registry.command("play.saveAll", |app, ()| sessions::save_all(app));
    registry.command("play.records", records::tables);
    registry.command("play.run", run_card::describe);
    registry.waiting_command("play.shareLevel", levels::share);
    registry.command("play.shareRun", records::share);
    registry.search::<searches::Generate>();
    registry.search::<searches::Solve>();
    registry.search::<searches::Meet>();
    files::on_keep(registry, own_levels::keep);
    files::on_keep(registry, records::keep);
    registry.add(TalkSource(talk::offer));
    registry.add(OnSave(sessions::save_all));
    registry.add(AppendOnlyTable::named("levels"));
    registry.add(AppendOnlyTable::named("runs"));
    registry.add(drafts::DRAFTS);
    registry.add(own_levels::OWN_LEVELS);
    registry.add(drafts::TRASH);
    registry.add(own_levels::TRASH);
}
