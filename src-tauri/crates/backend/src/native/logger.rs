//! Writes the log to `caper.log`. A full one is renamed `caper_r<time>.log`, in place of the one before.

use std::{
    env::consts::{ARCH, OS},
    io::{self, Write},
    mem, panic,
    path::Path,
};

use flexi_logger::{Cleanup, Criterion, DeferredNow, ErrorChannel, FileSpec, Logger, Naming};
use log::{LevelFilter, Record};

use super::log_entry;

const LARGEST_FILE: u64 = 256 * 1024;

/// Sends this process's log and its panics to a file in the data folder.
pub fn keep_log(folder: &Path) {
    let naming = Naming::TimestampsCustomFormat { current_infix: Some(""), format: "r%Y-%m-%d_%H-%M-%S" };
    let logger = Logger::with(LevelFilter::Info)
        .log_to_file(FileSpec::default().directory(folder).basename("caper").suppress_timestamp())
        .append()
        .rotate(Criterion::Size(LARGEST_FILE), naming, Cleanup::KeepLogFiles(1))
        .cleanup_in_background_thread(false)
        .format(write_entry)
        // A log that cannot be written has nowhere to say so.
        .error_channel(ErrorChannel::DevNull);
    let Ok(handle) = logger.start() else { return };
    // Dropping it would shut the logger down.
    mem::forget(handle);
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        log::error!("{panic}");
        print(panic);
    }));
    log::info!("Caper {} starts on {OS} {ARCH}", env!("CARGO_PKG_VERSION"));
}

fn write_entry(out: &mut dyn Write, now: &mut DeferredNow, record: &Record) -> io::Result<()> {
    out.write_all(log_entry(now.now_utc_owned().format("%FT%TZ"), record).as_bytes())
}
