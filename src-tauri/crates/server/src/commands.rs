//! What a host does to a server's data from the command line.
//!
//! Players' text is printed as quoted strings, so that it cannot steer the host's terminal.

use std::path::PathBuf;

use clap::Subcommand;
use tokio::task::block_in_place;

use crate::{
    Config, Refusal, Result, Server, boards,
    database::{self, Connection, Database},
    gallery,
};

type Lines = Vec<String>;

/// All but `move` work while the server runs.
#[derive(Debug, Subcommand)]
#[non_exhaustive]
pub enum Command {
    /// List the oldest open reports
    Reports,
    /// Take an item down, and close its reports
    Hide {
        /// The item's id
        item: String,
    },
    /// Let an item stand, and close its reports
    Unhide {
        /// The item's id
        item: String,
    },
    /// Shut a player out, and take their items and runs out of sight
    Ban {
        /// The player's id
        player: String,
    },
    /// Let a player back in, with all that they had
    Unban {
        /// The player's id
        player: String,
    },
    /// List the players whose name holds a text, with their ids
    Players {
        /// Part of a name, in any case
        #[arg(default_value = "")]
        name: String,
    },
    /// Print invitations, each of which lets one player join
    Invite {
        /// How many
        #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=1000))]
        count: u16,
        /// How long they last
        #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u16).range(1..=365))]
        days: u16,
    },
    /// Write all the data to a new SQLite file
    Backup {
        /// Where to write it
        file: PathBuf,
    },
    /// Copy all the data from --data, whose server has stopped, to an empty --database
    Move,
}

impl Command {
    /// Returns the lines to print.
    pub async fn run(self, config: Config) -> Result<Lines> {
        match self {
            Self::Reports => read(config, reports).await,
            Self::Hide { item } => write(config, |db| done("hid", gallery::hide(db, &item))).await,
            Self::Unhide { item } => write(config, |db| done("unhid", gallery::unhide(db, &item))).await,
            Self::Ban { player } => write(config, |db| done("banned", ban(db, &player, true))).await,
            Self::Unban { player } => write(config, |db| done("unbanned", ban(db, &player, false))).await,
            Self::Players { name } => read(config, |db| players(db, &name)).await,
            Self::Invite { count, days } => open(config).await?.invite(count, days).await,
            Self::Backup { file } => {
                block_in_place(|| database::back_up(&config, &file))?;
                Ok(vec![format!("wrote {}", file.display())])
            }
            Self::Move => {
                let (Some(folder), Some(url)) = (&config.data, &config.database) else {
                    return Err(Refusal::fault("move needs both --data DIR and --database URL"));
                };
                let rows = block_in_place(|| database::move_to_postgres(folder, url))?;
                Ok(vec![format!("copied {rows} rows")])
            }
        }
    }
}

async fn open(config: Config) -> Result<Server> {
    Database::require(&config)?;
    Server::open(config).await
}

async fn read(config: Config, work: impl FnMut(&mut Connection) -> Result<Lines>) -> Result<Lines> {
    open(config).await?.database.read(work).await
}

async fn write(config: Config, work: impl FnMut(&mut Connection) -> Result<Lines>) -> Result<Lines> {
    open(config).await?.database.write(work).await
}

fn done(deed: &str, name: Result<String>) -> Result<Lines> {
    Ok(vec![format!("{deed} {:?}", name?)])
}

fn reports(db: &mut Connection) -> Result<Lines> {
    let lines = gallery::reports(db)?.into_iter().map(|it| {
        let item = format!("item {} {:?} by {} {:?}", it.item, it.title, it.author.id, it.author.name);
        format!("{item}: {} {:?}, says {}", it.reason, it.note, it.reporter)
    });
    Ok(lines.collect())
}

/// Returns the player's name.
fn ban(db: &mut Connection, player: &str, is_banned: bool) -> Result<String> {
    let name = db
        .optional("UPDATE players SET is_banned = $2 WHERE id = $1 RETURNING name", &[&player, &is_banned])?;
    let name = name.ok_or_else(|| Refusal::no_such("player"))?;
    boards::set_ranked(db, player, !is_banned)?;
    Ok(name)
}

/// The newest first.
fn players(db: &mut Connection, name: &str) -> Result<Lines> {
    let sql = "SELECT id, name, is_banned FROM players
               WHERE $1 = '' OR replace(lower(name), lower($1), '') <> lower(name)
               ORDER BY created_at DESC LIMIT 100";
    let found: Vec<(String, String, bool)> = db.all(sql, &[&name])?;
    let line = |(id, name, is_banned)| format!("{id} {name:?}{}", if is_banned { " banned" } else { "" });
    Ok(found.into_iter().map(line).collect())
}
