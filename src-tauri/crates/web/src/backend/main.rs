//! The backend as a WebAssembly module. One worker opens it, and others only [`search`] with it.

mod disk;
mod files;
mod host;
mod logger;
#[path = "../rest.rs"]
mod rest;
mod script;

use std::{path::Path, sync::Arc};

use caper_backend::{App, Failure, FailureCode};
use caper_messages::msg;
use js_sys::{Function, Promise, futures::future_to_promise};
use serde_json::Value;
use wasm_bindgen::prelude::*;

use script::{IncomingFile, Services};

const DATA_FOLDER: &str = "data";

/// The open backend.
#[wasm_bindgen]
pub struct Backend {
    app: Arc<App>,
}

/// Opens the player's data in a `folder` of the private file system, or else an empty database in memory.
#[wasm_bindgen]
pub async fn open(services: Services, folder: Option<String>) -> Result<Backend, JsError> {
    script::install(services);
    logger::install();
    caper_drawing::remote::connect(|request| {
        let answer = script::with(|services| services.draw(request));
        answer.map_err(|_| Failure::new(FailureCode::Network, msg!("web-part-missing")))
    });
    disk::install(folder).await?;
    Ok(Backend { app: App::open(Path::new(DATA_FOLDER), host::WebHost) })
}

#[wasm_bindgen]
impl Backend {
    /// Resolves to the JSON of a command's reply, or rejects with that of its failure.
    pub fn call(&self, command: String, arguments: String) -> Promise {
        let app = Arc::clone(&self.app);
        future_to_promise(async move {
            let reply = async { app.call_async(&command, serde_json::from_str::<Value>(&arguments)?).await };
            match reply.await {
                Ok(reply) => Ok(reply.to_string().into()),
                Err(failure) => Err(failure_text(&failure)),
            }
        })
    }

    /// Queues a file that was dropped on the page.
    pub fn offer(&self, file: IncomingFile) {
        self.app.offer(Ok(files::open(file)));
    }

    /// Saves all work in progress, or throws the JSON of a failure.
    #[wasm_bindgen(js_name = saveAll)]
    pub fn save_all(&self) -> Result<(), JsValue> {
        self.app.save_all().map_err(|failure| failure_text(&failure))
    }
}

/// Makes sure that a command can make the files it needs. Call no command until it is done.
#[wasm_bindgen(js_name = makeRoom)]
pub async fn make_room() {
    disk::make_room().await;
}

fn failure_text(failure: &Failure) -> JsValue {
    serde_json::json!(failure).to_string().into()
}

/// Answers a search in a helper's worker, and tells `progress` each percentage.
#[wasm_bindgen]
pub fn search(request: &str, progress: &Function) -> String {
    let report = |percent: u8| _ = progress.call1(&JsValue::NULL, &percent.into());
    caper_backend::answer_search(request, &script::elapsed, &report)
}

fn main() {}
