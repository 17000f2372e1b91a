//! Files from the system: dropped, named on a command line, or opened by association.
//!
//! They may come before the backend is open and may be slow to open, so they wait in a queue.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    thread,
};

use caper_backend::App;
use tauri::{AppHandle, Manager};
use tauri_plugin_fs::FilePath;

pub(crate) struct Inbox(Sender<FilePath>);

pub(crate) struct InboxReceiver(Receiver<FilePath>);

impl Inbox {
    pub fn new() -> (Self, InboxReceiver) {
        let (sender, receiver) = channel();
        (Self(sender), InboxReceiver(receiver))
    }

    pub fn add(&self, paths: impl IntoIterator<Item: Into<FilePath>>) {
        for path in paths {
            // It fails only once the app is closing.
            let _ = self.0.send(path.into());
        }
    }

    /// Adds the files that a command line names, which was typed in `folder`.
    #[cfg(desktop)]
    pub fn add_arguments(
        &self,
        line: impl Iterator<Item: Into<std::ffi::OsString>>,
        folder: &std::path::Path,
    ) {
        let files = line
            .skip(1)
            .map(Into::<std::ffi::OsString>::into)
            .filter(|word| !word.as_encoded_bytes().starts_with(b"-"));
        self.add(files.map(|file| folder.join(file)));
    }
}

impl InboxReceiver {
    /// Hands each file to the backend, from now on.
    pub fn deliver(self, app: AppHandle) {
        thread::spawn(move || {
            for path in self.0 {
                app.state::<Arc<App>>().offer(crate::files::open(&app, path));
                crate::notify_page(&app, "file-arrived");
            }
        });
    }
}
