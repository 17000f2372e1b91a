//! The window around the backend. It carries commands and knows what none of them means.

mod host;

use std::{env, path::PathBuf, sync::Arc};

use caper_backend::{App, Failure, FailureCode};
use serde_json::Value;
use tauri::{AppHandle, DragDropEvent, Emitter, Manager, RunEvent, State, WindowEvent};

use host::WindowHost;

/// Opens the window, and returns when it closes.
#[cfg_attr(mobile, tauri::mobile_entry_point)]
pub fn run() {
    tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .plugin(tauri_plugin_opener::Builder::new().open_js_links_on_click(false).build())
        .plugin(tauri_plugin_store::Builder::new().build())
        .invoke_handler(tauri::generate_handler![call])
        .setup(|app| {
            let folder = data_folder(app.handle())?;
            app.manage(App::open(&folder, WindowHost::new(app.handle(), &folder)?));
            Ok(())
        })
        .build(tauri::generate_context!())
        .expect("the window could not be opened")
        .run(on_event);
}

/// Every command of the page. It leaves the async threads free, since SQLite and dialogs block.
#[tauri::command]
async fn call(backend: State<'_, Arc<App>>, command: String, arguments: Value) -> Result<Value, Failure> {
    let backend = Arc::clone(&backend);
    let reply = tauri::async_runtime::spawn_blocking(move || backend.call(&command, arguments)).await;
    reply.map_err(|error| Failure::new(FailureCode::Internal, format!("Caper hit a bug: {error}")))?
}

fn data_folder(app: &AppHandle) -> tauri::Result<PathBuf> {
    match env::var_os("CAPER_DATA_DIR") {
        Some(folder) => Ok(std::path::absolute(folder)?),
        None => app.path().app_data_dir(),
    }
}

fn on_event(app: &AppHandle, event: RunEvent) {
    let Some(backend) = app.try_state::<Arc<App>>() else { return };
    match event {
        RunEvent::WindowEvent { event: WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }), .. } => {
            for path in paths {
                backend.offer(host::open_file(app, path.into()));
            }
            if let Err(error) = app.emit("file-arrived", ()) {
                log::error!("The page was not told of a file: {error}");
            }
        }
        RunEvent::Exit => {
            if let Err(failure) = backend.save_all() {
                log::error!("Work in progress was not saved: {failure}");
            }
        }
        _ => {}
    }
}
