//! The Street on a host that leaves its requests to a helper, as a browser's does.

use std::{
    cell::{Cell, RefCell},
    future::poll_fn,
    io::{self, Read},
    ops::ControlFlow,
    pin::pin,
    rc::Rc,
    sync::Arc,
    task::{Context, Poll, Waker},
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use caper_backend::{App, Errand, Failure, Helper, Host, PendingAnswer, PickedFile, Request, Response};
use caper_tests::trends::{HOUR, MINUTE, NOON, Reply, Server, front_page, healthy};
use caper_trends::{
    Native, Platform, TrendError, browser,
    remote::{self, Pending},
};
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{app_with_stories, archive};

type Answer = caper_backend::Result<String>;
type Sent = (String, Rc<Cell<Option<Answer>>>);

thread_local! {
    static SENT: RefCell<Vec<Sent>> = RefCell::default();
    static SPAWNED: RefCell<Vec<Pending<()>>> = RefCell::default();
    static NOW: Cell<i64> = const { Cell::new(NOON) };
}

struct Browser;

impl Helper for Browser {
    fn send(&self, errand: Errand, request: String, _: Box<dyn Fn(u8)>) -> PendingAnswer {
        assert_eq!(errand, Errand::Trends);
        let answer = Rc::default();
        SENT.with_borrow_mut(|sent| sent.push((request, Rc::clone(&answer))));
        Box::pin(poll_fn(move |_| answer.take().map_or(Poll::Pending, Poll::Ready)))
    }

    fn spawn(&self, work: Pending<()>) {
        SPAWNED.with_borrow_mut(|spawned| spawned.push(work));
    }
}

impl Host for Browser {
    fn helper(&self) -> Option<&dyn Helper> {
        Some(self)
    }

    fn is_browser(&self) -> bool {
        true
    }

    fn fetch(&self, request: Request) -> io::Result<Response> {
        panic!("the backend itself asked for {}", request.url)
    }

    fn run_every(&self, _: Duration, _: Box<dyn FnMut() -> ControlFlow<()> + Send>) {}

    fn now(&self) -> SystemTime {
        UNIX_EPOCH + Duration::from_millis(NOW.get() as u64)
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

/// A network on which every request fails, and none leaves.
struct Refusing(TrendError);

impl Platform for Refusing {
    fn fetch(&self, _: Request) -> io::Result<Response> {
        Err(io::Error::other(self.0.clone()))
    }

    fn run_later(&self, _: Box<dyn FnOnce() + Send>) {}

    fn run_together(&self, _: usize, _: &(dyn Fn() + Sync)) {}
}

struct Tab {
    app: Arc<App>,
    _folder: TempDir,
}

impl Tab {
    fn new() -> Self {
        let folder = TempDir::new().unwrap();
        Self { app: App::open(folder.path(), Browser), _folder: folder }
    }

    #[track_caller]
    fn call(&self, command: &str, arguments: Value) -> Value {
        self.app.call(command, arguments).unwrap()
    }

    fn turn_on(&self, source: &str, url: &str) {
        self.call("street.setSource", json!({ "settings": { "source": source, "url": url }, "on": true }));
    }

    /// The status once all errands are done, but for those to which `answer` gives nothing.
    fn status_after(&self, answer: impl Fn(&str) -> Option<Answer>) -> Value {
        self.call("street.status", Value::Null);
        loop {
            SPAWNED.with_borrow_mut(|all| all.retain_mut(|work| step(work).is_pending()));
            let sent = SENT.take();
            if sent.is_empty() {
                return self.call("street.status", Value::Null);
            }
            sent.into_iter().for_each(|(request, slot)| slot.set(answer(&request)));
        }
    }
}

fn step<F: Future + Unpin>(work: &mut F) -> Poll<F::Output> {
    pin!(work).poll(&mut Context::from_waker(Waker::noop()))
}

fn online(request: &str) -> Option<Answer> {
    Some(Ok(remote::answer(request, &Native)))
}

#[test]
fn topics_and_their_momentum_are_as_without_a_helper() {
    let (before, after) = ([(1, "One", 50), (2, "Two", 5)], [(2, "Two", 90), (1, "One", 50)]);
    let ((native, server), tab) = (app_with_stories(&before), Tab::new());
    tab.turn_on("hackernews", &server.url);
    tab.status_after(online);

    server.answer(front_page(&after));
    native.street_at(NOON + 10 * MINUTE);
    NOW.set(NOON + 10 * MINUTE);
    tab.status_after(online);
    let balls = tab.call("street.show", Value::Null)["balls"].take();
    assert!(balls[0]["heat"].as_i64() > Some(50), "{balls}");
    assert_eq!(balls, native.call("street.show", Value::Null)["balls"]);
}

#[test]
fn a_request_that_hangs_holds_up_no_other_source_nor_the_archive() {
    let (tab, server) = (Tab::new(), Server::new(healthy));
    let archive = archive::serve(&[(NOON - 2 * HOUR, "Ten"), (NOON - HOUR, "Eleven")], |_, _| {});
    tab.call("street.setArchive", json!(archive.url));
    tab.status_after(|request| panic!("no source is on, yet it sent {request}"));

    tab.turn_on("hackernews", &server.url);
    tab.turn_on("feed", &server.url);
    let status = tab.status_after(|request| online(request).filter(|_| !request.contains("hackernews")));
    assert_eq!(status["sources"][0]["polling"], true);
    assert_eq!(status["sources"][4]["topics"], 2);
    assert_eq!((&status["archive"]["hours"], &status["archive"]["loading"]), (&json!(2), &json!(false)));
}

#[test]
fn comments_wait_for_the_helper_and_a_pause_holds_for_polls() {
    let (tab, server) = (Tab::new(), Server::new(healthy));
    tab.turn_on("hackernews", &server.url);
    tab.status_after(online);

    server.answer(|_| Reply::status(429));
    let mut comments = pin!(tab.app.call_async("street.comments", json!("hackernews:1")));
    assert!(step(&mut comments).is_pending());
    tab.status_after(online);
    assert!(matches!(step(&mut comments), Poll::Ready(Err(_))));
    assert!(tab.status_after(online)["sources"][0]["pausedUntil"].is_i64());
}

#[test]
fn a_source_that_a_browser_cannot_ask_points_to_other_ways() {
    let (tab, server) = (Tab::new(), Server::new(healthy));
    let advice = |status: &Value| {
        let keys = status["sources"].as_array().unwrap().iter().map(|source| &source["advice"]["key"]);
        json!(Vec::from_iter(keys))
    };
    assert_eq!(
        advice(&tab.status_after(|_| None)),
        json!([null, null, null, "trends-browser-refused", null])
    );
    assert_eq!(advice(&super::app_at(NOON).street_status()), json!([null, null, null, null, null]));

    tab.turn_on("feed", &server.url);
    for (url, is_online, words, is_advised) in [
        ("https://example.org", true, "may not allow browsers", true),
        ("http://localhost", true, "may not allow browsers", true),
        ("http://example.org", true, "only https", true),
        ("https://example.org", false, "offline", false),
    ] {
        let network = Refusing(browser::failure(url, is_online, true));
        let status = tab.status_after(|request| Some(Ok(remote::answer(request, &network))));
        assert!(status["sources"][4]["fault"].as_str().unwrap().contains(words), "{status}");
        assert_eq!(advice(&status)[4].is_string(), is_advised, "{url}");
        tab.call("street.retry", Value::Null);
    }

    let status = tab.status_after(|_| Some(Err(Failure::invalid("The helper is gone."))));
    assert_eq!(status["sources"][4]["fault"], "The helper is gone.");
    tab.call("street.retry", Value::Null);
    assert_eq!(tab.status_after(online)["sources"][4]["topics"], 2);
}

#[test]
fn the_lock_ends_an_errand_that_is_under_way() {
    let (tab, server) = (Tab::new(), Server::new(healthy));
    let run = || SPAWNED.with_borrow_mut(|all| all.retain_mut(|work| step(work).is_pending()));
    tab.turn_on("hackernews", &server.url);
    run();
    let (_, slot) = SENT.take().pop().unwrap();
    assert_eq!(Rc::strong_count(&slot), 2);

    tab.call("lock.turnOn", json!("2468"));
    run();
    assert_eq!(Rc::strong_count(&slot), 1, "dropping the answer is what ends a helper's work");
    tab.status_after(|request| panic!("the lock is on, yet it sent {request}"));

    tab.call("lock.turnOff", json!({ "pin": "2468" }));
    assert_eq!(tab.status_after(online)["sources"][0]["topics"], 2);
}
