use std::{
    env,
    net::TcpListener,
    process::{Command, Output},
    sync::{
        Arc,
        atomic::{AtomicI64, Ordering},
    },
    thread::{self, JoinHandle},
    time::{Duration, UNIX_EPOCH},
};

use caper_server::{Config, Server};
use caper_tests::{TestApp, sample};
use clap::Parser;
use jiff::{SignedDuration, Timestamp, civil::Date, tz::Offset};
use serde_json::json;
use tempfile::TempDir;
use tokio::{runtime, sync::oneshot};

use super::Client;

/// A data folder, and on PostgreSQL a schema of the same name.
pub struct Storage {
    pub folder: TempDir,
    pub database: Option<String>,
}

impl Storage {
    pub fn new() -> Self {
        let folder = tempfile::Builder::new().prefix("caper_").tempdir().unwrap();
        let database = env::var("CAPER_TEST_DATABASE").ok().map(|url| {
            let schema = folder.path().file_name().unwrap().to_string_lossy().to_lowercase();
            let mut db = postgres::Client::connect(&url, postgres::NoTls).unwrap();
            db.batch_execute(&format!("CREATE SCHEMA {schema}")).unwrap();
            format!("{url}?options=-csearch_path%3D{schema}")
        });
        Self { folder, database }
    }

    /// Changes the data behind the server's back, and counts the rows.
    pub fn execute(&self, sql: &str) -> u64 {
        let Some(url) = &self.database else {
            let db = rusqlite::Connection::open(self.folder.path().join("server.sqlite")).unwrap();
            return db.execute(sql, []).unwrap() as u64;
        };
        postgres::Client::connect(url, postgres::NoTls).unwrap().execute(sql, &[]).unwrap()
    }

    pub fn flags(&self) -> Vec<String> {
        let database = self.database.iter().map(|url| format!("--database={url}"));
        database.chain([format!("--data={}", self.folder.path().display())]).collect()
    }
}

pub struct TestServer {
    /// As `http://127.0.0.1:1234`.
    pub address: String,
    pub storage: Arc<Storage>,
    flags: Vec<String>,
    seconds_ahead: Arc<AtomicI64>,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
    /// It holds the port while the server is stopped, so that no other test's server takes it.
    listener: TcpListener,
}

impl TestServer {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(flags: &[&str]) -> Self {
        Self::on(Storage::new().into(), flags)
    }

    /// One whose clock starts at noon on `day`, by UTC.
    pub fn on_day(day: Date) -> Self {
        let mut server = Self::new();
        let noon = Offset::UTC.to_timestamp(day.at(12, 0, 0, 0)).unwrap();
        server.seconds_ahead.store(noon.duration_since(Timestamp::now()).as_secs(), Ordering::Relaxed);
        server.start();
        server
    }

    /// A second copy on the same database.
    pub fn copy(&self) -> Self {
        Self::on(self.storage.clone(), &[])
    }

    fn on(storage: Arc<Storage>, flags: &[&str]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let mut server = Self {
            address: format!("http://{}", listener.local_addr().unwrap()),
            storage,
            flags: flags.iter().map(|flag| flag.to_string()).collect(),
            seconds_ahead: Arc::default(),
            running: None,
            listener,
        };
        server.start();
        server
    }

    pub fn start(&mut self) {
        let config =
            Config::parse_from([vec![String::new()], self.storage.flags(), self.flags.clone()].concat());
        let ahead = self.seconds_ahead.clone();
        let clock = move || Timestamp::now() + SignedDuration::from_secs(ahead.load(Ordering::Relaxed));
        self.end_thread();
        self.run(|listener, stop| async {
            let server = Server::open(config).await.unwrap().with_clock(clock);
            server.serve(listener, async { _ = stop.await }).await.unwrap();
        });
        self.stranger().get("/openapi.json");
    }

    /// Until the next start, every client is hung up on.
    pub fn stop(&mut self) {
        self.end_thread();
        self.run(|listener, stop| async move {
            tokio::select! {
                _ = stop => {}
                () = async { while listener.accept().await.is_ok() {} } => {}
            }
        });
    }

    fn run<F: Future<Output = ()>>(
        &mut self,
        serve: impl FnOnce(tokio::net::TcpListener, oneshot::Receiver<()>) -> F + Send + 'static,
    ) {
        let (listener, (stop, stopped)) = (self.listener.try_clone().unwrap(), oneshot::channel());
        let thread = thread::spawn(move || {
            let runtime =
                runtime::Builder::new_multi_thread().worker_threads(2).enable_all().build().unwrap();
            runtime.block_on(async { serve(listener.try_into().unwrap(), stopped).await });
        });
        self.running = Some((stop, thread));
    }

    fn end_thread(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            _ = thread.join();
        }
    }

    /// Puts the server's clock forward.
    pub fn wait(&self, time: Duration) {
        self.seconds_ahead.fetch_add(time.as_secs() as i64, Ordering::Relaxed);
    }

    /// Runs one of the host's commands on this server's data.
    pub fn command(&self, words: &[&str]) -> Output {
        Command::new(env!("CARGO_BIN_EXE_caper-server"))
            .args(self.storage.flags())
            .args(words)
            .output()
            .unwrap()
    }

    /// The data as it is now, for [`TestServer::restore`].
    pub fn back_up(&self) -> Storage {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join("server.sqlite");
        assert!(self.command(&["backup", file.to_str().unwrap()]).status.success());
        Storage { folder, database: None }
    }

    /// Starts again at the same address, on other data.
    pub fn restore(&mut self, backup: Storage) {
        self.stop();
        self.storage = backup.into();
        self.start();
    }

    pub fn stranger(&self) -> Client {
        Client { address: self.address.clone(), ..Client::default() }
    }

    pub fn join(&self, name: &str) -> Client {
        self.stranger().joined(self.stranger().post("/v1/players", json!({ "name": name })).ok())
    }

    /// An app with an alias of this name, which has joined.
    pub fn app(&self, name: &str) -> TestApp {
        let app = TestApp::new();
        sample::save_alias(&app, name);
        app.call("online.join", json!({ "server": self.address }));
        app
    }

    /// [`TestServer::app`], with its clock stopped at the server's.
    pub fn app_in_step(&self, name: &str) -> TestApp {
        let app = self.app(name);
        let seconds = Timestamp::now().as_second() + self.seconds_ahead.load(Ordering::Relaxed);
        app.host.state().now = Some(UNIX_EPOCH + Duration::from_secs(seconds as u64));
        app
    }

    /// Asserts that a route refuses a missing token, a made-up one and a revoked one.
    #[track_caller]
    pub fn assert_needs_token(&self, method: &'static str, path: &str) {
        let revoked = self.join("Revoked");
        revoked.delete(&format!("/v1/me/devices/{}", revoked.device)).ok();
        let forged = Client { token: Some("forged".into()), ..self.stranger() };
        for client in [self.stranger(), forged, revoked] {
            let body = (method != "GET").then(|| "{}".to_owned());
            assert_eq!(client.send(method, path, body).status, 401, "{method} {path}");
        }
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        self.end_thread();
    }
}
