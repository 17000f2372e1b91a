//! What the system does to the app: opening files with it, suspending it and closing it.

use std::sync::Arc;

use caper_backend::App;
use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, WindowEvent};
use tauri_plugin_dialog::{DialogExt, MessageDialogButtons, MessageDialogKind};

use crate::inbox::Inbox;

pub(crate) fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::WindowEvent { event, .. } => on_window_event(app, event),
        #[cfg(any(mobile, target_os = "macos"))]
        RunEvent::Opened { urls } => app.state::<Inbox>().add(urls),
        RunEvent::Exit => drop(save(app)),
        _ => {}
    }
}

fn on_window_event(app: &AppHandle, event: WindowEvent) {
    match event {
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => app.state::<Inbox>().add(paths),
        WindowEvent::CloseRequested { api, .. } => {
            if let Err(failure) = save(app) {
                api.prevent_close();
                ask_before_quitting(app.clone(), &failure.message);
            }
        }
        // A suspended app may be killed without another event.
        #[cfg(mobile)]
        WindowEvent::Suspended => {
            crate::tell_page(app, "suspended");
            drop(save(app));
        }
        // The page slept through the news of any file that woke the app.
        #[cfg(mobile)]
        WindowEvent::Resumed => crate::tell_page(app, "file-arrived"),
        _ => {}
    }
}

#[cfg(desktop)]
pub(crate) fn on_second_launch(app: &AppHandle, line: Vec<String>, folder: String) {
    app.state::<Inbox>().add_arguments(line.into_iter(), folder.as_ref());
    for window in app.webview_windows().values() {
        if let Err(error) = window.unminimize().and_then(|()| window.set_focus()) {
            log::warn!("the window was not raised: {error}");
        }
    }
}

fn save(app: &AppHandle) -> caper_backend::Result<()> {
    let saved = app.try_state::<Arc<App>>().map_or(Ok(()), |backend| backend.save_all());
    saved.inspect_err(|failure| log::error!("work in progress was not saved: {failure}"))
}

fn ask_before_quitting(app: AppHandle, why: &str) {
    app.dialog()
        .message(format!("{why}\n\nSettings can back up everything, this work included, to another disk."))
        .title("Some work is not saved")
        .kind(MessageDialogKind::Warning)
        .buttons(MessageDialogButtons::OkCancelCustom("Quit and lose it".into(), "Stay".into()))
        .show(move |quits| {
            if quits {
                app.exit(0);
            }
        });
}
