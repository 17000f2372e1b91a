//! A PostgreSQL of the task's own on Linux, on loopback, which is gone when the task ends.

use std::{
    env, fs,
    net::TcpListener,
    path::PathBuf,
    process::{self, Child, Command, Stdio},
    thread,
    time::Duration,
};

use crate::{
    setup,
    shell::{Result, command, output, run},
};

const POLL: Duration = Duration::from_millis(100);
const MOST_POLLS: u32 = 600;

pub struct Postgres {
    pub url: String,
    pub programs: PathBuf,
    /// Not in the checkout, which the user `postgres` may be unable to reach.
    folder: PathBuf,
    server: Option<Child>,
}

impl Postgres {
    /// `settings` are flags of the server, such as `--fsync=off`.
    pub fn start(settings: &[&str]) -> Result<Self> {
        let free = TcpListener::bind("127.0.0.1:0").and_then(|listener| listener.local_addr());
        let port = free.map_err(|error| error.to_string())?.port();
        let mut postgres = Self {
            url: format!("postgres://postgres@127.0.0.1:{port}/postgres"),
            programs: programs()?,
            folder: env::temp_dir().join(format!("caper-postgres-{}-{port}", process::id())),
            server: None,
        };
        let cluster =
            ["--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C.UTF-8", "--no-sync"];
        run(postgres.program("initdb").args(cluster).stdout(Stdio::null()))?;
        let mut server = postgres.program("postgres");
        server.args(["--listen_addresses=127.0.0.1", "--unix_socket_directories=", "--max_connections=200"]);
        // The tests cause errors on purpose.
        server.args(["--log_min_messages=fatal", &format!("--port={port}")]).args(settings);
        postgres.server = Some(server.spawn().map_err(|error| format!("PostgreSQL did not start: {error}"))?);
        for _ in 0..MOST_POLLS {
            let status = fs::read_to_string(postgres.folder.join("postmaster.pid")).unwrap_or_default();
            if status.lines().any(|line| line.trim() == "ready") {
                return Ok(postgres);
            }
            thread::sleep(POLL);
        }
        Err("PostgreSQL did not start".into())
    }

    /// One of PostgreSQL's programs, on this instance's folder. It ends even if the task is killed.
    pub fn program(&self, name: &str) -> Command {
        let mut program = command("setpriv --pdeathsig=QUIT");
        if setup::is_root() {
            // PostgreSQL refuses to run as root.
            program.args(["--reuid=postgres", "--regid=postgres", "--init-groups"]);
        }
        program.arg(self.programs.join(name)).arg("-D").arg(&self.folder).current_dir(env::temp_dir());
        program
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if let Some(mut server) = self.server.take() {
            output(self.program("pg_ctl").args(["stop", "--mode=immediate"]));
            _ = server.kill().and_then(|()| server.wait());
        }
        _ = fs::remove_dir_all(&self.folder);
    }
}

/// Debian keeps each version's programs in a folder of its own, off the path.
fn programs() -> Result<PathBuf> {
    let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = env::var_os("PATH").unwrap_or_default();
    let mut folders = versions.map(|version| version.path().join("bin")).chain(env::split_paths(&path));
    let found = folders.find(|folder| folder.join("initdb").exists());
    found.ok_or_else(|| "The server's tests need PostgreSQL: install your distribution's package.".into())
}
