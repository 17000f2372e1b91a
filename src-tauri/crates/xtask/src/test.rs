//! `cargo xtask test`: every check and test, with the quick ones first.
//!
//! An installer, a linter or a browser test keeps one core busy at most, so two run side by side.

use std::{
    env,
    process::Command,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

use crate::{
    postgres::Postgres,
    setup::{self, Needs},
    shell::{Result, command, run},
    web,
};

pub fn test() -> Result {
    setup::linters()?;
    // Elsewhere, nothing installs a Clang for WebAssembly or a driver for the window.
    if !cfg!(target_os = "linux") {
        setup::install(Needs::Tests)?;
        check_source()?;
        test_backend()?;
        return run(command("npm run e2e").env("CAPER_BOTH_BUILDS", "1"));
    }
    // The system's packages are slow to install, and these need none of them.
    side_by_side(
        || setup::linux_libraries(Needs::Tests),
        || {
            setup::npm_packages()?;
            check_source()?;
            run(linted(&mut web::bind("build")))
        },
    )?;
    thread::scope(|scope| {
        let site = scope.spawn(build_site);
        test_backend()?;
        test_on_postgres()?;
        test_pages(|| site.join().expect("it only runs a program"))
    })
}

fn check_source() -> Result {
    let others = [
        "cargo fmt --all --check",
        "cargo clippy --package xtask -- --deny warnings",
        "npm run check",
        "npm run build",
        "npm run build:test",
    ];
    side_by_side(|| run_all(&["npm run lint"]), || run_all(&others))
}

/// The running xtask is left out of builds, since Windows locks it.
fn test_backend() -> Result {
    // `--all-targets` would compile every library and program that has no unit tests a second time.
    let targets = "--bins --tests --examples --bench *";
    run(linted(&mut command(&format!("cargo build --workspace --exclude xtask --locked {targets}"))))?;
    run(&mut command("npm test"))?;
    // The ignored tests read files from other programs, or prove a year of dailies.
    let with_corpus = env::var_os("CAPER_CORPUS").map(|_| "--include-ignored");
    run(linted(&mut command("cargo test --workspace --exclude xtask --")).args(with_corpus))
}

/// The server's suite once more. The same packages are named as before, so that nothing is built again.
fn test_on_postgres() -> Result {
    let postgres = Postgres::start(&["--fsync=off"])?;
    let mut cargo = command("cargo test --workspace --exclude xtask --test server");
    run(linted(&mut cargo).env("CAPER_TEST_DATABASE", &postgres.url))
}

/// The app's page beside the site. Whichever ends takes the next share of the window's tests.
fn test_pages(wait_for_site: impl FnOnce() -> Result + Send) -> Result {
    const SHARDS: usize = 2;
    let next_shard = AtomicUsize::new(1);
    let test = |line| {
        run(&mut command(line))?;
        while let shard @ ..=SHARDS = next_shard.fetch_add(1, Ordering::Relaxed) {
            // Each looks for a free display from its own number, so that two never pick the same.
            let display = format!("xvfb-run --server-num={} --auto-servernum", 100 * shard);
            let share =
                format!("--fully-parallel --shard={shard}/{SHARDS} --output=test-results/window/{shard}");
            run(&mut command(&format!("{display} dbus-run-session -- npm run e2e:window -- {share}")))?;
        }
        Ok(())
    };
    side_by_side(|| test("npm run e2e"), || wait_for_site().and_then(|()| test("npm run e2e:web")))
}

/// At the lowest priority, so that it takes only the time that other work leaves idle.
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

fn run_all(lines: &[&str]) -> Result {
    lines.iter().try_for_each(|line| run(&mut command(line)))
}

fn side_by_side(one: impl FnOnce() -> Result, other: impl FnOnce() -> Result + Send) -> Result {
    thread::scope(|scope| {
        let other = scope.spawn(other);
        one().and(other.join().expect("it only runs programs"))
    })
}
