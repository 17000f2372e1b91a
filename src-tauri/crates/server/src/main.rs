//! The `caper-server` program.

mod log;

use std::{
    env,
    error::Error,
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use caper_server::{Command, Config, Server};
use clap::Parser;
use tokio::net::TcpListener;

#[derive(Parser)]
#[command(name = "caper-server", version, args_override_self = true)]
#[command(about = "Serves Caper's gallery, leaderboards, crews and sync, or runs a command on their data")]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    config: Config,
}

type Outcome = Result<(), Box<dyn Error>>;

#[tokio::main]
async fn main() -> ExitCode {
    let Arguments { command, config } = Arguments::parse();
    let outcome = match command {
        Some(command) => run(command, config).await,
        None => serve(config).await,
    };
    if let Err(error) = outcome {
        eprintln!("caper-server: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

async fn run(command: Command, config: Config) -> Outcome {
    Ok(command.run(config).await?.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"))?)
}

async fn serve(mut config: Config) -> Outcome {
    config.site = config.site.or_else(find_site);
    let listener = TcpListener::bind(&config.listen).await;
    let listener = listener.map_err(|error| format!("cannot listen on {}: {error}", config.listen))?;
    let site = config.site.as_ref().map(|folder| folder.display().to_string());
    let server = Server::open(config).await?;
    let stop = caper_connections::stop_signal()?;
    eprintln!("caper-server: listening on http://{}", listener.local_addr()?);
    let log = log::Log::start();
    tracing::info!(version = env!("CARGO_PKG_VERSION"), site, "started");
    server.serve(listener, stop).await?;
    tracing::info!("stopped");
    log.finish();
    Ok(())
}

/// Beside the program, or in the checkout that it was built from.
fn find_site() -> Option<PathBuf> {
    let beside = env::current_exe().ok().map(|program| program.with_file_name("site"));
    let built = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(3).map(|root| root.join("ui/dist-web"));
    [beside, built].into_iter().flatten().find(|folder| folder.join("index.html").is_file())
}
