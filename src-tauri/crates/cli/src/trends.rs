//! `caper-cli trends`: asks one source once, and prints its topics.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use caper_backend::{Failure, Result, tools::Report};
use caper_trends::{SourceState, TIMEOUT, TrendSettings, TrendSource};
use clap::value_parser;

#[derive(clap::Args)]
pub struct Arguments {
    /// hackernews, mastodon, wikipedia, google or feed
    source: TrendSource,
    /// The source's base URL; for a feed, its own address
    #[arg(long)]
    url: Option<String>,
    #[command(flatten)]
    options: SourceOptions,
}

/// What `trends` and `archive` both tell their sources.
#[derive(clap::Args)]
pub struct SourceOptions {
    /// Which Wikipedia to read [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Whose Google searches to read [default: US]
    #[arg(long, value_name = "CODE")]
    country: Option<String>,
    /// An e-mail address or URL to send in the User-Agent
    #[arg(long)]
    contact: Option<String>,
    /// How long one request may take
    #[arg(long, value_name = "SECONDS", default_value_t = TIMEOUT.as_secs(), value_parser = value_parser!(u64).range(1..=600))]
    timeout: u64,
}

impl SourceOptions {
    pub fn state(&self, source: TrendSource, url: Option<String>) -> Result<SourceState> {
        let region = match source {
            TrendSource::Wikipedia => self.language.clone(),
            TrendSource::Google => self.country.clone(),
            _ => None,
        };
        // An unset shell variable must not turn a private address into the public service.
        if url.as_ref().is_some_and(|url| url.trim().is_empty()) {
            return Err(Failure::invalid(format!("The URL of {source} is empty.")));
        }
        let [url, region, contact] = [url, region, self.contact.clone()].map(Option::unwrap_or_default);
        let settings = TrendSettings { source, url, region, contact }.checked()?;
        Ok(SourceState::new(settings).with_timeout(Duration::from_secs(self.timeout)))
    }
}

/// Milliseconds since 1970.
pub fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64)
}

pub fn run(Arguments { source, url, options }: Arguments) -> Result<Report> {
    let mut state = options.state(source, url)?;
    state.poll(now())?;
    Ok(Report::yes(serde_json::to_value(state.ranking())?))
}
