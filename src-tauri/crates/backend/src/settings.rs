//! Preferences, which the host stores. Nothing here would be missed if it were lost.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{App, Buzz, Result, app::Registry};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("settings.get", get);
    registry.command("settings.set", set);
    registry.command("settings.buzz", buzz);
}

#[derive(Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
struct Settings {
    /// From 0 to 100.
    effects_volume: u8,
    /// From 0 to 100.
    music_volume: u8,
    haptics: bool,
    /// Reduces motion even where the system does not ask for it.
    calm_motion: bool,
    /// In percent, from 100 to 200.
    text_scale: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { effects_volume: 80, music_volume: 40, haptics: true, calm_motion: false, text_scale: 100 }
    }
}

impl Settings {
    fn clamped(self) -> Self {
        Self {
            effects_volume: self.effects_volume.min(100),
            music_volume: self.music_volume.min(100),
            text_scale: self.text_scale.clamp(100, 200),
            ..self
        }
    }
}

fn get(app: &App, (): ()) -> Result<Settings> {
    let stored = app.host.load_settings().and_then(|value| serde_json::from_value(value).ok());
    Ok(stored.map(Settings::clamped).unwrap_or_default())
}

fn set(app: &App, settings: Settings) -> Result<()> {
    Ok(app.host.save_settings(serde_json::to_value(settings.clamped())?)?)
}

fn buzz(app: &App, buzz: Buzz) -> Result<()> {
    app.host.buzz(buzz);
    Ok(())
}
