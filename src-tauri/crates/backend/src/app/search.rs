//! Long searches: hints, proofs and generators.
//!
//! With threads, a search runs inside the command that asks for it. A host without them sends it to
//! a [`crate::Helper`], and the command waits while others go on.

use std::{
    any::type_name,
    future::poll_fn,
    task::{Poll, Waker},
    time::Duration,
};

use caper_rules::{game::Stop, shadow::Progress};
use parking_lot::Mutex;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{App, Registry};
use crate::{Errand, Result, host};

/// Work that needs nothing but its own fields, and so can be done anywhere.
pub(crate) trait Search: Serialize + DeserializeOwned + 'static {
    type Found: Serialize + DeserializeOwned;
    /// After this long it is told to stop, and gives the best that it has.
    const TIME: Duration = Duration::MAX;

    fn run(self, stop: Stop, progress: Progress) -> Result<Self::Found>;
}

/// How a helper runs one kind of [`Search`].
pub(super) type RunSearch = fn(&str, &Clock, Progress) -> Result<Box<RawValue>>;
type Clock<'a> = dyn Fn() -> Duration + Sync + 'a;

/// The commands that wait for a helper or for their turn. Any other command may have ended the wait.
#[derive(Default)]
pub(super) struct Waiting(Mutex<Vec<Waker>>);

impl Waiting {
    pub fn add(&self, waker: &Waker) {
        self.0.lock().push(waker.clone());
    }

    pub fn wake(&self) {
        let wakers = std::mem::take(&mut *self.0.lock());
        wakers.into_iter().for_each(Waker::wake);
    }
}

impl Registry {
    /// Lets a helper run this kind of search.
    pub fn search<S: Search>(&mut self) {
        // A helper is the same program, so the type has the same name there.
        self.searches.insert(type_name::<S>(), |search, clock, progress| {
            let found = serde_json::from_str::<S>(search)?.run(&host::deadline(clock, S::TIME), progress)?;
            Ok(serde_json::value::to_raw_value(&found)?)
        });
    }

    pub fn answer_search(&self, request: &str, clock: &Clock, progress: Progress) -> Result<Box<RawValue>> {
        let (kind, search): (String, &RawValue) = serde_json::from_str(request)?;
        self.searches[kind.as_str()](search.get(), clock, progress)
    }
}

impl App {
    /// Runs a search that nothing cancels.
    pub(crate) async fn search<S: Search>(&self, search: S) -> Result<S::Found> {
        Ok(self.search_unless(search, &|| false, |_| {}).await?.expect("nothing cancelled it"))
    }

    /// Runs a search, and gives `None` if it is cancelled. Hold no lock meanwhile.
    pub(crate) async fn search_unless<S: Search>(
        &self,
        search: S,
        is_cancelled: Stop<'_>,
        progress: impl Fn(u8) + 'static,
    ) -> Result<Option<S::Found>> {
        let Some(helper) = self.host.helper() else {
            let is_late = self.deadline(S::TIME);
            let found = search.run(&|| is_cancelled() || is_late(), &progress)?;
            return Ok((!is_cancelled()).then_some(found));
        };
        let request = serde_json::to_string(&(type_name::<S>(), search))?;
        let mut answer = helper.send(Errand::Search, request, Box::new(progress));
        let answer = poll_fn(|context| {
            self.waiting.add(context.waker());
            if is_cancelled() { Poll::Ready(None) } else { answer.as_mut().poll(context).map(Some) }
        });
        answer.await.map(|answer| serde_json::from_str(&answer?)?).transpose()
    }
}
