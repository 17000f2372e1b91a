//! What a host does to a server's data from the command line.

use std::path::PathBuf;

use clap::Subcommand;
use tokio::task::block_in_place;

use crate::{
    Config, Refusal, Result, Server,
    database::{self, Database},
};

/// All but `move` work while the server runs.
#[derive(Debug, Subcommand)]
#[non_exhaustive]
pub enum Command {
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
    pub async fn run(self, config: Config) -> Result<Vec<String>> {
        match self {
            Self::Players { name } => players(&open(config).await?, &name).await,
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

/// The newest first.
async fn players(server: &Server, name: &str) -> Result<Vec<String>> {
    let sql = "SELECT id, name, is_banned FROM players
               WHERE $1 = '' OR replace(lower(name), lower($1), '') <> lower(name)
               ORDER BY created_at DESC LIMIT 100";
    let found: Vec<(String, String, bool)> = server.database.read(|db| db.all(sql, &[&name])).await?;
    // As a quoted string, a name cannot steer the host's terminal.
    let line = |(id, name, is_banned)| format!("{id}  {name:?}{}", if is_banned { "  banned" } else { "" });
    Ok(found.into_iter().map(line).collect())
}
