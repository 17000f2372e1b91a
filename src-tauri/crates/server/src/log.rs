//! The program's log: a JSON object a line, on standard output.

use std::{
    io::{self, Write},
    panic,
    sync::mpsc::{self, SyncSender},
    thread,
    time::Duration,
};

/// Past this many, lines are dropped, so that a log that nobody reads cannot stall the server.
const MOST_WAITING_LINES: usize = 4096;
const LONGEST_FLUSH: Duration = Duration::from_secs(1);

enum Job {
    Write(Vec<u8>),
    Confirm(mpsc::Sender<()>),
}

#[derive(Clone)]
pub struct Log(SyncSender<Job>);

impl Log {
    pub fn start() -> Self {
        let (jobs, waiting) = mpsc::sync_channel(MOST_WAITING_LINES);
        thread::spawn(move || {
            for job in waiting {
                match job {
                    Job::Write(line) => _ = io::stdout().write_all(&line),
                    Job::Confirm(done) => _ = done.send(()),
                }
            }
        });
        let writer = Self(jobs.clone());
        tracing_subscriber::fmt()
            .json()
            .flatten_event(true)
            .with_target(false)
            .with_writer(move || writer.clone())
            .init();
        // A panic's message may quote a request.
        panic::set_hook(Box::new(|panic| {
            tracing::error!(at = panic.location().map(tracing::field::display), "panic");
        }));
        Self(jobs)
    }

    /// Gives the lines that wait a moment to get out.
    pub fn finish(self) {
        let (done, confirmed) = mpsc::channel();
        _ = self.0.try_send(Job::Confirm(done));
        _ = confirmed.recv_timeout(LONGEST_FLUSH);
    }
}

impl Write for Log {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        _ = self.0.try_send(Job::Write(line.to_vec()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
