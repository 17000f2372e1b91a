//! The table of all that the rooms offer: commands, games, kinds of file and of work, and start-up hooks.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock},
};

use caper_rules::game::{GameId, Rules, Shown};
use serde::de::DeserializeOwned;
use ts_rs::TS;

use crate::{
    App, Failure, Result,
    files::{ForeignReader, KindReader},
    play::{self, AnyGame, Playable},
    protocol::{Command, RulesTypes},
    work::{WorkTable, trash::TrashSource},
};

static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let mut registry = Registry::default();
    for register in [
        crate::files::register,
        crate::play::register,
        crate::player::register,
        crate::safety::register,
        crate::settings::register,
        crate::work::trash::register,
        crate::alias::register,
        crate::heist::register,
        crate::forgery::register,
        crate::safe::register,
        crate::pickpocket::register,
        crate::bomb::register,
        crate::street::register,
        crate::jobs::register,
    ] {
        register(&mut registry);
    }
    registry
});

pub(crate) fn registry() -> &'static Registry {
    &REGISTRY
}

#[derive(Default)]
pub(crate) struct Registry {
    commands: BTreeMap<&'static str, Command>,
    rules: BTreeMap<&'static str, RulesTypes>,
    games: BTreeMap<GameId, Box<dyn AnyGame>>,
    kinds: BTreeMap<String, KindReader>,
    signed_readers: Vec<ForeignReader>,
    foreign_readers: Vec<ForeignReader>,
    open_hooks: Vec<fn(&Arc<App>)>,
    work_tables: Vec<&'static WorkTable>,
    trash_sources: Vec<&'static TrashSource>,
}

impl Registry {
    /// Adds a command, named `room.verb`. Its TypeScript types follow from `handler`'s.
    pub fn command<A, R>(&mut self, name: &'static str, handler: fn(&App, A) -> Result<R>)
    where
        A: DeserializeOwned + TS + 'static,
        R: Shown,
    {
        let taken = self.commands.insert(name, Command::new(handler));
        assert!(taken.is_none(), "two commands are called {name}");
    }

    /// Adds a game, with its levels, sessions, records, files and command-line tools.
    pub fn game<G: Playable>(&mut self) {
        let name = G::ID.name();
        self.games.insert(G::ID, play::erase::<G>());
        self.rules.insert(name, RulesTypes::of::<G, G::Preview>());
        self.kind(format!("{name}-level"), play::read_level::<G>);
        self.kind(format!("{name}-run"), play::read_run::<G>);
    }

    /// Gives the page the types of rules that have sessions but no levels, such as an editor's.
    pub fn rules<R: Rules>(&mut self, name: &'static str) {
        self.rules.insert(name, RulesTypes::of::<R, ()>());
    }

    /// Adds a kind of Caper file.
    pub fn kind(&mut self, kind: impl Into<String>, read: KindReader) {
        self.kinds.insert(kind.into(), read);
    }

    /// Adds a reader of a format that is known by how it starts. These come before any guess from text.
    pub fn signed_reader(&mut self, read: ForeignReader) {
        self.signed_readers.push(read);
    }

    /// Adds a reader of a text format that has to be guessed. They are tried in the order they were added.
    pub fn foreign_reader(&mut self, read: ForeignReader) {
        self.foreign_readers.push(read);
    }

    /// Runs `hook` when an app opens. It must be quick; a thread it starts should hold a `Weak`.
    pub fn on_open(&mut self, hook: fn(&Arc<App>)) {
        self.open_hooks.push(hook);
    }

    /// Adds a table that a merge decides by versions.
    pub fn work(&mut self, table: &'static WorkTable) {
        self.work_tables.push(table);
    }

    /// Adds a kind of work to "Recently deleted".
    pub fn trash(&mut self, source: &'static TrashSource) {
        self.trash_sources.push(source);
    }

    pub fn find_command(&self, name: &str) -> Option<&Command> {
        self.commands.get(name)
    }

    pub fn find_game(&self, id: GameId) -> Result<&dyn AnyGame> {
        self.games.get(&id).map(Box::as_ref).ok_or_else(|| Failure::not_found("That game"))
    }

    pub fn find_kind(&self, kind: &str) -> Option<KindReader> {
        self.kinds.get(kind).copied()
    }

    pub fn commands(&self) -> &BTreeMap<&'static str, Command> {
        &self.commands
    }

    pub fn rules_types(&self) -> &BTreeMap<&'static str, RulesTypes> {
        &self.rules
    }

    pub fn games(&self) -> impl Iterator<Item = &dyn AnyGame> {
        self.games.values().map(Box::as_ref)
    }

    pub fn signed_readers(&self) -> &[ForeignReader] {
        &self.signed_readers
    }

    pub fn foreign_readers(&self) -> &[ForeignReader] {
        &self.foreign_readers
    }

    pub fn open_hooks(&self) -> &[fn(&Arc<App>)] {
        &self.open_hooks
    }

    pub fn work_tables(&self) -> &[&'static WorkTable] {
        &self.work_tables
    }

    pub fn trash_sources(&self) -> &[&'static TrashSource] {
        &self.trash_sources
    }
}
