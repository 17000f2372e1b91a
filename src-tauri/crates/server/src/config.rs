//! What a host can set.

use std::{num::NonZeroU32, path::PathBuf};

use axum::http::Uri;
use clap::{Args, Parser};

/// How a server runs.
#[derive(Debug, Clone, Parser)]
#[non_exhaustive]
pub struct Config {
    /// The folder for the embedded database
    #[arg(long, value_name = "DIR", global = true)]
    pub data: Option<PathBuf>,
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8780")]
    pub listen: String,
    /// A postgres:// address, to use in place of the embedded database
    #[arg(long, value_name = "URL", env = "CAPER_DATABASE", hide_env_values = true, global = true)]
    pub database: Option<String>,
    /// The address at which players reach the server, for links and their previews
    #[arg(long, value_name = "URL", env = "CAPER_PUBLIC_URL", value_parser = web_address, global = true)]
    pub(crate) public_url: Option<String>,
    /// The folder of the browser build [default: `site` beside the program, or a checkout's ui/dist-web]
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Show /metrics only to requests with this bearer token
    #[arg(long, value_name = "TOKEN", env = "CAPER_METRICS_TOKEN", hide_env_values = true)]
    pub(crate) metrics_token: Option<String>,
    /// What players see the server called
    #[arg(long, value_name = "TEXT")]
    pub(crate) name: Option<String>,
    /// Only let in those who have an invitation, and show nothing to anyone else
    #[arg(long)]
    pub(crate) invitation_only: bool,
    /// Take a crew's invitation as one to the server too. Any player can then let others in
    #[arg(long, requires = "invitation_only")]
    pub(crate) crews_admit: bool,
    /// How many proxies stand in front and add to X-Forwarded-For
    #[arg(long, value_name = "COUNT", default_value_t = 0)]
    pub(crate) proxies: usize,
    #[command(flatten, next_help_heading = "Limits")]
    pub(crate) limits: Limits,
}

/// Each copy of the server counts rates by itself.
#[derive(Debug, Clone, Args)]
pub(crate) struct Limits {
    /// Requests a minute from one address
    #[arg(long, value_name = "COUNT", default_value = "12000")]
    pub requests_per_minute: NonZeroU32,
    /// Changes a minute by one player
    #[arg(long, value_name = "COUNT", default_value = "600")]
    pub writes_per_minute: NonZeroU32,
    /// New accounts an hour from one address. A school is one address
    #[arg(long, value_name = "COUNT", default_value = "300")]
    pub joins_per_hour: NonZeroU32,
    /// Wrong codes, invitations and recovery phrases an hour from one address
    #[arg(long, value_name = "COUNT", default_value = "60")]
    pub guesses_per_hour: NonZeroU32,
    /// The size of one upload, in kilobytes
    #[arg(long, value_name = "KB", default_value_t = 4096)]
    pub upload_kb: usize,
    /// All that one player stores, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 100)]
    pub storage_mb: u32,
    /// The work of playing one run again: its ticks, and the cells that each input may touch
    #[arg(long, value_name = "STEPS", default_value_t = 20_000_000)]
    pub replay_steps: u64,
    /// The seconds that a client has for a request and its answer
    #[arg(long, value_name = "SECONDS", default_value_t = 20)]
    pub patience: u64,
    /// Connections to the database
    #[arg(long, value_name = "COUNT", default_value = "8")]
    pub connections: NonZeroU32,
    /// The memory for public answers, in megabytes
    #[arg(long, value_name = "MB", default_value_t = 32)]
    pub cache_mb: u32,
}

/// Without a slash at its end, so that a path can follow.
fn web_address(text: &str) -> Result<String, &'static str> {
    let is_whole = |url: Uri| {
        matches!(url.scheme_str(), Some("http" | "https")) && url.host().is_some_and(|it| !it.is_empty())
    };
    if !text.parse().is_ok_and(is_whole) || text.contains(['?', '#', '@']) {
        return Err("it must look like https://caper.example.org");
    }
    Ok(text.trim_end_matches('/').to_owned())
}
