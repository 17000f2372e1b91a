//! The extension of a name typed into a save dialog. GTK's adds none.

use std::path::{Path, PathBuf};

/// `typed` with the ending of the `suggested` name, such as `.caper.json`, unless it has a part of that already.
pub(crate) fn completed(typed: &Path, suggested: &str) -> PathBuf {
    let Some((_, ending)) = suggested.split_once('.') else { return typed.to_owned() };
    let dot = match typed.extension() {
        Some(own) if ending.split('.').any(|part| own.eq_ignore_ascii_case(part)) => return typed.to_owned(),
        Some(own) if own.is_empty() => "",
        _ => ".",
    };
    let mut path = typed.as_os_str().to_owned();
    path.push(dot);
    path.push(ending);
    path.into()
}
