//! The window around the backend. It carries commands and knows what none of them means.

mod closing;
mod dialogs;
#[cfg(desktop)]
mod extension;
mod files;
mod host;
mod inbox;
#[cfg(target_os = "ios")]
mod ios_copies;
mod lifecycle;
#[cfg(target_os = "android")]
mod share_sheet;

use std::{env, path::PathBuf, sync::Arc};

use caper_backend::{App, Failure, FailureCode};
use caper_messages::msg;
use serde_json::Value;
use tauri::{AppHandle, Manager, State, WebviewWindowBuilder};

use closing::Closing;
use host::WindowHost;
use inbox::Inbox;

/// Opens the window, and returns when it closes.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    let (inbox, arrivals) = Inbox::new();
    // It must be the first plugin, since a second launch ends inside it.
    #[cfg(desktop)]
    let builder =
        tauri::Builder::default().plugin(tauri_plugin_single_instance::init(lifecycle::on_second_launch));
    #[cfg(mobile)]
    let builder = tauri::Builder::default().plugin(tauri_plugin_haptics::init());
    #[cfg(target_os = "android")]
    let builder = builder.plugin(tauri_plugin_sharekit::init());
    builder
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
        .plugin(tauri_plugin_store::Builder::new().build())
        .manage(inbox)
        .manage(Closing::new())
        .invoke_handler(tauri::generate_handler![
            call,
            closing::page_saved,
            #[cfg(target_os = "android")]
            share_sheet::share_text,
        ])
        .setup(|app| {
            let app = app.handle();
            let folder = data_folder(app)?;
            caper_backend::keep_log(&folder);
            app.manage(App::open(&folder, WindowHost::new(app, &folder)?));
            #[cfg(desktop)]
            app.state::<Inbox>().add_arguments(env::args_os(), "".as_ref());
            arrivals.deliver(app.clone());
            // Only now, so that no command comes before the backend is there.
            Ok(open_window(app)?)
        })
        .build(tauri::generate_context!())
        .expect("the window could not be opened")
        .run(lifecycle::on_event);
}

/// Every command of the page. It leaves the async threads free, since SQLite and dialogs block.
#[tauri::command]
async fn call(backend: State<'_, Arc<App>>, command: String, arguments: Value) -> Result<Value, Failure> {
    let backend = Arc::clone(&backend);
    let reply = tauri::async_runtime::spawn_blocking(move || backend.call(&command, arguments)).await;
    reply
        .map_err(|error| Failure::new(FailureCode::Internal, msg!("window-bug", error = error.to_string())))?
}

fn open_window(app: &AppHandle) -> tauri::Result<()> {
    WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])?.build().map(drop)
}

fn data_folder(app: &AppHandle) -> tauri::Result<PathBuf> {
    match env::var_os("CAPER_DATA_DIR") {
        Some(folder) => Ok(std::path::absolute(folder)?),
        // Not Windows' roaming folder, which may be a network share that SQLite cannot lock.
        None => app.path().app_local_data_dir(),
    }
}

fn notify_page(app: &AppHandle, event: &str) {
    if let Err(error) = tauri::Emitter::emit(app, event, ()) {
        log::error!("the page missed the event {event}: {error}");
    }
}
