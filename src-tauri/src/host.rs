//! Dialogs, preferences, links and haptics, through Tauri's plugins.

use std::{
    io::{self, Read},
    path::{Path, PathBuf},
    sync::Arc,
};

use caper_backend::{Host, PickedFile, guard_settings};
use parking_lot::Mutex;
use serde_json::Value;
use tauri::{AppHandle, Wry};
use tauri_plugin_opener::OpenerExt;
use tauri_plugin_store::{Store, StoreExt};

use crate::{dialogs, files};

const SETTINGS_FILE: &str = "settings.json";
const SETTINGS_KEY: &str = "settings";

pub(crate) struct WindowHost {
    app: AppHandle,
    preferences: Arc<Store<Wry>>,
    settings_file: PathBuf,
    /// Held while a file dialog shows, so that a double tap opens only one.
    dialog: Mutex<()>,
}

impl WindowHost {
    pub fn new(app: &AppHandle, folder: &Path) -> tauri_plugin_store::Result<Self> {
        let settings_file = folder.join(SETTINGS_FILE);
        guard_or_log(&settings_file);
        // Saving by itself, the store would drop its errors.
        let preferences = app.store_builder(&settings_file).disable_auto_save().build()?;
        Ok(Self { app: app.clone(), preferences, settings_file, dialog: Mutex::default() })
    }
}

impl Host for WindowHost {
    fn pick_file(&self) -> io::Result<Option<PickedFile>> {
        let Some(_alone) = self.dialog.try_lock() else { return Ok(None) };
        dialogs::pick(&self.app).map(|path| files::open(&self.app, path)).transpose()
    }

    fn save_file(&self, suggested_name: &str, contents: &mut dyn Read) -> io::Result<bool> {
        let Some(_alone) = self.dialog.try_lock() else { return Ok(false) };
        files::save(&self.app, suggested_name, contents)
    }

    fn load_settings(&self) -> Option<Value> {
        self.preferences.get(SETTINGS_KEY)
    }

    fn save_settings(&self, settings: Value) -> io::Result<()> {
        self.preferences.set(SETTINGS_KEY, settings);
        self.preferences.save().map_err(|error| match error {
            tauri_plugin_store::Error::Io(error) => error,
            other => io::Error::other(other),
        })?;
        guard_or_log(&self.settings_file);
        Ok(())
    }

    fn open_url(&self, url: &str) -> io::Result<()> {
        self.app.opener().open_url(url, None::<&str>).map_err(io::Error::other)
    }

    #[cfg(mobile)]
    fn buzz(&self, buzz: caper_backend::Buzz) {
        use caper_backend::Buzz;
        use tauri_plugin_haptics::{HapticsExt, ImpactFeedbackStyle};

        let haptics = self.app.haptics();
        // A tablet without a motor refuses, which is nothing to tell the player.
        let _ = match buzz {
            Buzz::Tick => haptics.selection_feedback(),
            Buzz::Bump => haptics.impact_feedback(ImpactFeedbackStyle::Medium),
            Buzz::Thud => haptics.impact_feedback(ImpactFeedbackStyle::Heavy),
        };
    }
}

fn guard_or_log(settings_file: &Path) {
    if let Err(error) = guard_settings(settings_file) {
        log::error!("the settings file was not backed up or mended: {error}");
    }
}
