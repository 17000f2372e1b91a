//! The open sessions, by number.

use std::{any::Any, collections::BTreeMap, sync::Arc};

use caper_messages::msg;
use caper_rules::{
    game::Rules,
    run::{Play, Timed},
};
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use super::{
    Autosave,
    frame::{PlayAction, PlayFrame, Started},
    queries,
    session::{AnySession, Session},
};
use crate::{App, Failure, Result};

/// A page has at most a game and its ghost open. More are left over from reloads.
const SESSIONS_HELD: usize = 8;

type Sessions = BTreeMap<u32, Box<dyn AnySession>>;

fn sessions(app: &App) -> Arc<Mutex<Sessions>> {
    app.state()
}

pub(super) fn with_session<T>(
    app: &App,
    id: u32,
    work: impl FnOnce(&mut dyn AnySession) -> Result<T>,
) -> Result<T> {
    work(sessions(app).lock().get_mut(&id).ok_or_else(|| Failure::gone(msg!("gone-game")))?.as_mut())
}

/// Opens a session that the page drives with `play.step`.
pub(crate) fn start<R: Rules>(app: &App, play: Play<R>, autosave: impl Autosave<R>) -> Result<Started> {
    add(app, Session::playing(play, autosave))
}

pub(super) fn add<R: Rules>(app: &App, session: Session<R>) -> Result<Started> {
    let id = app.new_number();
    let started = session.begin(id, None)?;
    let sessions = sessions(app);
    let mut sessions = sessions.lock();
    sessions.insert(id, Box::new(session));
    let mut surplus = sessions.len().saturating_sub(SESSIONS_HELD);
    sessions.retain(|_, old| {
        let is_dropped = surplus > 0 && old.save(app, true).is_ok();
        surplus = surplus.saturating_sub(1);
        !is_dropped
    });
    Ok(started)
}

/// Saves what earlier sessions still hold of `work`. If the disk refuses, the latest of them goes on
/// under a new number, since the database is behind it. Call this before loading work to change it.
pub(crate) fn take_over(app: &App, work: &str) -> Result<Option<Started>> {
    let sessions = sessions(app);
    let mut sessions = sessions.lock();
    let holders = sessions.iter_mut().filter(|(_, session)| session.unsaved() == Some(work));
    let refused = Vec::from_iter(holders.filter_map(|(&id, it)| Some((id, it.save(app, true).err()?)))).pop();
    let Some((old_id, failure)) = refused else { return Ok(None) };
    let (id, session) = (app.new_number(), sessions.remove(&old_id).expect("it was just found"));
    let session = sessions.entry(id).or_insert(session);
    session.restart_if_over(app)?;
    session.begin(id, Some(failure)).map(Some)
}

/// The position of `work`, if it is ahead of the database because a save has failed.
pub(crate) fn unsaved<R: Rules>(app: &App, work: &str) -> Option<R> {
    let sessions = sessions(app);
    let sessions = sessions.lock();
    let holder = sessions.values().rfind(|session| session.unsaved() == Some(work))?;
    Some((holder.as_ref() as &dyn Any).downcast_ref::<Session<R>>()?.play.position().clone())
}

/// Lets a room's own command look at an open session.
pub(crate) fn play_of<R: Rules, T>(app: &App, session: u32, look: impl FnOnce(&Play<R>) -> T) -> Result<T> {
    with_session(app, session, |session| {
        let session = (session as &dyn Any).downcast_ref::<Session<R>>();
        Ok(look(&session.ok_or_else(|| Failure::invalid(msg!("play-other-game")))?.play))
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

/// Saves a session and lets it go. One that cannot be saved stays, for [`save_all`] to try again.
pub(super) fn close(app: &App, session: u32) -> Result<()> {
    let sessions = sessions(app);
    let mut sessions = sessions.lock();
    sessions.get_mut(&session).map_or(Ok(()), |session| session.save(app, true))?;
    sessions.remove(&session);
    queries::forget(app, session);
    Ok(())
}

pub(super) fn save_all(app: &App) -> Result<()> {
    // One failure must not cost the other sessions their try.
    let outcomes = Vec::from_iter(sessions(app).lock().values_mut().map(|it| it.save(app, true)));
    outcomes.into_iter().collect()
}
