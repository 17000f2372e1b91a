//! The Street on a host without threads, such as a browser's worker.

use std::{
    io::{self, Read},
    mem,
    ops::ControlFlow,
    sync::Arc,
    thread::{self, ThreadId},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use caper_backend::{App, Host, PickedFile, Request, Response};
use caper_tests::trends::{MINUTE, NOON, Reply, Server, front_page};
use caper_trends::{Native, Platform};
use parking_lot::Mutex;
use serde_json::{Value, json};
use tempfile::TempDir;

#[derive(Default)]
struct Recorded {
    queue: Vec<Box<dyn FnOnce() + Send>>,
    timers: Vec<Box<dyn FnMut() -> ControlFlow<()> + Send>>,
    requests: Vec<(String, ThreadId)>,
    minutes: i64,
}

#[derive(Clone, Default)]
struct Worker(Arc<Mutex<Recorded>>);

impl Worker {
    fn run_queue(&self) {
        let queue = mem::take(&mut self.0.lock().queue);
        queue.into_iter().for_each(|work| work());
    }

    fn run_timers(&self) {
        let mut timers = mem::take(&mut self.0.lock().timers);
        timers.retain_mut(|timer| timer().is_continue());
        self.0.lock().timers = timers;
    }

    /// Checks that `server` got just the requests that the host made, and counts them.
    #[track_caller]
    fn requests_to(&self, server: &Server) -> usize {
        let asked: Vec<_> = self
            .0
            .lock()
            .requests
            .extract_if(.., |(url, _)| url.starts_with(&format!("{}/", server.url)))
            .collect();
        let here = |path| (format!("{}{path}", server.url), thread::current().id());
        assert_eq!(asked, server.take_paths().into_iter().map(here).collect::<Vec<_>>());
        asked.len()
    }
}

impl Host for Worker {
    fn fetch(&self, request: Request) -> io::Result<Response> {
        self.0.lock().requests.push((request.url.clone(), thread::current().id()));
        Native.fetch(request)
    }

    fn run_later(&self, work: Box<dyn FnOnce() + Send>) {
        self.0.lock().queue.push(work);
    }

    fn run_every(&self, _: Duration, work: Box<dyn FnMut() -> ControlFlow<()> + Send>) {
        self.0.lock().timers.push(work);
    }

    fn run_together(&self, _: usize, work: &(dyn Fn() + Sync)) {
        work();
    }

    fn now(&self) -> SystemTime {
        UNIX_EPOCH + Duration::from_millis((NOON + self.0.lock().minutes * MINUTE) as u64)
    }

    fn pick_file(&self) -> io::Result<Option<PickedFile>> {
        Ok(None)
    }

    fn save_file(&self, _: &str, _: &mut dyn Read) -> io::Result<bool> {
        Ok(false)
    }

    fn load_settings(&self) -> Option<Value> {
        None
    }

    fn save_settings(&self, _: Value) -> io::Result<()> {
        Ok(())
    }

    fn open_url(&self, _: &str) -> io::Result<()> {
        Ok(())
    }
}

#[test]
fn every_request_and_all_background_work_go_through_the_host() {
    let (folder, host) = (TempDir::new().unwrap(), Worker::default());
    let source = Server::new(front_page(&[(1, "One", 10), (2, "Two", 5)]));
    let archive = Server::always(Reply::status(500));
    let app = App::open(folder.path(), host.clone());
    let call = |command, arguments| app.call(command, arguments).unwrap();
    let balls = || call("street.show", Value::Null)["balls"].as_array().unwrap().len();

    call("street.setArchive", json!(archive.url));
    call(
        "street.setSource",
        json!({ "settings": { "source": "hackernews", "url": source.url }, "on": true }),
    );
    assert_eq!(host.0.lock().queue.len(), 2);
    assert_eq!((host.requests_to(&source), host.requests_to(&archive)), (0, 0));

    host.run_queue();
    assert_eq!((host.requests_to(&source), host.requests_to(&archive)), (3, 1));
    host.run_timers();
    assert_eq!(balls(), 2);
    assert_eq!(call("street.status", Value::Null)["archive"]["faultText"]["key"], "trends-status");
    call("street.comments", json!("hackernews:1"));
    assert_eq!(host.requests_to(&source), 1);

    // The timer alone starts the next poll, and takes in its answer.
    source.answer(front_page(&[(3, "Three", 10)]));
    host.0.lock().minutes = 1;
    host.run_timers();
    host.run_queue();
    host.run_timers();
    assert_eq!((host.requests_to(&source), balls()), (2, 1));

    drop(app);
    host.run_timers();
    assert!(host.0.lock().timers.is_empty());
}
