//! An empty Tauri window with one command that echoes, to measure Caper's beside.

#[tauri::command]
async fn call(command: String) -> String {
    command
}

fn main() {
    tauri::Builder::default()
        .invoke_handler(tauri::generate_handler![call])
        .run(tauri::generate_context!("../tests/bench/empty-window/tauri.conf.json"))
        .expect("the window could not be opened");
}
