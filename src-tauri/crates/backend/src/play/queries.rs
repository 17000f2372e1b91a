//! Questions about an open game's position: forecasts, hints and the like.

use std::{collections::BTreeMap, pin::Pin, time::Duration};

use caper_formats::AnyLevel;
use caper_rules::{
    game::{Rules, Stop},
    run::{Play, Run},
    shadow::Progress,
};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::sessions::with_session;
use crate::{
    App, Result,
    app::{Json, Search},
};

const QUERY_TIME: Duration = Duration::from_secs(4);

/// An answer, and whether it is blank.
type Answer = (Json, bool);
type Answering<'a> = Pin<Box<dyn Future<Output = Result<Option<Answer>>> + 'a>>;

/// A query bound to a copy of the position. It has no answer if it is cancelled.
pub(super) type Question = Box<dyn for<'a> FnOnce(&'a App, Stop<'a>) -> Answering<'a>>;

/// Only a game, which has a `level`, can send a query to a helper.
pub(super) fn question<R: Rules>(play: &Play<R>, level: Option<&AnyLevel>, query: Json) -> Result<Question> {
    let (position, parsed) = (play.position().clone(), query.clone().parse()?);
    Ok(match level.filter(|_| R::is_search(&parsed)) {
        Some(level) => {
            let (level, run) = (level.json().to_owned(), play.run().clone());
            let search = Ask { position: Some(position), level, run, query };
            Box::new(|app, is_cancelled| Box::pin(app.search_unless(search, is_cancelled, |_| {})))
        }
        None => Box::new(|app, is_cancelled| {
            Box::pin(async move {
                let is_late = app.deadline(QUERY_TIME);
                let answer = answer(&position, &parsed, &|| is_cancelled() || is_late())?;
                Ok((!is_cancelled()).then_some(answer))
            })
        }),
    })
}

fn answer<R: Rules>(position: &R, query: &R::Query, stop: Stop) -> Result<Answer> {
    let answer = position.ask(query, stop);
    Ok((Json::of(&answer)?, R::is_blank(&answer)))
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Ask<R: Rules> {
    /// A helper does not get it, and plays the run again.
    #[serde(skip)]
    position: Option<R>,
    level: String,
    run: Run<R::Input>,
    query: Json,
}

impl<R: Rules> Search for Ask<R> {
    type Found = Answer;
    const TIME: Duration = QUERY_TIME;

    fn run(self, stop: Stop, _: Progress) -> Result<Answer> {
        let position = match self.position {
            Some(position) => position,
            None => Play::<R>::replay(&serde_json::from_str(&self.level)?, &self.run)?.position().clone(),
        };
        answer(&position, &self.query.parse()?, stop)
    }
}

#[derive(Deserialize, TS)]
pub(super) struct PlayQuery {
    session: u32,
    query: Json,
    /// Whether a lesson asks, and not the player. On the first level of a variety, that costs nothing.
    #[ts(optional)]
    lesson: Option<bool>,
    /// A number by which `play.cancel` can stop it. Each of a session's is higher than the last.
    #[ts(optional)]
    search: Option<u32>,
}

#[derive(Deserialize, TS)]
pub(super) struct PlaySearch {
    session: u32,
    search: u32,
}

/// For each session, the last search that is cancelled. A cancellation may overtake its query.
#[derive(Default)]
struct Cancelled(Mutex<BTreeMap<u32, u32>>);

/// A cancelled search answers null, and costs nothing.
pub(super) async fn ask(app: &App, PlayQuery { session, query, lesson, search }: PlayQuery) -> Result<Json> {
    let question = with_session(app, session, |session| session.question(query.clone()))?;
    let cancelled = app.state::<Cancelled>();
    let is_cancelled = || search.is_some_and(|search| cancelled.0.lock().get(&session) >= Some(&search));
    let Some((answer, is_blank)) = question(app, &is_cancelled).await? else { return Json::of(&()) };
    if !is_blank {
        // A save that fails is tried again, and reported, with the next step.
        let _ = with_session(app, session, |session| session.answered(app, query, lesson == Some(true)));
    }
    Ok(answer)
}

/// Stops a search, and any before it.
pub(super) fn cancel(app: &App, PlaySearch { session, search }: PlaySearch) -> Result<()> {
    let cancelled = app.state::<Cancelled>();
    cancelled.0.lock().entry(session).and_modify(|last| *last = search.max(*last)).or_insert(search);
    Ok(())
}

pub(super) fn forget(app: &App, session: u32) {
    app.state::<Cancelled>().0.lock().remove(&session);
}
