//! The command line, run as a user runs it.

mod alias;
mod archive;
mod clued;
mod forgery;
mod games;
mod heist;
mod jobs;
mod share;
mod trends;

use std::{fs, path::PathBuf, process::Command};

use serde_json::Value;
use tempfile::TempDir;

/// A scratch folder in which `caper-cli` runs.
struct Cli(TempDir);

/// How a run of `caper-cli` ended.
#[derive(Debug)]
struct Ran {
    status: i32,
    json: Value,
    stderr: String,
}

impl Cli {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_caper-cli"));
        command.current_dir(self.0.path()).args(arguments);
        command
    }

    fn run(&self, arguments: &[&str]) -> Ran {
        let output = self.command(arguments).output().unwrap();
        Ran {
            status: output.status.code().expect("it was not killed"),
            json: serde_json::from_slice(&output.stdout).unwrap_or(Value::Null),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        }
    }

    /// The result of a run that must say yes.
    #[track_caller]
    fn yes(&self, arguments: &[&str]) -> Value {
        let ran = self.run(arguments);
        assert_eq!(ran.status, 0, "{arguments:?}: {ran:?}");
        ran.json
    }

    /// The message of a run that must refuse its input.
    #[track_caller]
    fn refused(&self, arguments: &[&str]) -> String {
        let ran = self.run(arguments);
        assert_eq!((ran.status, &ran.json), (2, &Value::Null), "{arguments:?}: {ran:?}");
        ran.stderr
    }
}
