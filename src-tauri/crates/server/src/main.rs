//! The `caper-server` program.

use std::error::Error;

use caper_server::{Config, Server};
use clap::Parser;
use tokio::net::TcpListener;

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let config = Config::parse();
    let listener = TcpListener::bind(&config.listen).await?;
    let server = Server::open(config).await?;
    let stop = caper_connections::stop_signal()?;
    eprintln!("caper-server: listening on http://{}", listener.local_addr()?);
    Ok(server.serve(listener, stop).await?)
}
