//! The window's own handling of files. It is tested from here, since a test that links Tauri needs WebKit.

#[path = "../../../src-tauri/src/extension.rs"]
mod extension;
#[path = "../../../src-tauri/src/ios_copies.rs"]
mod ios_copies;

use std::{fs, path::Path};

use tempfile::TempDir;

#[test]
fn a_typed_name_keeps_its_extension_or_gains_it() {
    for (typed, suggested, saved) in [
        ("vase", "Step.caper.json", "vase.caper.json"),
        ("vase.", "Step.caper.json", "vase.caper.json"),
        ("vase v1.2", "Step.caper.json", "vase v1.2.caper.json"),
        ("vase.caper.json", "Step.caper.json", "vase.caper.json"),
        ("vase.json", "Step.caper.json", "vase.json"),
        ("vase.caper", "Step.caper.json", "vase.caper"),
        ("vase.PNG", "Step.png", "vase.PNG"),
        ("vase.jpg", "Step.png", "vase.jpg.png"),
        ("old.png/vase", "Step.png", "old.png/vase.png"),
    ] {
        assert_eq!(extension::completed(Path::new(typed), suggested), Path::new(saved));
    }
}

#[test]
fn only_a_copy_in_the_apps_inbox_is_deleted() {
    let documents = TempDir::new().unwrap();
    let folders = ["missing", "Inbox"].map(|name| documents.path().join(name));
    for (name, is_kept) in [("Inbox/vase", false), ("Inbox 2/vase", true), ("Inbox/../vase", true)] {
        let file = documents.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, "{}").unwrap();
        ios_copies::discard(&file, &folders).unwrap();
        assert_eq!(file.exists(), is_kept, "{name}");
    }
}
