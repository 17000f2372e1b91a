//! What the files of the checkout show of the systems that the tests do not run on.

mod android;
mod apple;
mod files;

use std::{fs, path::PathBuf};

use serde_json::Value;

fn path(from_root: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("..").join(from_root)
}

fn text(from_root: &str) -> String {
    fs::read_to_string(path(from_root)).unwrap()
}

fn json(from_root: &str) -> Value {
    serde_json::from_str(&text(from_root)).unwrap()
}

fn config() -> Value {
    json("src-tauri/tauri.conf.json")
}

/// The colour of the page, as `#rrggbb`.
fn night() -> String {
    config()["app"]["windows"][0]["backgroundColor"].as_str().unwrap().to_owned()
}

/// Phones do not fall back on Cargo's version, and stores refuse one that they have had.
#[test]
fn the_app_has_cargos_version() {
    assert_eq!(config()["version"], env!("CARGO_PKG_VERSION"));
}

#[test]
fn workflows_name_their_images_and_none_that_is_retiring() {
    for workflow in ["release", "test"] {
        let steps = text(&format!(".github/workflows/{workflow}.yml"));
        for image in ["-latest", "ubuntu-22.04", "macos-14"] {
            assert!(!steps.contains(image), "{workflow}.yml names {image}");
        }
    }
}

#[test]
fn both_phones_get_their_icons_from_the_manifest() {
    for file in [".github/workflows/release.yml", "docs/development/building.md"] {
        assert_eq!(text(file).matches("tauri -- icon src-tauri/icons/icon.json\n").count(), 2, "{file}");
    }
    assert_eq!(json("src-tauri/icons/icon.json")["bg_color"], night());
}

#[test]
fn every_package_takes_caper_links() {
    for (file, registration) in [
        ("packaging/caper.desktop", "x-scheme-handler/caper;"),
        ("packaging/caper.desktop", "Exec={{exec}} %U"),
        ("packaging/hooks.nsh", r#""Software\Classes\caper" "URL Protocol""#),
        ("gen/android/app/src/main/AndroidManifest.xml", r#"<data android:scheme="caper" />"#),
    ] {
        assert!(text(&format!("src-tauri/{file}")).contains(registration), "{file}");
    }
    for file in ["src-tauri/Info.ios.plist", "src-tauri/Info.macos.plist"] {
        let info: Value = plist::from_file(path(file)).unwrap();
        assert_eq!(info["CFBundleURLTypes"][0]["CFBundleURLSchemes"][0], "caper", "{file}");
    }
}
