//! Jobs, which join the rooms into one game, and the rap sheet that comes of them.

mod attempt;
mod board;
mod challenge;
mod daily;
mod maker;
mod planning;
mod props;
mod rap_sheet;
mod results;
mod sealed;
mod statistics;
mod stored_plan;
mod takings;
mod talk;
mod view;

use crate::{
    app::Registry,
    files,
    play::{PropsSource, SealedRuns},
    player::{FinishedJobsSource, ReputationSource},
    talk::TalkSource,
    work::{AppendOnlyTable, Counted, Counter},
};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("jobs.board", board::board);
    registry.command("jobs.calendar", daily::calendar);
    registry.waiting_command("jobs.begin", board::begin);
    registry.waiting_command("jobs.again", board::again);
    registry.command("jobs.plan", planning::choose);
    registry.command("jobs.buy", takings::buy);
    registry.command("jobs.get", view::get);
    registry.command("jobs.challenge", challenge::make);
    registry.command("jobs.rapSheet", rap_sheet::get);
    registry.command("jobs.news", rap_sheet::news);
    maker::register(registry);
    files::on_keep(registry, challenge::keep);
    registry.add(ReputationSource(rap_sheet::reputation));
    registry.add(FinishedJobsSource(board::finished));
    registry.add(TalkSource(talk::offer));
    registry.add(SealedRuns(sealed::runs));
    registry.add(PropsSource(props::find));
    registry.add(AppendOnlyTable::named("honours"));
    registry.add(AppendOnlyTable::named("tools"));
    registry.add(AppendOnlyTable {
        on_conflict: "UPDATE SET round = excluded.round WHERE round < excluded.round",
        revision: "round",
        ..AppendOnlyTable::named("job_attempts")
    });
    registry.add(Counter(
        Counted::Jobs,
        "SELECT count(*) FROM (SELECT DISTINCT profile, origin, job FROM job_attempts WHERE origin != 'trial')",
    ));
}
