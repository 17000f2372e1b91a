//! `cargo xtask cross [windows|android|ios]`: what a Linux machine can check of the other systems.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use crate::{
    setup::{self, Needs},
    shell::{Result, command, output, root, run, target_folder},
    toolchain,
};

const WINDOWS: &str = "x86_64-pc-windows-gnu";
const ANDROID: &str = "aarch64-linux-android";
const IOS: &str = "aarch64-apple-ios";

/// Rust's standard library takes its randomness from a DLL that Wine 8 lacks.
const RANDOM_DLL: &str = "unsigned char SystemFunction036(void *, unsigned long);
__declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }";

pub fn cross() -> Result {
    let only = env::args().nth(2);
    let systems: [(_, fn() -> Result); 3] =
        [("windows", windows), ("android", || type_check(ANDROID)), ("ios", || type_check(IOS))];
    let chosen = Vec::from_iter(systems.iter().filter(|(name, _)| only.as_ref().is_none_or(|it| it == name)));
    if chosen.is_empty() || !cfg!(target_os = "linux") {
        return Err("`cargo xtask cross [windows|android|ios]` runs on Linux.".into());
    }
    fs::create_dir_all(folder()).map_err(|error| error.to_string())?;
    // The window embeds the page, though none of these checks looks at it.
    if !root().join("ui/dist").exists() {
        setup::install(Needs::App)?;
        run(&mut command("npm run build"))?;
    }
    chosen.into_iter().try_for_each(|(_, check)| check())
}

fn folder() -> PathBuf {
    target_folder().join("cross")
}

/// Links the app, and runs the tests of the rules and the backend under Wine.
fn windows() -> Result {
    setup::debian_packages(&["gcc-mingw-w64-x86-64-win32", "wine", "wine64"])?;
    let source = folder().join("bcryptprimitives.c");
    fs::write(&source, RANDOM_DLL).map_err(|error| error.to_string())?;
    run(command("x86_64-w64-mingw32-gcc -shared -o")
        .args([source.with_extension("dll"), source])
        .arg("-ladvapi32"))?;

    for task in ["build --bins --tests", "test --tests --no-fail-fast"] {
        run(cargo(&format!("{task} --workspace --exclude xtask --exclude caper-cli"), WINDOWS)?
            // The library that phones load would export more symbols than a DLL can.
            .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUSTFLAGS", "-Clink-arg=-Wl,--exclude-all-symbols")
            .env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine")
            .env("WINEPREFIX", folder().join("wine"))
            .env("WINEPATH", folder())
            .env("WINEDEBUG", "-all"))?;
    }
    Ok(())
}

/// Compiles no C, Objective-C or Swift, which would need the system's SDK.
fn type_check(target: &str) -> Result {
    let ring = output(&mut command("cargo pkgid ring")).ok_or("ring is not in Cargo.lock")?;
    let version = ring.rsplit('@').next().unwrap_or_default().replace('.', "_");
    let mut check = cargo("check --package caper", target)?;
    // Any setting for a native library stands in for its build script.
    check.arg("--config").arg(format!("target.{target}.ring_core_{version}_.skipped='yes'"));
    check.env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1").env("SQLITE3_LIB_DIR", folder());
    if target == IOS {
        check.env("DOCS_RS", "1");
    }
    run(&mut check)
}

/// Cargo for `target`, with rustup's standard library or else one built from source.
fn cargo(line: &str, target: &str) -> Result<Command> {
    let prefix = folder().join("toolchain");
    let line = format!("{line} --locked --target {target}");
    let mut cargo;
    if toolchain::rustup_has(target, &prefix) {
        cargo = command(&format!("cargo {line}"));
    } else {
        install_with_source(&prefix)?;
        cargo = toolchain::cargo(&prefix, &format!("{line} -Zbuild-std=std,panic_abort,panic_unwind"))?;
        cargo.env("RUSTC_BOOTSTRAP", "1");
    }
    cargo.env("CARGO_TARGET_DIR", folder());
    Ok(cargo)
}

/// Installs conda-forge's build of the present compiler, which comes with the standard library's source.
fn install_with_source(prefix: &Path) -> Result {
    let compiler = output(&mut command("rustc --version")).unwrap_or_default();
    toolchain::install(prefix, compiler.split(' ').nth(1).unwrap_or_default(), "rust-src")?;
    // Two objects that every MinGW program starts and ends with, which cargo does not build.
    let rustlib = prefix.join("lib/rustlib");
    let objects = rustlib.join(WINDOWS).join("lib");
    fs::create_dir_all(&objects).map_err(|error| error.to_string())?;
    for name in ["rsbegin", "rsend"].into_iter().filter(|name| !objects.join(format!("{name}.o")).exists()) {
        run(Command::new(prefix.join("bin/rustc"))
            .args(["--emit=obj", "--target", WINDOWS, "--out-dir"])
            .args([&objects, &rustlib.join(format!("src/rust/library/rtstartup/{name}.rs"))])
            .env("RUSTC_BOOTSTRAP", "1"))?;
    }
    Ok(())
}
