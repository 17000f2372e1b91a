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
    // Elsewhere, nothing installs a Clang for WebAssembly or a driver for the window.
    if !cfg!(target_os = "linux") {
        test_backend()?;
        return run(command("npm run e2e").env("CAPER_BOTH_BUILDS", "1"));
    }
    thread::scope(|scope| {
        let site = scope.spawn(build_site);
        test_app().and(site.join().expect("it only waits for a program"))
    })?;
    run(&mut command("npm run e2e:web"))
}

fn test_app() -> Result {
    test_backend()?;
    run(&mut command("npm run e2e"))?;
    run(&mut command("xvfb-run --auto-servernum dbus-run-session -- npm run e2e:window"))
}

/// The running xtask is left out of builds, since Windows locks it.
fn test_backend() -> Result {
    run(&mut command("npm run build"))?;
    run(&mut command("npm run build:test"))?;
    run(linted(&mut command("cargo build --workspace --exclude xtask --all-targets --locked")))?;
    run(&mut command("npm test"))?;
    // The ignored tests are those that read files from other programs.
    let with_corpus = env::var_os("CAPER_CORPUS").map(|_| "--include-ignored");
    run(linted(&mut command("cargo test --workspace --exclude xtask --")).args(with_corpus))
}

/// At the lowest priority, so that it takes only the time that the app's tests leave idle.
fn build_site() -> Result {
    let xtask = env::current_exe().map_err(|error| error.to_string())?;
    run(linted(
        command("nice -n 19").arg(xtask).args(["web", "--build-only"]).env("CARGO_TERM_QUIET", "true"),
    ))
}

/// Has clippy compile the workspace's crates, with warnings denied. `cargo clippy` would go through
/// every dependency a second time.
fn linted(cargo: &mut Command) -> &mut Command {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "-Dwarnings")
}
