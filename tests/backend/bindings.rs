//! Keeps the page's types equal to the backend's.

use std::{collections::BTreeMap, env, fs, path::Path};

#[test]
fn the_committed_bindings_are_current() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/src/bindings");
    let generated = caper_backend::typescript();
    if env::var_os("UPDATE_BINDINGS").is_some() {
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        for (name, text) in &generated {
            fs::write(folder.join(name), text).unwrap();
        }
    }
    let committed: BTreeMap<_, _> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap())
        .map(|entry| (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap()))
        .collect();
    assert!(committed == generated, "ui/src/bindings is out of date: run `cargo xtask bindings`");
}
