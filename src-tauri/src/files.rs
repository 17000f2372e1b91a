//! Opening and saving a player's file, which each kind of system does in its own way.

use std::io::{self, Read};

use caper_backend::PickedFile;
use tauri::{AppHandle, Manager};
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};

use crate::dialogs;

/// Goes through the fs plugin, which also opens Android's `content://` addresses.
pub(crate) fn open(app: &AppHandle, path: FilePath) -> io::Result<PickedFile> {
    let spelled = path.clone().into_path().map_or(path.to_string(), |it| it.to_string_lossy().into_owned());
    let name = app.path().file_name(&spelled).unwrap_or_default();
    let file = app.fs().open(path.clone(), OpenOptions::new().read(true).clone());
    // An open file stays readable.
    #[cfg(target_os = "ios")]
    if let Err(error) = release(app, path) {
        log::warn!("the copy of an opened file was not deleted: {error}");
    }
    Ok(PickedFile { name, contents: Box::new(file?) })
}

/// Ends the access to a file, and deletes it if it is a copy: the picker's, or one from another app.
#[cfg(target_os = "ios")]
fn release(app: &AppHandle, path: FilePath) -> io::Result<()> {
    let _ = app.fs().stop_accessing_security_scoped_resource(path.clone());
    let inbox = app.path().document_dir().map_err(io::Error::other)?.join("Inbox");
    crate::ios_copies::discard(&path.into_path().map_err(io::Error::other)?, &[std::env::temp_dir(), inbox])
}

#[cfg(desktop)]
pub(crate) fn save(app: &AppHandle, name: &str, contents: &mut dyn Read) -> io::Result<bool> {
    let mut dialog = dialogs::for_saving(app, name);
    while let Some(typed) = dialog.blocking_save_file() {
        let typed = typed.into_path().map_err(io::Error::other)?;
        let path = crate::extension::completed(&typed, name);
        if path == typed || !path.exists() {
            caper_backend::write_whole(&path, contents)?;
            return Ok(true);
        }
        // The dialog asked about replacing the name as typed, and never saw this one.
        let taken = path.file_name().unwrap_or_default().to_string_lossy();
        dialog = dialogs::for_saving(app, &taken)
            .set_directory(path.parent().unwrap_or(&path))
            .set_title(caper_messages::msg!("window-name-taken", taken).to_string());
    }
    Ok(false)
}

/// The dialog makes a new document and gives its `content://` address, which cannot be renamed over.
#[cfg(target_os = "android")]
pub(crate) fn save(app: &AppHandle, name: &str, contents: &mut dyn Read) -> io::Result<bool> {
    let Some(address) = dialogs::for_saving(app, name).blocking_save_file() else { return Ok(false) };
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
    let is_saved = dialogs::for_saving(app, name).blocking_save_file().is_some();
    let _ = std::fs::remove_file(staged);
    Ok(is_saved)
}
