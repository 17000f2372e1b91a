//! `cargo xtask test`: every check and test, with the quick ones first.

use std::{env, process::Command, thread};

use crate::{
    setup::{self, Needs},
    shell::{Result, command, run},
};

pub fn test() -> Result {
    setup::install(Needs::Tests)?;
    for line in [
        "cargo fmt --all --check",
        "cargo clippy --package xtask -- --deny warnings",
        "npm run lint",
        "npm run check",
    ] {
        run(&mut command(line))?;
    }
    thread::scope(|scope| {
        let site = scope.spawn(build_site);
        test_app().and(site.join().expect("it only waits for a program"))
    })?;
    run(&mut command("npm run e2e:web"))
}

/// The running xtask is left out of builds, since Windows locks it.
fn test_app() -> Result {
    run(&mut command("npm run build"))?;
    run(&mut command("npm run build:test"))?;
    run(linted(&mut command("cargo build --workspace --exclude xtask --all-targets --locked")))?;
    run(&mut command("npm test"))?;
    // The ignored tests are those that read files from other programs.
    let with_corpus = env::var_os("CAPER_CORPUS").map(|_| "--include-ignored");
    run(linted(&mut command("cargo test --workspace --exclude xtask --")).args(with_corpus))?;
    run(&mut command("npm run e2e"))?;
    if cfg!(target_os = "linux") {
        run(&mut command("xvfb-run --auto-servernum dbus-run-session -- npm run e2e:window"))?;
    }
    Ok(())
}

/// At the lowest priority, so that it takes only the time that the app's tests leave idle.
fn build_site() -> Result {
    let xtask = env::current_exe().map_err(|error| error.to_string())?;
    let mut build = if cfg!(unix) { command("nice -n 19") } else { Command::new(&xtask) };
    build.args(cfg!(unix).then_some(xtask));
    run(linted(build.args(["web", "--build-only"]).env("CARGO_TERM_QUIET", "true")))
}

/// Has clippy compile the workspace's crates, with warnings denied. `cargo clippy` would go through
/// every dependency a second time.
fn linted(cargo: &mut Command) -> &mut Command {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "-Dwarnings")
}
