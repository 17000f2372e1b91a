//! What the system does to the app: opening files with it, suspending it and closing it.

use tauri::{AppHandle, DragDropEvent, Manager, RunEvent, WindowEvent};

use crate::{closing, inbox::Inbox};

pub(crate) fn on_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::WindowEvent { event, .. } => on_window_event(app, event),
        #[cfg(any(mobile, target_os = "macos"))]
        RunEvent::Opened { urls } => app.state::<Inbox>().add(urls),
        // iOS may discard the window of an app in the background, and ask for another on its return.
        #[cfg(target_os = "ios")]
        RunEvent::ExitRequested { api, .. } => api.prevent_exit(),
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } if app.webview_windows().is_empty() => {
            if let Err(error) = crate::open_window(app) {
                log::error!("the window was not opened again: {error}");
            }
        }
        RunEvent::Exit => drop(closing::save(app)),
        _ => {}
    }
}

fn on_window_event(app: &AppHandle, event: WindowEvent) {
    match event {
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => app.state::<Inbox>().add(paths),
        WindowEvent::CloseRequested { api, .. } => {
            api.prevent_close();
            closing::begin(app.clone());
        }
        // A suspended app may be killed without another event.
        #[cfg(mobile)]
        WindowEvent::Suspended => {
            crate::notify_page(app, "suspended");
            drop(closing::save(app));
        }
        // The page slept through the news of any file that woke the app.
        #[cfg(mobile)]
        WindowEvent::Resumed => crate::notify_page(app, "file-arrived"),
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
