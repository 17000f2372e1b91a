//! `cargo xtask serve [FLAGS]` and `cargo xtask bench-server [PART]`.

use std::{env, process::Command};

use crate::{
    postgres::Postgres,
    setup::{self, Needs},
    shell::{Result, command, root, run, target_folder},
    web,
};

const SCHEMATHESIS: &str = "schemathesis==4.*";

pub fn serve() -> Result {
    setup::install(Needs::Web)?;
    web::build()?;
    run(&mut command("cargo build --release --locked --package caper-server"))?;
    let mut server = Command::new(target_folder().join("release/caper-server"));
    // Of two `--data`, the later one counts.
    server.arg("--data").arg(root().join("server-data")).args(env::args_os().skip(2));
    // Not by `run`, which would print a database's password.
    become_program(&mut server)
}

/// So that a signal to the task reaches the server.
#[cfg(unix)]
fn become_program(program: &mut Command) -> Result {
    Err(std::os::unix::process::CommandExt::exec(program).to_string())
}

#[cfg(not(unix))]
fn become_program(program: &mut Command) -> Result {
    let status = program.status().map_err(|error| error.to_string())?;
    if status.success() { Ok(()) } else { Err(format!("the server failed: {status}")) }
}

/// `CAPER_BINARIES` names a folder of programs to use in place of a release build.
pub fn bench() -> Result {
    let parts = Vec::from_iter(env::args().skip(2));
    setup::debian_packages(&[
        "build-essential",
        "nginx-light",
        "postgresql",
        "python3-venv",
        "sqlite3",
        "wrk",
    ])?;
    setup::npm_packages()?;
    let mut bench = command("npx playwright test --config tests/bench/server");
    if env::var_os("CAPER_BINARIES").is_none() {
        run(&mut command("cargo build --release --locked --package caper-server --package caper-cli"))?;
        bench.env("CAPER_BINARIES", target_folder().join("release"));
    }
    let python = target_folder().join("schemathesis");
    let schemathesis = python.join("bin/schemathesis");
    if !schemathesis.exists() && (parts.is_empty() || parts.iter().any(|part| part == "fuzz")) {
        run(command("python3 -m venv").arg(&python))?;
        run(Command::new(python.join("bin/pip")).args(["install", "--quiet", SCHEMATHESIS]))?;
    }
    let postgres = Postgres::start(&["--fsync=on", "--shared_buffers=256MB"])?;
    let control = postgres.program("pg_ctl");
    let words = [control.get_program()].into_iter().chain(control.get_args());
    run(bench
        .args(parts.iter().map(|part| format!("{part}.load.ts")))
        .env("CAPER_SCHEMATHESIS", schemathesis)
        .env("CAPER_POSTGRES", &postgres.url)
        .env("CAPER_POSTGRES_PROGRAMS", &postgres.programs)
        .env("CAPER_PG_CTL", Vec::from_iter(words).join("\n".as_ref())))
}
