//! The `caper-server` program.

use std::{
    error::Error,
    io::{self, Write},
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

async fn serve(config: Config) -> Outcome {
    let listener = TcpListener::bind(&config.listen).await;
    let listener = listener.map_err(|error| format!("cannot listen on {}: {error}", config.listen))?;
    let server = Server::open(config).await?;
    let stop = caper_connections::stop_signal()?;
    eprintln!("caper-server: listening on http://{}", listener.local_addr()?);
    tracing_subscriber::fmt().json().flatten_event(true).with_target(false).init();
    server.serve(listener, stop).await?;
    tracing::info!("stopped");
    Ok(())
}
