//! Android's share sheet, which its web view does not offer to the page.

use tauri::WebviewWindow;
use tauri_plugin_sharekit::{ShareExt, ShareTextOptions};

/// How the plugin ends when nothing was chosen, and also when the chosen app gives no answer, as most do.
const CANCELLED: &str = "Share cancelled";

#[tauri::command]
pub(crate) async fn share_text(window: WebviewWindow, text: String) -> Result<(), String> {
    let shared = window.share().share_text(window.clone(), text, ShareTextOptions::default()).await;
    match shared.map_err(|error| error.to_string()) {
        Err(why) if why.contains(CANCELLED) => Ok(()),
        outcome => outcome,
    }
}
