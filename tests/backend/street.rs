//! The Street and its sources. Every source here is pointed at a loopback server of the test's own.

mod archive;
mod corpus;
mod faults;
mod feeds;
mod sources;
mod tank;
mod timeline;

use std::time::Duration;

use caper_backend::trends::{Station, Topic, TrendSettings, TrendSource};
use caper_tests::{
    TestApp,
    trends::{NOON, Server, front_page},
};
use serde_json::{Value, json};

fn settings(source: TrendSource, server: &Server) -> TrendSettings {
    TrendSettings { url: server.url.clone(), ..TrendSettings::new(source) }
}

/// Patient enough to read a large answer on a loaded machine.
fn station(source: TrendSource, server: &Server) -> Station {
    Station::new(settings(source, server)).with_timeout(Duration::from_secs(120))
}

#[track_caller]
fn poll(station: &mut Station, now: i64) -> Vec<Topic> {
    station.poll(now).unwrap();
    station.ranking().topics
}

#[track_caller]
fn topics(source: TrendSource, server: &Server) -> Vec<Topic> {
    poll(&mut station(source, server), NOON)
}

fn titles(topics: &[Topic]) -> Vec<&str> {
    topics.iter().map(|topic| topic.title.as_str()).collect()
}

fn app_at(now: i64) -> TestApp {
    let app = TestApp::new();
    app.street_at(now);
    app
}

/// An app that has just heard these stories from Hacker News, at noon.
fn listening<T: ToString + 'static>(stories: &[(u64, T, u32)]) -> (TestApp, Server) {
    let (app, server) = (app_at(NOON), Server::new(front_page(stories)));
    app.tune("hackernews", &server, true);
    (app, server)
}

#[track_caller]
fn story(app: &TestApp, topic: &str, at: Option<i64>) -> Value {
    app.call("street.story", json!({ "topic": topic, "at": at }))
}
