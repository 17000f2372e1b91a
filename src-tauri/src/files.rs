//! Opening and saving a player's file, which each kind of system does in its own way.

use std::io::{self, Read};

use caper_backend::PickedFile;
use tauri::{AppHandle, Manager};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

/// Goes through the fs plugin, which also opens Android's `content://` addresses.
pub(crate) fn open(app: &AppHandle, path: FilePath) -> io::Result<PickedFile> {
    let spelled = path.clone().into_path().map_or(path.to_string(), |it| it.to_string_lossy().into_owned());
    let name = app.path().file_name(&spelled).unwrap_or_default();
    let file = app.fs().open(path.clone(), OpenOptions::new().read(true).clone());
    // An open file stays readable.
    #[cfg(target_os = "ios")]
    let _ = app.fs().stop_accessing_security_scoped_resource(path);
    Ok(PickedFile { name, contents: Box::new(file?) })
}

fn ask_where(app: &AppHandle, name: &str) -> Option<FilePath> {
    app.dialog().file().set_file_name(name).blocking_save_file()
}

#[cfg(desktop)]
pub(crate) fn save(app: &AppHandle, name: &str, contents: &mut dyn Read) -> io::Result<bool> {
    let Some(path) = ask_where(app, name) else { return Ok(false) };
    caper_backend::write_whole(&path.into_path().map_err(io::Error::other)?, contents)?;
    Ok(true)
}

/// The dialog makes a new document and gives its `content://` address, which cannot be renamed over.
#[cfg(target_os = "android")]
pub(crate) fn save(app: &AppHandle, name: &str, contents: &mut dyn Read) -> io::Result<bool> {
    let Some(address) = ask_where(app, name) else { return Ok(false) };
    let mut file = app.fs().open(address, OpenOptions::new().write(true).truncate(true).clone())?;
    io::copy(contents, &mut file)?;
    Ok(true)
}

/// The dialog copies `Documents/<name>`, so that is written first. Writing afterwards leaves an empty file:
/// <https://github.com/tauri-apps/plugins-workspace/issues/1976>
#[cfg(target_os = "ios")]
pub(crate) fn save(app: &AppHandle, name: &str, contents: &mut dyn Read) -> io::Result<bool> {
    let staged = app.path().document_dir().map_err(io::Error::other)?.join(name);
    caper_backend::write_whole(&staged, contents)?;
    let is_saved = ask_where(app, name).is_some();
    let _ = std::fs::remove_file(staged);
    Ok(is_saved)
}
