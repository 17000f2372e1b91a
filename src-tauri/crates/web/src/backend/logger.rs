//! The log for bug reports. It is kept in memory, and so covers one visit.

use std::{collections::VecDeque, panic};

use js_sys::Date;
use log::{LevelFilter, Log, Metadata, Record};
use parking_lot::Mutex;
use wasm_bindgen::prelude::*;

/// The name under which the backend looks for it.
pub const FILE: &str = "caper.log";
const MOST_ENTRIES: usize = 500;

static ENTRIES: Entries = Entries(Mutex::new(VecDeque::new()));

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn print_error(text: &str);
}

pub fn install() {
    if log::set_logger(&ENTRIES).is_ok() {
        log::set_max_level(LevelFilter::Info);
    }
    // The log does not outlive a panic.
    panic::set_hook(Box::new(|panic| print_error(&panic.to_string())));
    log::info!("Caper {} starts in a browser", env!("CARGO_PKG_VERSION"));
}

pub fn contents() -> Vec<u8> {
    ENTRIES.0.lock().iter().flat_map(|entry| entry.bytes().chain([b'\n'])).collect()
}

struct Entries(Mutex<VecDeque<String>>);

impl Log for Entries {
    fn enabled(&self, _: &Metadata) -> bool {
        true
    }

    fn log(&self, record: &Record) {
        let entry = caper_backend::log_entry(String::from(Date::new_0().to_iso_string()), record);
        let mut entries = self.0.lock();
        if entries.len() == MOST_ENTRIES {
            entries.pop_front();
        }
        entries.push_back(entry);
    }

    fn flush(&self) {}
}
