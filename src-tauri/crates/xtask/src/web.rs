//! `cargo xtask web [--build-only]`: builds the site in `ui/dist-web`, and serves it on loopback.

use std::{env, fs, path::PathBuf, process::Command};

use crate::{
    setup::{self, Needs},
    shell::{Result, command, root, run, target_folder},
    toolchain,
};

const TARGET: &str = "wasm32-unknown-unknown";
/// A version for which conda-forge has the target's standard library.
const CONDA_RUST: &str = "1.96.0";
/// The programs of `caper-web`.
const MODULES: [&str; 3] = ["backend", "drawing", "trends"];
/// Parts of SQLite that are on by default, and that Caper does not use.
const SQLITE_FLAGS: &str = "-USQLITE_ENABLE_FTS5 -USQLITE_ENABLE_RTREE -USQLITE_ENABLE_SESSION \
    -USQLITE_ENABLE_PREUPDATE_HOOK -USQLITE_ENABLE_DBSTAT_VTAB -USQLITE_ENABLE_MATH_FUNCTIONS";

pub fn web() -> Result {
    let serves = match env::args().nth(2).as_deref() {
        None => true,
        Some("--build-only") => false,
        Some(_) => return Err("Usage: cargo xtask web [--build-only]".into()),
    };
    setup::install(Needs::Web)?;
    build()?;
    if serves { run(&mut command("npm run serve:web")) } else { Ok(()) }
}

pub fn build() -> Result {
    run(&mut cargo_build()?)?;
    let (built, bound) = (folder().join(TARGET).join("web"), root().join("ui/wasm"));
    let modules = MODULES.map(|module| built.join(format!("{module}.wasm")));
    run(bind("run").arg("--").arg(bound).args(modules))?;
    run(&mut command("npm run build:web"))
}

/// A cargo task for the program that turns the modules into the page's files.
pub fn bind(task: &str) -> Command {
    let mut cargo =
        command(&format!("cargo {task} --quiet --locked --package xtask --features bind --bin bind"));
    cargo.arg("--target-dir").arg(folder().join("tools"));
    cargo
}

fn folder() -> PathBuf {
    target_folder().join("web")
}

fn cargo_build() -> Result<Command> {
    let line =
        format!("build --locked --package caper-web --features modules --profile web --target {TARGET}");
    let prefix = folder().join("toolchain");
    let mut cargo = if toolchain::rustup_has(TARGET, &prefix) {
        command(&format!("cargo {line}"))
    } else {
        fs::create_dir_all(folder()).map_err(|error| error.to_string())?;
        toolchain::install(&prefix, CONDA_RUST, &format!("rust-std-{TARGET}"))?;
        toolchain::cargo(&prefix, &line)?
    };
    cargo.env("CARGO_TARGET_DIR", folder()).env("SQLITE_WASM_RS_FLAGS", SQLITE_FLAGS);
    Ok(cargo)
}
