//! Closing the window: the page hands over what only it holds, all is saved, and only then does the app end.

use std::{
    sync::{
        Arc,
        mpsc::{Receiver, Sender, channel},
    },
    thread,
    time::Duration,
};

use caper_backend::App;
use caper_messages::msg;
use parking_lot::Mutex;
use tauri::{AppHandle, Manager, State};

use crate::dialogs;

/// After this, a page is taken to have hung, and the player may quit without its work.
const PAGE_TIMEOUT: Duration = Duration::from_secs(5);

/// Carries the page's answers to "closing": why its work is not saved, if it is not.
pub(crate) struct Closing {
    page: Sender<Option<String>>,
    answers: Mutex<Receiver<Option<String>>>,
}

impl Closing {
    pub fn new() -> Self {
        let (page, answers) = channel();
        Self { page, answers: Mutex::new(answers) }
    }
}

#[tauri::command]
pub(crate) fn page_saved(closing: State<'_, Closing>, failure: Option<String>) {
    // It fails only once the app has ended.
    let _ = closing.page.send(failure);
}

/// Returns at once, since the page needs the main thread to answer.
pub(crate) fn begin(app: AppHandle) {
    thread::spawn(move || {
        // Another press of the close button leaves it to the first.
        let Some(answers) = app.state::<Closing>().inner().answers.try_lock() else { return };
        // An answer that came too late for the last attempt is none to this one.
        answers.try_iter().for_each(drop);
        crate::notify_page(&app, "closing");
        let pages_failure = answers
            .recv_timeout(PAGE_TIMEOUT)
            .unwrap_or_else(|_| Some(msg!("window-not-answering").to_string()));
        let failure = match save(&app) {
            Ok(()) => pages_failure,
            Err(failure) => Some(msg!("window-not-saved", failure).to_string()),
        };
        if failure.is_none_or(|why| dialogs::confirm_quit_unsaved(&app, &why)) {
            app.exit(0);
        }
    });
}

/// Saves the work that the backend holds.
pub(crate) fn save(app: &AppHandle) -> caper_backend::Result<()> {
    let saved = app.try_state::<Arc<App>>().map_or(Ok(()), |backend| backend.save_all());
    saved.inspect_err(|failure| log::error!("work in progress was not saved: {failure}"))
}
