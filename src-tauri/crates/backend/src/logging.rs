//! The log for bug reports. It stays on the device until the player saves a copy.

use std::{
    env::consts::{ARCH, OS},
    fs::{self, File},
    io::{self, Write},
    panic,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use log::{Level, LevelFilter, Log, Metadata, Record};
use parking_lot::Mutex;

use crate::{App, Result, app::Registry};

const CURRENT: &str = "caper.log";
const PREVIOUS: &str = "caper.old.log";
const LARGEST_FILE: u64 = 256 * 1024;
const LONGEST_ENTRY: usize = 4000;

pub(crate) fn register(registry: &mut Registry) {
    registry.command("log.report", report);
    registry.command("log.save", save);
}

/// Sends this process's log and its panics to a file in the data folder.
pub fn keep_log(folder: &Path) {
    if log::set_logger(Box::leak(Box::new(LogFile(Mutex::new(folder.to_owned()))))).is_ok() {
        log::set_max_level(LevelFilter::Info);
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            log::error!("{panic}");
            print(panic);
        }));
        log::info!("Caper {} starts on {OS} {ARCH}", env!("CARGO_PKG_VERSION"));
    }
}

struct LogFile(Mutex<PathBuf>);

impl Log for LogFile {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.level() <= Level::Info
    }

    fn log(&self, record: &Record) {
        let entry = format!("{:.0} {} {}", Timestamp::now(), record.level(), record.args());
        // A log that cannot be written has nowhere to say so.
        let _ = append(&self.0.lock(), &entry);
    }

    fn flush(&self) {}
}

pub(super) fn append(folder: &Path, entry: &str) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let path = folder.join(CURRENT);
    if fs::metadata(&path).is_ok_and(|file| file.len() > LARGEST_FILE) {
        fs::rename(&path, folder.join(PREVIOUS))?;
    }
    // Later lines are indented, so that no text can pass for an entry of its own.
    let plain = entry.chars().filter(|c| *c == '\n' || !c.is_control()).take(LONGEST_ENTRY);
    let entry = plain.collect::<String>().trim_end().replace('\n', "\n    ") + "\n";
    File::options().create(true).append(true).open(path)?.write_all(entry.as_bytes())
}

/// Notes an error of the page's.
fn report(_: &App, error: String) -> Result<()> {
    log::error!("page: {error}");
    Ok(())
}

fn save(app: &App, (): ()) -> Result<bool> {
    let parts = [PREVIOUS, CURRENT].map(|name| fs::read(app.store.folder().join(name)).unwrap_or_default());
    Ok(app.host.save_file("Caper-log.txt", &mut parts.concat().as_slice())?)
}
