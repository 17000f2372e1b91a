//! The open sessions, by number.

use std::{any::Any, collections::BTreeMap, sync::Arc, time::Duration};

use caper_rules::{
    game::{Pace, Rules},
    run::{Play, Timed},
};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    Keeper, has_lasted,
    session::{AnySession, PlayAction, PlayFrame, Session},
};
use crate::{App, Failure, Result, protocol::Json};

/// A page has at most a game and its ghost open. More are left over from reloads.
const SESSIONS_HELD: usize = 8;
const QUERY_TIME: Duration = Duration::from_secs(4);

#[derive(Default)]
struct Sessions {
    last_id: u32,
    open: BTreeMap<u32, Box<dyn AnySession>>,
}

fn sessions(app: &App) -> Arc<Mutex<Sessions>> {
    app.state()
}

fn with_session<T>(app: &App, id: u32, work: impl FnOnce(&mut dyn AnySession) -> Result<T>) -> Result<T> {
    work(sessions(app).lock().open.get_mut(&id).ok_or_else(|| Failure::not_found("That game"))?.as_mut())
}

/// A session that has just been opened.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Started {
    session: u32,
    ticks_per_second: u32,
    is_real_time: bool,
    /// The length of the run, in a replay.
    replay_ticks: Option<u32>,
    frame: PlayFrame,
}

/// Opens a session that the page drives with `play.step`.
pub(crate) fn start<R: Rules>(app: &App, play: Play<R>, keeper: impl Keeper<R>) -> Result<Started> {
    add(app, Session::playing(play, keeper))
}

pub(super) fn add<R: Rules>(app: &App, session: Session<R>) -> Result<Started> {
    let (frame, replay_ticks) = (session.first_frame()?, session.script_ticks());
    let sessions = sessions(app);
    let mut sessions = sessions.lock();
    sessions.last_id += 1;
    let id = sessions.last_id;
    sessions.open.insert(id, Box::new(session));
    let mut surplus = sessions.open.len().saturating_sub(SESSIONS_HELD);
    sessions.open.retain(|_, old| {
        let is_dropped = surplus > 0 && old.save(app, true).is_ok();
        surplus = surplus.saturating_sub(1);
        !is_dropped
    });
    Ok(Started {
        session: id,
        ticks_per_second: R::PACE.ticks_per_second(),
        is_real_time: R::PACE != Pace::TurnBased,
        replay_ticks,
        frame,
    })
}

/// Lets a room's own command look at an open session.
pub(crate) fn play_of<R: Rules, T>(app: &App, session: u32, look: impl FnOnce(&Play<R>) -> T) -> Result<T> {
    with_session(app, session, |session| {
        let session = (session as &dyn Any).downcast_ref::<Session<R>>();
        Ok(look(&session.ok_or_else(|| Failure::invalid("That is another kind of game."))?.play))
    })
}

#[derive(Deserialize, TS)]
pub(super) struct PlayStep {
    session: u32,
    actions: Vec<Timed<PlayAction>>,
    /// The tick to reach after the actions. Left out after one that turns the clock back.
    until: Option<u32>,
}

pub(super) fn step(app: &App, PlayStep { session, actions, until }: PlayStep) -> Result<PlayFrame> {
    with_session(app, session, |session| session.step(app, actions, until))
}

#[derive(Deserialize, TS)]
pub(super) struct PlayQuery {
    session: u32,
    query: Json,
}

pub(super) fn ask(app: &App, PlayQuery { session, query }: PlayQuery) -> Result<Json> {
    let question = with_session(app, session, |session| session.question(query))?;
    question(&has_lasted(QUERY_TIME))
}

/// Saves a session and lets it go. One that cannot be saved stays, for [`save_all`] to try again.
pub(super) fn close(app: &App, session: u32) -> Result<()> {
    with_session(app, session, |session| session.save(app, true))?;
    sessions(app).lock().open.remove(&session);
    Ok(())
}

pub(crate) fn save_all(app: &App, (): ()) -> Result<()> {
    // One failure must not cost the other sessions their try.
    let outcomes = Vec::from_iter(sessions(app).lock().open.values_mut().map(|it| it.save(app, true)));
    outcomes.into_iter().collect()
}
