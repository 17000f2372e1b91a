//! The table of all that the parts of the app offer to the page and to each other.

use std::{any::Any, collections::BTreeMap};

use caper_rules::game::{Rules, Shown};
use serde::de::DeserializeOwned;
use ts_rs::TS;

use super::{
    App,
    protocol::{Command, RulesTypes},
    search::RunSearch,
};
use crate::Result;

#[derive(Default)]
pub(crate) struct Registry {
    pub(super) commands: BTreeMap<&'static str, Command>,
    pub(super) rules: BTreeMap<&'static str, RulesTypes>,
    pub(super) searches: BTreeMap<&'static str, RunSearch>,
    entries: Vec<Box<dyn Any + Send + Sync>>,
}

impl Registry {
    /// Adds a command, named `room.verb`. Its TypeScript types follow from `handler`'s.
    pub fn command<A, R>(&mut self, name: &'static str, handler: fn(&App, A) -> Result<R>)
    where
        A: DeserializeOwned + TS + 'static,
        R: Shown,
    {
        self.add_command(name, Command::new(handler));
    }

    /// Adds a command that may wait for a [`crate::Helper`], as in a [`super::Search`].
    pub fn waiting_command<A, R>(
        &mut self,
        name: &'static str,
        handler: impl AsyncFn(&App, A) -> Result<R> + Copy + Send + Sync + 'static,
    ) where
        A: DeserializeOwned + TS + 'static,
        R: Shown,
    {
        self.add_command(name, Command::waiting(handler));
    }

    fn add_command(&mut self, name: &'static str, command: Command) {
        let taken = self.commands.insert(name, command);
        assert!(taken.is_none(), "two commands are called {name}");
    }

    /// Gives the page the types of a game's rules, or of an editor's, which has no `Preview`.
    pub fn rules<R: Rules, Preview: Shown>(&mut self, name: &'static str) {
        self.rules.insert(name, RulesTypes::of::<R, Preview>());
    }

    /// Hands something to a lower layer. That layer defines the type, and so need not know who adds one.
    pub fn add(&mut self, entry: impl Any + Send + Sync) {
        self.entries.push(Box::new(entry));
    }

    /// The entries of one type, in the order in which they were added.
    pub fn all<T: Any>(&self) -> impl Iterator<Item = &T> {
        self.entries.iter().filter_map(|entry| entry.downcast_ref())
    }
}
