//! The backend as the page drives it.

use std::{path::Path, sync::Arc};

use caper_backend::{App, Failure, Result};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::TestHost;

/// An app on a data folder of its own.
pub struct TestApp {
    /// The backend.
    pub app: Arc<App>,
    /// Its dialogs, preferences and clock.
    pub host: TestHost,
    folder: TempDir,
}

impl Default for TestApp {
    fn default() -> Self {
        Self::open(TempDir::new().unwrap(), TestHost::default())
    }
}

impl TestApp {
    /// A first launch.
    pub fn new() -> Self {
        Self::default()
    }

    /// A launch on data that is already there.
    pub fn open(folder: TempDir, host: TestHost) -> Self {
        Self { app: App::open(folder.path(), host.clone()), host, folder }
    }

    /// Closes the app without warning, and opens it again.
    pub fn restart(self) -> Self {
        let (folder, host) = self.close();
        Self::open(folder, host)
    }

    /// Closes the app without warning, and returns what [`TestApp::open`] needs.
    pub fn close(self) -> (TempDir, TestHost) {
        let app = Arc::downgrade(&self.app);
        drop(self.app);
        // A room's thread may hold it for a moment.
        while app.strong_count() > 0 {
            std::thread::yield_now();
        }
        (self.folder, self.host)
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The reply to a command that must succeed.
    #[track_caller]
    pub fn call(&self, command: &str, arguments: Value) -> Value {
        match self.app.call(command, arguments) {
            Ok(reply) => reply,
            Err(failure) => panic!("{command}: {failure}"),
        }
    }

    /// The failure of a command that must fail.
    #[track_caller]
    pub fn fail(&self, command: &str, arguments: Value) -> Failure {
        self.app.call(command, arguments).expect_err(command)
    }

    /// Picks a file, and returns its pending document.
    pub fn pick(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Result<Value> {
        self.host.state().to_pick.push_back((name.to_owned(), bytes.into()));
        self.app.call("files.pick", Value::Null)
    }

    /// Picks a file and keeps it, and returns where it went.
    pub fn import(&self, name: &str, bytes: impl Into<Vec<u8>>) -> Result<Value> {
        self.app.call("files.keep", self.pick(name, bytes)?["ticket"].clone())
    }

    /// The bytes of a pending document saved in `format`.
    #[track_caller]
    pub fn export(&self, pending: &Value, format: &str) -> Vec<u8> {
        self.call("files.save", json!({ "ticket": pending["ticket"], "format": format }));
        self.host.state().saved.pop().expect("a file was saved").1
    }

    /// Opens a level to play, and returns the reply to `play.open`.
    #[track_caller]
    pub fn play(&self, game: &str, level: Value) -> Value {
        self.call("play.open", json!({ "to": "play", "game": game, "level": level }))
    }

    /// Carries out one action at `tick` in an opened session, and returns the frame.
    #[track_caller]
    pub fn act(&self, opened: &Value, tick: u32, action: Value) -> Value {
        let actions = json!([{ "tick": tick, "input": action }]);
        self.call("play.step", json!({ "session": opened["started"]["session"], "actions": actions }))
    }

    /// Plays a whole run, given as JSON, in an opened session, and returns the frame.
    #[track_caller]
    pub fn follow(&self, opened: &Value, run: &Value) -> Value {
        let action = |timed: &Value| json!({ "tick": timed["tick"], "input": { "do": "input", "input": timed["input"] } });
        let actions: Vec<_> =
            run["inputs"].as_array().expect("a run has inputs").iter().map(action).collect();
        let session = &opened["started"]["session"];
        self.call("play.step", json!({ "session": session, "actions": actions, "until": run["ticks"] }))
    }
}
