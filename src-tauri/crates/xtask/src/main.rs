//! `cargo xtask`: sets up, runs, tests and measures Caper.

mod cross;
mod postgres;
mod server;
mod setup;
mod shell;
mod test;
mod toolchain;
mod web;

use std::{env, process::ExitCode};

use setup::Needs;
use shell::{Result, command, run};

const USAGE: &str = "Usage: cargo xtask TASK

  play          Install what is missing, build, and open the app
  web           Install what is missing, build the site in ui/dist-web, and serve it (or --build-only)
  serve         Install what is missing, build the site and caper-server, and run it with any flags that follow
  test          Run every check and test
  bench         Measure the figures in docs/development/performance.md
  bench-server  Measure the server, crash it and fuzz it (or one of: reads, runs, scale, failover, fuzz)
  cross         Test for Windows under Wine, and type-check for Android and iOS
  bindings      Write the page's types from the backend's, and the catalogue's list of the levels' text";

fn main() -> ExitCode {
    let task = match env::args().nth(1).as_deref() {
        Some("play") => play,
        Some("web") => web::web,
        Some("serve") => server::serve,
        Some("test") => test::test,
        Some("bench") => bench,
        Some("bench-server") => server::bench,
        Some("cross") => cross::cross,
        Some("bindings") => bindings,
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    match task() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn play() -> Result {
    setup::install(Needs::App)?;
    run(&mut command("npm run build"))?;
    run(&mut command("cargo run --package caper"))
}

fn bench() -> Result {
    setup::install(Needs::Tests)?;
    run(&mut command("cargo bench --package caper-tests"))?;
    run(&mut command("cargo build --release --bins --examples"))?;
    run(&mut command("npm run build:test"))?;
    let mut display = "";
    if cfg!(target_os = "linux") {
        setup::debian_packages(&["procps", "time"])?;
        web::build()?;
        run(&mut command("npm run build"))?;
        run(&mut command(
            "cargo build --release --package caper --features tauri/custom-protocol --bins --examples",
        ))?;
        display = "xvfb-run --auto-servernum dbus-run-session --";
    }
    run(command(&format!("{display} npm run bench"))
        .env("CAPER_BINARIES", shell::target_folder().join("release")))
}

fn bindings() -> Result {
    run(command("cargo test --test backend bindings").env("UPDATE_BINDINGS", "1"))
}
