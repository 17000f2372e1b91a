//! Installs what a fresh machine lacks, or names it.

use std::{env, fs, process::Command};

use crate::shell::{Result, command, output, root, run};

const APP_PACKAGES: &[&str] = &["build-essential", "pkg-config", "libwebkit2gtk-4.1-dev"];
/// They compile SQLite for WebAssembly.
const WEB_PACKAGES: &[&str] = &["build-essential", "clang", "llvm"];
const TEST_PACKAGES: &[&str] = &[
    "dbus-x11",
    "imagemagick",
    "openbox",
    "openssl",
    "postgresql",
    "webkit2gtk-driver",
    "x11-utils",
    "xauth",
    "xclip",
    "xdotool",
    "xvfb",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Needs {
    App,
    Web,
    Tests,
}

pub fn install(needs: Needs) -> Result {
    if cfg!(target_os = "linux") {
        linux_libraries(needs)?;
    }
    if cfg!(windows) && needs != Needs::Web && !has_webview2() {
        return Err("Caper needs WebView2: run `winget install Microsoft.EdgeWebView2Runtime`.".into());
    }
    let has_clang =
        || output(&mut command("clang --print-targets")).is_some_and(|all| all.contains("wasm32"));
    if needs == Needs::Web && !has_clang() {
        return Err(
            "SQLite needs a Clang for WebAssembly: install LLVM, and put it first on the path.".into()
        );
    }
    npm_packages()
}

pub fn linters() -> Result {
    if works("cargo fmt -- -V") && works("cargo clippy -V") {
        return Ok(());
    }
    run(&mut command("rustup component add rustfmt clippy"))
}

fn works(line: &str) -> bool {
    output(&mut command(line)).is_some()
}

pub fn linux_libraries(needs: Needs) -> Result {
    if works("apt-get --version") {
        debian_packages(&match needs {
            Needs::App => APP_PACKAGES.to_vec(),
            Needs::Web => WEB_PACKAGES.to_vec(),
            Needs::Tests => [APP_PACKAGES, WEB_PACKAGES, TEST_PACKAGES, &missing_browsers()].concat(),
        })
    } else if needs == Needs::Web || works("pkg-config --exists webkit2gtk-4.1") {
        Ok(())
    } else {
        Err("Caper needs WebKitGTK 4.1: install your distribution's development package for it.".into())
    }
}

/// Those that the browser tests will not find. On Ubuntu they are snaps, which at times fail to install.
fn missing_browsers() -> Vec<&'static str> {
    let has = |names: &[&str]| names.iter().any(|name| works(&format!("{name} --version")));
    let has_chromium = env::var_os("CAPER_CHROMIUM").is_some()
        || has(&["chromium-headless-shell", "chromium", "google-chrome"]);
    let is_debian = works("grep --quiet --line-regexp ID=debian /etc/os-release");
    let packages =
        if is_debian { ["chromium-headless-shell", "firefox-esr"] } else { ["chromium", "firefox"] };
    let browsers = packages.into_iter().zip([has_chromium, has(&["firefox"])]);
    browsers.filter(|(_, is_there)| !is_there).map(|(package, _)| package).collect()
}

pub fn debian_packages(packages: &[&str]) -> Result {
    let is_installed = |package: &str| {
        output(command("dpkg-query --show --showformat=${db:Status-Status}").arg(package))
            .is_some_and(|status| status == "installed")
    };
    let missing: Vec<_> = packages.iter().filter(|package| !is_installed(package)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    run(&mut as_root("apt-get update"))?;
    run(as_root("env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends")
        .args(missing))
}

fn as_root(line: &str) -> Command {
    command(&if is_root() { line.to_owned() } else { format!("sudo {line}") })
}

pub fn is_root() -> bool {
    output(&mut command("id -u")).is_some_and(|user| user == "0")
}

fn has_webview2() -> bool {
    let client = r"Microsoft\EdgeUpdate\Clients\{F3017226-FE2A-4295-8BDF-00C3A9A7E4C5}";
    [r"HKLM\SOFTWARE\WOW6432Node", r"HKCU\Software"]
        .iter()
        .any(|hive| works(&format!(r"reg query {hive}\{client} /v pv")))
}

pub fn npm_packages() -> Result {
    if !works("npm --version") {
        return Err("Caper needs Node.js 20.19 or later: install it from https://nodejs.org.".into());
    }
    let changed = |path| fs::metadata(root().join(path)).and_then(|file| file.modified()).ok();
    if changed("node_modules/.package-lock.json") < changed("package-lock.json") {
        run(&mut command("npm ci --no-audit --no-fund"))?;
    }
    Ok(())
}
