//! Dependencies point one way, and only the native host touches the device.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// The modules of a crate from the bottom up. Each may use those on earlier lines, and those on its own.
const BACKEND: &[&[&str]] = &[
    &["disk", "host", "native", "released"],
    &["storage"],
    &["trends"],
    &["app"],
    &["today"],
    &["lock", "player", "settings"],
    &["files", "talk"],
    &["work"],
    &["play"],
    &["blueprints"],
    &["backup"],
    &["online"],
    &["logging"],
    &["rooms"],
    &["assembly"],
    &["tools"],
];
const FORMATS: &[&[&str]] = &[
    &["digest"],
    &["document"],
    &["level"],
    &["alias"],
    &["design"],
    &["note"],
    &["games"],
    &["job"],
    &["mistaken"],
    &["share_code"],
    &["import"],
];

struct Source {
    /// The path of its module inside its crate.
    module: Vec<String>,
    /// Without comments.
    code: String,
}

fn sources(name: &str) -> Vec<Source> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../src-tauri/crates").join(name).join("src");
    let (mut found, mut pending) = (Vec::new(), vec![root.clone()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs") {
            let inner: PathBuf = path.strip_prefix(&root).unwrap().with_extension("");
            let parts = inner.iter().map(|part| part.to_string_lossy().into_owned());
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            found.push(Source {
                module: parts.filter(|part| part != "mod" && part != "lib").collect(),
                code: Vec::from_iter(lines.filter(|line| !line.trim_start().starts_with("//"))).join("\n"),
            });
        }
    }
    found
}

/// Every path in `text`, which starts with one, with the braces of a `use` multiplied out.
fn paths_at(text: &str) -> Vec<Vec<&str>> {
    let (mut found, mut path, mut depths) = (Vec::new(), Vec::new(), Vec::new());
    for piece in text.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
        let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
        path.extend(Some(word).filter(|word| !word.is_empty()));
        match (&piece[word.len()..], depths.last()) {
            (":", _) => {}
            ("{", _) => depths.push(path.len()),
            (mark @ ("," | "}"), Some(&depth)) => {
                found.extend((path.len() > depth).then(|| path.clone()));
                depths.truncate(depths.len() - usize::from(mark == "}"));
                path.truncate(depths.last().copied().unwrap_or(0));
            }
            (_, Some(_)) => {}
            (_, None) => break,
        }
    }
    found.extend((!path.is_empty()).then_some(path));
    found
}

/// What a file names in its own crate, as paths from the crate's root.
fn uses(source: &Source) -> Vec<Vec<&str>> {
    let starts = ["crate::", "super::"].into_iter().flat_map(|start| source.code.match_indices(start));
    let starts = starts.filter(|(at, _)| !source.code[..*at].ends_with(':'));
    let resolve = |path: Vec<&'_ str>| {
        let ups = path.iter().take_while(|part| **part == "super").count();
        if ups == 0 { (0, 1) } else { (source.module.len() - ups, ups) }
    };
    let paths = starts.flat_map(|(at, _)| paths_at(&source.code[at..]));
    paths
        .map(|path| {
            let (kept, skipped) = resolve(path.clone());
            source.module[..kept].iter().map(String::as_str).chain(path.into_iter().skip(skipped)).collect()
        })
        .collect()
}

fn upward_uses(name: &str, layers: &[&[&str]]) -> Vec<String> {
    let sources = sources(name);
    let root = &sources.iter().find(|source| source.module.is_empty()).unwrap().code;
    let exports = Vec::from_iter(root.split("pub use ").skip(1).flat_map(paths_at));
    let layer = |name: &str| {
        let module = exports.iter().find(|path| path.last() == Some(&name)).map_or(name, |path| path[0]);
        layers.iter().position(|layer| layer.contains(&module))
    };
    let mut wrong = Vec::new();
    for source in sources.iter().filter(|source| !source.module.is_empty()) {
        let own = layer(&source.module[0]).unwrap_or_else(|| panic!("{} needs a layer", source.module[0]));
        for path in uses(source) {
            let is_other_room = source.module.len() > 1
                && path[0] == "rooms"
                && path.get(1).is_none_or(|room| *room != source.module[1]);
            if layer(path[0]).is_some_and(|used| used > own) || is_other_room {
                wrong.push(format!("{} uses {}", source.module.join("::"), path.join("::")));
            }
        }
    }
    wrong
}

#[test]
fn no_module_uses_one_above_it_and_no_room_uses_another() {
    assert_eq!(upward_uses("backend", BACKEND), [""; 0]);
    assert_eq!(upward_uses("formats", FORMATS), [""; 0]);
}

#[test]
fn a_use_that_points_upwards_is_found() {
    let upside_down = Vec::from_iter(BACKEND.iter().rev().copied());
    let wrong = upward_uses("backend", &upside_down);
    for found in
        ["play::sessions uses App", "rooms::jobs::board uses player", "files::keep uses app::Registry"]
    {
        assert!(wrong.iter().any(|it| it == found), "{found}");
    }
}

#[test]
fn only_the_gate_asks_the_host_for_the_network_or_the_browser() {
    let ways_out = ["host.fetch(", "host.open_url(", "helper.send(", "Native.fetch("];
    let goes_out = |source: &Source| {
        let code = String::from_iter(source.code.split_whitespace());
        ways_out.iter().any(|way| code.contains(way))
    };
    let mut found =
        Vec::from_iter(sources("backend").into_iter().filter(goes_out).map(|it| it.module.join("::")));
    found.sort();
    // A search goes to a helper, and no further.
    assert_eq!(found, ["app::gate", "app::search", "host"]);
}

/// What a web worker does not have.
const DEVICE: &[&str] = &[
    "std::fs",
    "std::net",
    "std::process",
    "std::thread",
    "std::io::pipe",
    "std::time::Instant",
    "io::pipe",
    "tempfile::",
    "flexi_logger::",
    "SystemTime::now",
    "Timestamp::now",
    "Zoned::now",
    "UNIX_EPOCH.elapsed",
    "Connection::open(",
    "Connection::open_with_flags",
    ".exists()",
    ".is_file()",
    ".is_dir()",
    ".metadata()",
    ".read_dir()",
    ".canonicalize()",
];

fn device_uses(source: &Source) -> Vec<&'static str> {
    let from_std = source.code.match_indices("std::").flat_map(|(at, _)| paths_at(&source.code[at..]));
    let code = from_std.fold(source.code.clone(), |code, path| code + " " + &path.join("::"));
    DEVICE.iter().copied().filter(|name| code.contains(name)).collect()
}

#[test]
fn only_native_code_touches_files_threads_and_clocks() {
    let (mut wrong, mut allowed) = (Vec::new(), Vec::new());
    for name in ["backend", "formats", "rules", "trends"] {
        for source in sources(name) {
            let top = source.module.first().map_or("", String::as_str);
            let found = device_uses(&source);
            if matches!((name, top), ("backend", "native" | "tools") | ("trends", "native" | "archive")) {
                allowed.extend(found);
            } else if !found.is_empty() {
                wrong.push(format!("{name}::{} uses {found:?}", source.module.join("::")));
            }
        }
    }
    assert_eq!(wrong, [""; 0]);
    for name in ["std::fs", "std::thread", "std::time::Instant", "tempfile::", "SystemTime::now"] {
        assert!(allowed.contains(&name), "the search no longer finds {name} in native code");
    }
}
