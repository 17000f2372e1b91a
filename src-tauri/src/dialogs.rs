//! The system's dialogs. They block, so none may be shown from the main thread.
//!
//! On a desktop each belongs to the window. Otherwise a touch on the window would hide it.

use caper_messages::msg;
use tauri::{AppHandle, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, MessageDialogButtons, MessageDialogKind};
use tauri_plugin_fs::FilePath;

/// It has no filter, since files are recognised by their content.
pub(crate) fn pick(app: &AppHandle) -> Option<FilePath> {
    for_files(app).blocking_pick_file()
}

/// Its one filter has Windows add the extension to a typed name, and tells Android the file's type.
pub(crate) fn for_saving(app: &AppHandle, name: &str) -> FileDialogBuilder<Wry> {
    let dialog = for_files(app).set_file_name(name);
    match name.rsplit_once('.') {
        Some((_, extension)) => dialog.add_filter(extension.to_uppercase(), &[extension]),
        None => dialog,
    }
}

/// Whether the player quits although work is not saved, because of `why`.
pub(crate) fn confirm_quit_unsaved(app: &AppHandle, why: &str) -> bool {
    let dialog = app.dialog().message(why);
    #[cfg(desktop)]
    let dialog = window(app).iter().fold(dialog, |dialog, window| dialog.parent(window));
    dialog
        .title(msg!("window-unsaved-title").to_string())
        .kind(MessageDialogKind::Warning)
        .buttons(MessageDialogButtons::OkCancelCustom(
            msg!("window-quit").to_string(),
            msg!("window-stay").to_string(),
        ))
        .blocking_show()
}

fn for_files(app: &AppHandle) -> FileDialogBuilder<Wry> {
    let dialog = app.dialog().file();
    #[cfg(desktop)]
    let dialog = window(app).iter().fold(dialog, |dialog, window| dialog.set_parent(window));
    dialog
}

#[cfg(desktop)]
fn window(app: &AppHandle) -> Option<tauri::WebviewWindow> {
    tauri::Manager::webview_windows(app).into_values().next()
}
