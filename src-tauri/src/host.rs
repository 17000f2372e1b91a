//! Dialogs, preferences and links, through Tauri's plugins.

use std::{
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use caper_backend::{Host, PickedFile, write_whole};
use serde_json::Value;
use tauri::{AppHandle, Manager, Wry};
use tauri_plugin_dialog::DialogExt;
use tauri_plugin_fs::{FilePath, FsExt, OpenOptions};
use tauri_plugin_opener::OpenerExt;
use tauri_plugin_store::{Store, StoreExt};

const SETTINGS_FILE: &str = "settings.json";
const SETTINGS_KEY: &str = "settings";

pub(crate) struct WindowHost {
    app: AppHandle,
    preferences: Arc<Store<Wry>>,
}

impl WindowHost {
    pub fn new(app: &AppHandle, folder: &Path) -> tauri_plugin_store::Result<Self> {
        // Saving by itself, the store would drop its errors.
        let preferences = app.store_builder(folder.join(SETTINGS_FILE)).disable_auto_save().build()?;
        Ok(Self { app: app.clone(), preferences })
    }
}

impl Host for WindowHost {
    fn pick_file(&self) -> io::Result<Option<PickedFile>> {
        self.app.dialog().file().blocking_pick_file().map(|path| open_file(&self.app, path)).transpose()
    }

    fn save_file(&self, suggested_name: &str, contents: &mut dyn Read) -> io::Result<bool> {
        let Some(path) = self.app.dialog().file().set_file_name(suggested_name).blocking_save_file() else {
            return Ok(false);
        };
        write_whole(&path.into_path().map_err(io::Error::other)?, contents)?;
        Ok(true)
    }

    fn load_settings(&self) -> Option<Value> {
        self.preferences.get(SETTINGS_KEY)
    }

    fn save_settings(&self, settings: Value) -> io::Result<()> {
        self.preferences.set(SETTINGS_KEY, settings);
        self.preferences.save().map_err(io::Error::other)
    }

    fn open_url(&self, url: &str) -> io::Result<()> {
        self.app.opener().open_url(url, None::<&str>).map_err(io::Error::other)
    }
}

/// Goes through the fs plugin, which also opens Android's `content://` addresses.
pub(crate) fn open_file(app: &AppHandle, path: FilePath) -> io::Result<PickedFile> {
    let name = app.path().file_name(&path.to_string()).unwrap_or_default();
    let file = app.fs().open(path, OpenOptions::new().read(true).clone())?;
    Ok(PickedFile { name, contents: Box::new(file) })
}
