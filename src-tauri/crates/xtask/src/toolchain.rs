//! A compiler for another target: rustup's where it can add the target, and else conda-forge's.

use std::{env, path::Path, process::Command};

use crate::shell::{Result, command, output, run};

/// Whether the usual compiler serves. It is not asked again once there is one in `prefix`.
pub fn rustup_has(target: &str, prefix: &Path) -> bool {
    !prefix.exists() && output(command("rustup target add").arg(target)).is_some()
}

/// Installs a `version` of the compiler in `prefix`, with one more package of that version.
pub fn install(prefix: &Path, version: &str, package: &str) -> Result {
    if prefix.exists() {
        return Ok(());
    }
    let library = format!("rust-std-{}-unknown-linux-gnu", env::consts::ARCH);
    run(command("micromamba create --yes --no-deps --channel conda-forge --prefix")
        .arg(prefix)
        .args(["rust", &library, package].map(|package| format!("{package}={version}"))))
    .map_err(|error| format!("rustup could not add the target, and {error}"))
}

/// The cargo in `prefix`, with the rest of its command line.
pub fn cargo(prefix: &Path, line: &str) -> Result<Command> {
    let mut cargo = command(&format!("cargo {line}"));
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([prefix.join("bin")].into_iter().chain(env::split_paths(&path)));
    cargo.env("PATH", path.map_err(|error| error.to_string())?);
    // They name the usual compiler and its library.
    cargo.env_remove("LD_LIBRARY_PATH").env_remove("CARGO");
    Ok(cargo)
}
