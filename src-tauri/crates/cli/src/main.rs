//! `caper-cli`: tools for level authors, and the trend archive.
//!
//! Results go to standard output as JSON, and all else to standard error.

mod archive;
mod trends;

use std::{
    io::{Write, stdout},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use caper_backend::{
    Result,
    tools::{self, Report},
};
use caper_rules::heist::Mechanic;
use clap::{Parser, value_parser};
use indicatif::ProgressBar;

/// Tools for Caper's levels, designs and aliases, and the trend archive.
#[derive(Parser)]
#[command(
    version,
    after_help = "Exit status: 0 yes; 1 no (not a win, impossible, gave up); 2 bad input or usage."
)]
enum Command {
    /// Say what a file, share code or link is
    Inspect { file: PathBuf },
    /// Write a file in the format that OUT's extension names: .json, .txt, .vox, .svg or .png
    Convert {
        #[arg(value_name = "IN")]
        input: PathBuf,
        #[arg(value_name = "OUT")]
        output: PathBuf,
        /// Shrink a model to at most N cells a side
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
        fit: Option<u8>,
    },
    /// Print a file's share code, and with --site its link
    Share {
        file: PathBuf,
        /// The address of a site that serves Caper
        #[arg(long, value_name = "URL")]
        site: Option<String>,
    },
    /// Search for a solution to a level, and write it
    Solve {
        level: PathBuf,
        /// Where to write the solution
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        /// Give the thief N coins in place of the level's own
        #[arg(long, value_name = "N")]
        coins: Option<u8>,
        /// Solve a heist without switch, partner, coin, alarm or dog. It may be repeated
        #[arg(long, value_name = "MECHANIC", value_delimiter = ',', value_parser = mechanic)]
        without: Vec<Mechanic>,
        /// Give up after this long
        #[arg(long, value_name = "N", default_value_t = 30)]
        seconds: u64,
    },
    /// Play a solution on a level
    Verify { level: PathBuf, solution: PathBuf },
    /// Make a level of a game
    Generate {
        #[arg(help = caper_rules::game::GameId::ALL.map(|game| game.name()).join(", "))]
        game: String,
        /// Any text; the same seed gives the same level everywhere
        #[arg(long, allow_hyphen_values = true)]
        seed: String,
        /// From 1, the easiest, to 5
        #[arg(long, default_value_t = 3)]
        difficulty: u8,
        /// Which kind of level: plain; for shadow counted or glass; for heist switch, alarm, dog or partner;
        /// for safe clues or patrol; for pickpocket forks or swap; for bomb liar or duo
        #[arg(long)]
        variety: Option<String>,
        /// Where to write the level
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Make a shadow level with one answer from a design or a .vox model
    Puzzle {
        model: PathBuf,
        /// counted, or glass for a red, green and blue model; a plain level has many answers
        #[arg(long, default_value = "counted")]
        variety: String,
        /// Shrink the model to at most N cells a side. A counted or glass level has at most 10
        #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=64))]
        fit: Option<u8>,
        /// Hide counts until the level needs steps of this grade, from 1 to 5, or as near as it can get
        #[arg(long, value_name = "N")]
        grade: Option<u8>,
        /// Where to write the level
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
    },
    /// Print a source's trending topics
    Trends(trends::Arguments),
    /// Record trending topics and serve their history
    Archive(archive::Arguments),
}

fn mechanic(name: &str) -> Result<Mechanic, &'static str> {
    name.parse().map_err(|_| "it is not switch, partner, coin, alarm or dog")
}

fn run(command: Command) -> Result<Report> {
    match command {
        Command::Inspect { file } => with_spinner("Reading", || tools::inspect(&file)),
        Command::Convert { input, output, fit } => tools::convert(&input, &output, fit),
        Command::Share { file, site } => tools::share(&file, site.as_deref()),
        Command::Solve { level, output, coins, without, seconds } => with_spinner("Solving", || {
            tools::solve_without(&level, &output, coins, &without, Duration::from_secs(seconds))
        }),
        Command::Verify { level, solution } => tools::verify(&level, &solution),
        Command::Generate { game, seed, difficulty, variety, output } => {
            tools::generate_variety(&game, variety.as_deref(), &seed, difficulty, &output)
        }
        Command::Puzzle { model, variety, fit, grade, output } => {
            with_spinner("Making", || tools::puzzle(&model, &variety, fit, grade, &output))
        }
        Command::Trends(arguments) => with_spinner("Asking", || trends::run(arguments)),
        Command::Archive(arguments) => archive::run(arguments),
    }
}

fn with_spinner<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    let spinner = ProgressBar::new_spinner().with_message(doing);
    spinner.enable_steady_tick(Duration::from_millis(100));
    let result = work();
    spinner.finish_and_clear();
    result
}

fn main() -> ExitCode {
    match run(Command::parse()) {
        Ok(report) => {
            // A reader that stops early, such as `head`, does not change the answer.
            let _ = writeln!(stdout(), "{}", report.fields);
            ExitCode::from(u8::from(!report.is_yes))
        }
        Err(failure) => {
            eprintln!("caper-cli: {failure}");
            ExitCode::from(2)
        }
    }
}
