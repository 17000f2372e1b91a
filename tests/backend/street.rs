//! The Street and its sources. Every source here is pointed at a loopback server of the test's own.

mod archive;
mod corpus;
mod faults;
mod feeds;
mod helper;
mod host;
mod lock;
mod sources;
mod talk;
mod tank;
mod timeline;

use std::time::Duration;

use caper_tests::{
    TestApp,
    trends::{NOON, Server, front_page},
};
use caper_trends::{SourceState, Topic, TrendSettings, TrendSource};
use serde_json::{Value, json};

fn settings(source: TrendSource, server: &Server) -> TrendSettings {
    TrendSettings { url: server.url.clone(), ..TrendSettings::new(source) }
}

/// Patient enough to read a large answer on a loaded machine.
fn source_state(source: TrendSource, server: &Server) -> SourceState {
    SourceState::new(settings(source, server)).with_timeout(Duration::from_secs(120))
}

#[track_caller]
fn poll(polled: &mut SourceState, now: i64) -> Vec<Topic> {
    polled.poll(now).unwrap();
    polled.ranking().topics
}

#[track_caller]
fn topics(source: TrendSource, server: &Server) -> Vec<Topic> {
    poll(&mut source_state(source, server), NOON)
}

fn titles(topics: &[Topic]) -> Vec<&str> {
    topics.iter().map(|topic| topic.title.as_str()).collect()
}

fn app_at(now: i64) -> TestApp {
    let app = TestApp::new();
    app.street_at(now);
    app
}

/// An app that has just fetched these stories from Hacker News, at noon.
fn app_with_stories<T: ToString + 'static>(stories: &[(u64, T, u32)]) -> (TestApp, Server) {
    let (app, server) = (app_at(NOON), Server::new(front_page(stories)));
    app.set_source("hackernews", &server, true);
    (app, server)
}

#[track_caller]
fn details(app: &TestApp, topic: &str, at: Option<i64>) -> Value {
    app.call("street.details", json!({ "topic": topic, "at": at }))
}
