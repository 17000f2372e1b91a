//! What the worker's script does for the backend. Its side is `ui/src/platform/web/worker/services.ts`.

use std::{cell::OnceCell, io, time::Duration};

use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    pub type Services;
    #[wasm_bindgen(method, js_name = takePicked)]
    pub fn take_picked(this: &Services) -> Option<IncomingFile>;
    #[wasm_bindgen(method, js_name = createFile)]
    pub fn create_file(this: &Services, name: &str) -> OutgoingFile;
    #[wasm_bindgen(method, js_name = loadSettings)]
    pub fn load_settings(this: &Services) -> Option<String>;
    #[wasm_bindgen(method, js_name = saveSettings)]
    pub fn save_settings(this: &Services, json: &str);
    #[wasm_bindgen(method, js_name = openUrl)]
    pub fn open_url(this: &Services, url: &str);
    #[wasm_bindgen(method)]
    pub fn buzz(this: &Services, millis: u32);
    #[wasm_bindgen(method, getter)]
    pub fn site(this: &Services) -> String;
    /// Runs `work` between two commands, after `millis`.
    #[wasm_bindgen(method, js_name = runLater)]
    pub fn run_later(this: &Services, work: JsValue, millis: f64);
    /// Throws if the drawing module cannot be loaded, and gives nothing if it panics.
    #[wasm_bindgen(method, catch)]
    pub fn draw(this: &Services, request: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(method)]
    pub fn send(this: &Services, errand: &str, request: &str, progress: &Function) -> SentErrand;

    pub type IncomingFile;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &IncomingFile) -> String;
    /// The next part of it, which is empty at the end.
    #[wasm_bindgen(method, catch)]
    pub fn read(this: &IncomingFile) -> Result<Vec<u8>, JsValue>;

    pub type OutgoingFile;
    #[wasm_bindgen(method, catch)]
    pub fn write(this: &OutgoingFile, bytes: Uint8Array) -> Result<(), JsValue>;
    /// Hands it to the player.
    #[wasm_bindgen(method)]
    pub fn finish(this: &OutgoingFile);

    pub type SentErrand;
    #[wasm_bindgen(method, getter)]
    pub fn answer(this: &SentErrand) -> Promise;
    /// Ends the helper's worker, unless it has answered.
    #[wasm_bindgen(method)]
    pub fn end(this: &SentErrand);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn performance_now() -> f64;
}

thread_local! {
    /// A host must be `Send`, which no value of a script is.
    static SERVICES: OnceCell<Services> = const { OnceCell::new() };
}

pub fn install(services: Services) {
    SERVICES.with(|cell| _ = cell.set(services));
}

pub fn with<T>(work: impl FnOnce(&Services) -> T) -> T {
    SERVICES.with(|cell| work(cell.get().expect("the backend is open")))
}

pub fn elapsed() -> Duration {
    Duration::from_secs_f64(performance_now() / 1000.0)
}

/// What a script threw, in its own words.
pub fn words(thrown: &JsValue) -> String {
    thrown.unchecked_ref::<js_sys::Object>().to_string().into()
}

pub fn io_error(thrown: JsValue) -> io::Error {
    io::Error::other(words(&thrown))
}
