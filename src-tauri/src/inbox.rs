//! Files and links from the system: dropped, named on a command line, or opened by association.
//!
//! They may come before the backend is open and may be slow to open, so they wait in a queue.

use std::{
    io::{self, Cursor},
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    thread,
};

use caper_backend::{App, PickedFile};
use tauri::{AppHandle, Manager, Url};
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

    /// Adds the files and links that a command line names, which was typed in `folder`.
    #[cfg(desktop)]
    pub fn add_arguments(
        &self,
        line: impl Iterator<Item: Into<std::ffi::OsString>>,
        folder: &std::path::Path,
    ) {
        let words = line.skip(1).map(Into::<std::ffi::OsString>::into);
        for word in words.filter(|word| !word.as_encoded_bytes().starts_with(b"-")) {
            match word.to_str().and_then(|word| Url::parse(word).ok()) {
                Some(url) if is_link(&url) => {
                    self.add([url]);
                    // Windows pastes a link into the line, so a quote mark in it could add any path.
                    if cfg!(windows) {
                        break;
                    }
                }
                Some(url) if url.scheme() == "file" => self.add([url]),
                _ => self.add([folder.join(word)]),
            }
        }
    }
}

impl InboxReceiver {
    /// Hands each file to the backend, from now on.
    pub fn deliver(self, app: AppHandle) {
        thread::spawn(move || {
            for path in self.0 {
                app.state::<Arc<App>>().offer(open(&app, path));
                crate::notify_page(&app, "file-arrived");
            }
        });
    }
}

/// A link holds its own document, so nothing is fetched.
fn open(app: &AppHandle, path: FilePath) -> io::Result<PickedFile> {
    match path {
        FilePath::Url(url) if is_link(&url) => {
            Ok(PickedFile { name: String::new(), contents: Box::new(Cursor::new(String::from(url))) })
        }
        file => crate::files::open(app, file),
    }
}

fn is_link(url: &Url) -> bool {
    matches!(url.scheme(), "caper" | "http" | "https")
}
