//! `caper-cli archive`: records the sources' rankings, and serves them read-only.

mod cache;
mod server;
mod worker;

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs},
    path::PathBuf,
    sync::{Arc, mpsc},
    thread,
    time::Duration,
};

use caper_backend::{Failure, Result, tools::Report};
use caper_trends::{SourceState, TrendSource};
use clap::value_parser;
use serde_json::json;

use crate::trends::{SourceOptions, now};
use cache::DocumentCache;

/// Google publishes no terms for its feed, and a feed needs an address, so those two are opt-in.
const USUAL_SOURCES: [TrendSource; 3] =
    [TrendSource::HackerNews, TrendSource::Mastodon, TrendSource::Wikipedia];

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that holds the archive's database
    #[arg(long, value_name = "DIR")]
    data: PathBuf,
    /// HOST:PORT, or a port on loopback
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8630", value_parser = address)]
    listen: SocketAddr,
    /// A source to record, with its base URL if not the usual; repeat for more [default: hackernews, mastodon and wikipedia]
    #[arg(long = "source", value_name = "NAME[=URL]", value_parser = source)]
    sources: Vec<(TrendSource, Option<String>)>,
    /// How long a client has to take an answer and send its next request
    #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = value_parser!(u64).range(1..=600))]
    client_timeout: u64,
    #[command(flatten)]
    options: SourceOptions,
}

pub fn run(arguments: Arguments) -> Result<Report> {
    let Arguments { data, listen, .. } = &arguments;
    let states = arguments.states()?;
    let cannot_listen = |error: io::Error| Failure::invalid(format!("Cannot listen on {listen}: {error}."));
    let listener = TcpListener::bind(listen).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let in_folder = |failure: Failure| Failure::new(failure.code, format!("{}: {failure}", data.display()));
    let settings = states.iter().map(|state| state.settings().clone()).collect();
    let documents = Arc::new(DocumentCache::open(data, settings, now()).map_err(in_folder)?);

    let (keep_working, stop) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(|| worker::run(states, &documents, stop));
        let served =
            server::run(listener, Arc::clone(&documents), Duration::from_secs(arguments.client_timeout));
        drop(keep_working);
        served.map_err(cannot_listen)
    })?;
    Ok(Report::yes(json!({ "stopped": true, "address": address })))
}

impl Arguments {
    fn states(&self) -> Result<Vec<SourceState>> {
        let usual = USUAL_SOURCES.map(|source| (source, None));
        let chosen = if self.sources.is_empty() { &usual[..] } else { &self.sources };
        let mut states = Vec::new();
        for (index, (source, url)) in chosen.iter().enumerate() {
            if chosen[..index].iter().any(|(earlier, _)| earlier == source) {
                return Err(Failure::invalid(format!("The source {source} is given twice.")));
            }
            states.push(self.options.state(*source, url.clone())?);
        }
        Ok(states)
    }
}

fn source(text: &str) -> Result<(TrendSource, Option<String>)> {
    Ok(match text.split_once('=') {
        Some((name, url)) => (name.parse()?, Some(url.to_owned())),
        None => (text.parse()?, None),
    })
}

fn address(text: &str) -> Result<SocketAddr> {
    if let Ok(port) = text.trim_start_matches(':').parse() {
        return Ok(SocketAddr::new(Ipv4Addr::LOCALHOST.into(), port));
    }
    let found = text.to_socket_addrs().ok().and_then(|mut addresses| addresses.next());
    found.ok_or_else(|| Failure::invalid("Give a host and a port, such as 127.0.0.1:8630."))
}
