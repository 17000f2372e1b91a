//! Turning a design into a counted level, and showing that reasoning solves it.

use std::sync::{
    Arc,
    atomic::{AtomicU8, AtomicU64, Ordering},
};

use caper_formats::design::DesignFile;
use caper_messages::{Message, msg};
use caper_rules::{
    game::{Difficulty, Rules, Stop},
    shadow::{Cell, Design, Figure, Level, Line, Progress, Shadow, Step, Variety, make_level},
};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::designs;
use crate::{App, Result, app::Search};

#[derive(Default)]
struct Searches {
    /// A search goes on only while its number is the latest.
    latest: AtomicU64,
    percent: AtomicU8,
    /// The last figure that was made into a level, and that level.
    made: Mutex<Option<(Figure, Level)>>,
}

/// The counted level that a design makes, for its author to look at.
#[derive(Serialize, TS)]
pub(super) struct ForgeryProof {
    /// A title that does not give the figure away.
    title: Message,
    /// The design as the level has it: cropped, and shrunk if it was large.
    figure: Design,
    grade: Option<Difficulty>,
    /// The cells that the level gives away, whether they hold a block or not.
    given: Vec<Cell>,
    lines: Vec<Line>,
    steps: Vec<ProofStep>,
}

#[derive(Serialize, TS)]
pub(super) struct ProofStep {
    #[serde(flatten)]
    step: Step,
    why: Message,
}

/// Works until it is done, or gives `None` after [`cancel`] or a newer search. It stores nothing.
pub(super) async fn prove(app: &App, id: String) -> Result<Option<ForgeryProof>> {
    let searches = app.state::<Searches>();
    let number = searches.latest.fetch_add(1, Ordering::Relaxed) + 1;
    let is_cancelled = || searches.latest.load(Ordering::Relaxed) != number;
    let reported = Arc::clone(&searches);
    let report = move |percent| {
        if reported.latest.load(Ordering::Relaxed) == number {
            reported.percent.store(percent, Ordering::Relaxed);
        }
    };
    report(0);
    let Some(level) = make(app, designs::latest(app, &id)?, &is_cancelled, report).await? else {
        return Ok(None);
    };
    let scene = Shadow::start(&level)?.scene();
    let (Some(sheet), Some(study), Some(figure)) = (scene.sheet, level.study(), level.figure()) else {
        unreachable!("a counted level that was made from a figure has all three");
    };
    let explain = |step: Step| ProofStep { step, why: step.reason.message() };
    Ok(Some(ForgeryProof {
        title: blind_title(&level),
        figure: figure.design.clone(),
        grade: study.grade,
        given: sheet.given,
        lines: sheet.lines,
        steps: study.proof.into_iter().map(explain).collect(),
    }))
}

/// How far the latest search has come, in percent.
pub(super) fn progress(app: &App, (): ()) -> Result<u8> {
    Ok(app.state::<Searches>().percent.load(Ordering::Relaxed))
}

pub(super) fn cancel(app: &App, (): ()) -> Result<()> {
    app.state::<Searches>().latest.fetch_add(1, Ordering::Relaxed);
    Ok(())
}

/// The level that [`prove`] shows for this design.
pub(super) async fn counted_level(app: &App, file: DesignFile) -> Result<Level> {
    Ok(make(app, file, &|| false, |_| {}).await?.expect("nothing stopped it"))
}

pub(super) fn blind_title(level: &Level) -> Message {
    msg!("shadow-blind-title", blocks = level.figure().map_or(0, |figure| figure.design.count()))
}

async fn make(
    app: &App,
    file: DesignFile,
    stop: Stop<'_>,
    progress: impl Fn(u8) + 'static,
) -> Result<Option<Level>> {
    let figure = Figure { name: file.title, story: String::new(), design: file.design };
    let searches = app.state::<Searches>();
    if let Some((_, level)) = searches.made.lock().clone().filter(|(made, _)| *made == figure) {
        return Ok(Some(level));
    }
    let level = app.search_unless(MakeCounted(figure.clone()), stop, progress).await?.flatten();
    Ok(level.inspect(|level| *searches.made.lock() = Some((figure, level.clone()))))
}

#[derive(Serialize, Deserialize)]
pub(super) struct MakeCounted(Figure);

impl Search for MakeCounted {
    type Found = Option<Level>;

    fn run(self, stop: Stop, progress: Progress) -> Result<Option<Level>> {
        Ok(make_level(Variety::Counted, self.0, None, stop, progress)?)
    }
}
