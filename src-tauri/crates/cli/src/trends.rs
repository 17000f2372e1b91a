//! Not built yet.

use caper_backend::{Failure, Result, tools::Report};

#[derive(clap::Args)]
pub struct Arguments {}

pub fn run(_arguments: Arguments) -> Result<Report> {
    Err(Failure::invalid("This command is not built yet."))
}
