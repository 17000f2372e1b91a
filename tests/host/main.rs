//! Carries the page's protocol over loopback HTTP to the real backend, for browser tests.
//!
//! `caper-host PAGE_FOLDER DATA_FOLDER` prints its address, and stops when its input closes.

use std::{
    env, fs,
    io::{self, Cursor, Read},
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, UNIX_EPOCH},
};

use axum::{
    Router,
    body::Bytes,
    extract::{DefaultBodyLimit, State},
    http::{Uri, header},
    response::IntoResponse,
};
use base64::{Engine, engine::general_purpose::STANDARD};
use caper_backend::{App, PickedFile};
use caper_tests::TestHost;
use parking_lot::RwLock;
use serde_json::{Value, json};
use tokio::{net::TcpListener, task::spawn_blocking};

const TAURI_CONFIG: &str = include_str!("../../src-tauri/tauri.conf.json");

struct Site {
    page: PathBuf,
    data: PathBuf,
    host: TestHost,
    app: RwLock<Arc<App>>,
    /// The real window's policy, so that a page which breaks it fails here too.
    csp: String,
}

#[tokio::main]
async fn main() -> io::Result<()> {
    let [page, data] = [1, 2].map(|n| PathBuf::from(env::args_os().nth(n).expect("caper-host PAGE DATA")));
    caper_backend::keep_log(&data);
    let host = TestHost::default();
    let config: Value = serde_json::from_str(TAURI_CONFIG).unwrap();
    let csp = config["app"]["security"]["csp"].as_str().unwrap().to_owned();
    let site = Arc::new(Site { app: RwLock::new(App::open(&data, host.clone())), page, data, host, csp });

    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}", listener.local_addr()?);
    let router = Router::new().fallback(respond).layer(DefaultBodyLimit::disable()).with_state(site);
    tokio::spawn(axum::serve(listener, router).into_future());
    io::stdin().read_to_end(&mut Vec::new())?;
    // Returning would wait for any command that is still at work.
    std::process::exit(0)
}

async fn respond(State(site): State<Arc<Site>>, uri: Uri, body: Bytes) -> impl IntoResponse {
    let csp = site.csp.clone();
    let (bytes, mime) = spawn_blocking(move || site.serve(uri.path(), &body)).await.unwrap();
    ([(header::CONTENT_TYPE, mime.to_owned()), (header::CONTENT_SECURITY_POLICY, csp)], bytes)
}

impl Site {
    fn serve(&self, path: &str, body: &[u8]) -> (Vec<u8>, &'static str) {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        match (path.strip_prefix("/call/"), path.strip_prefix("/desk/")) {
            (Some(command), _) => (self.call(command, body).to_string().into_bytes(), "application/json"),
            (_, Some(action)) => (self.action(action, &body).to_string().into_bytes(), "application/json"),
            _ => self.file(path),
        }
    }

    fn call(&self, command: &str, arguments: Value) -> Value {
        let app = Arc::clone(&self.app.read());
        match app.call(command, arguments) {
            Ok(reply) => json!({ "reply": reply }),
            Err(failure) => json!({ "failure": failure }),
        }
    }

    /// What the system and the player's hand would do around a real window.
    fn action(&self, action: &str, body: &Value) -> Value {
        let name = body["name"].as_str().unwrap_or_default().to_owned();
        let bytes = STANDARD.decode(body["base64"].as_str().unwrap_or_default()).unwrap();
        match action {
            "pick" => self.host.state().to_pick.push_back((name, bytes)),
            "drop" => self.app.read().offer(Ok(PickedFile { name, contents: Box::new(Cursor::new(bytes)) })),
            "clock" => {
                self.host.state().now =
                    body.as_u64().map(|millis| UNIX_EPOCH + Duration::from_millis(millis));
            }
            "restart" => *self.app.write() = App::open(&self.data, self.host.clone()),
            "opened" => return json!(self.host.state().opened),
            "saved" => {
                let file = |(name, bytes): &(String, Vec<u8>)| json!({ "name": name, "base64": STANDARD.encode(bytes) });
                return self.host.state().saved.iter().map(file).collect();
            }
            _ => panic!("no action is called {action}"),
        }
        Value::Null
    }

    fn file(&self, path: &str) -> (Vec<u8>, &'static str) {
        let name =
            if path == "/" || path.contains("..") { "index.html" } else { path.trim_start_matches('/') };
        let mime = match Path::new(name).extension().and_then(|extension| extension.to_str()) {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript",
            Some("css") => "text/css",
            Some("svg") => "image/svg+xml",
            _ => "application/octet-stream",
        };
        (fs::read(self.page.join(name)).unwrap_or_default(), mime)
    }
}
