//! The Street's commands, in the order that the page calls them.

use std::{
    thread,
    time::{Duration, Instant, UNIX_EPOCH},
};

use serde_json::{Value, json};

use super::Server;
use crate::TestApp;

/// Asks until there is an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut ask: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(answer) = ask() {
            return answer;
        }
        assert!(began.elapsed() < Duration::from_secs(60), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(2));
    }
}

impl TestApp {
    /// Sets the wall clock, lets whatever is then due finish, and returns the Street's status.
    pub fn street_at(&self, now: i64) -> Value {
        self.host.state().now = Some(UNIX_EPOCH + Duration::from_millis(now as u64));
        self.street_status()
    }

    /// The Street's status once no request is under way.
    pub fn street_status(&self) -> Value {
        wait_for("the sources", || {
            let status = self.call("street.status", Value::Null);
            let is_polling = status["sources"].as_array()?.iter().any(|source| source["polling"] == true);
            (!is_polling && status["archive"]["loading"] == false).then_some(status)
        })
    }

    /// Points a source at `server`, turns it on or off, and returns the status after any poll.
    pub fn set_source(&self, source: &str, server: &Server, on: bool) -> Value {
        self.call(
            "street.setSource",
            json!({ "settings": { "source": source, "url": server.url }, "on": on }),
        );
        self.street_status()
    }

    /// The released name of [`TestApp::set_source`].
    #[doc(hidden)]
    pub fn tune(&self, source: &str, server: &Server, on: bool) -> Value {
        self.set_source(source, server, on)
    }

    /// What the tank holds at a moment or now, with each ball's label merged into it.
    pub fn street_show(&self, at: Option<i64>) -> Value {
        let mut show = self.call("street.show", json!(at));
        for ball in show["balls"].as_array_mut().unwrap() {
            let label = self.call("street.labels", json!([ball["ball"]]))[0].take();
            ball.as_object_mut().unwrap().extend(label.as_object().unwrap().clone());
        }
        show
    }

    /// The titles in the tank at a moment or now, best first.
    pub fn street_titles(&self, at: Option<i64>) -> Vec<String> {
        let title = |ball: &Value| ball["title"].as_str().unwrap().to_owned();
        self.street_show(at)["balls"].as_array().unwrap().iter().map(title).collect()
    }
}
