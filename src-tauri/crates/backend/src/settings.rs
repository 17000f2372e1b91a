//! Preferences, which the host stores. Nothing here would be missed if it were lost.

use caper_formats::share_code;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use ts_rs::TS;
use url::{Host, Url};

use crate::{App, Buzz, Result, app::Registry};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("settings.get", get);
    registry.command("settings.set", set);
    registry.command("settings.buzz", buzz);
    registry.command("settings.site", |app, ()| Ok(Site::of(app)));
    registry.command("settings.setSite", set_site);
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
    store(app, serde_json::to_value(settings.clamped())?)
}

/// Writes the fields of `changes`, and leaves the others as they are.
fn store(app: &App, changes: Value) -> Result<()> {
    static STORING: Mutex<()> = Mutex::new(());
    let _alone = STORING.lock();
    let fields = [app.host.load_settings(), Some(changes)].into_iter().filter_map(|it| match it {
        Some(Value::Object(fields)) => Some(fields),
        _ => None,
    });
    Ok(app.host.save_settings(Map::from_iter(fields.flatten()).into())?)
}

/// The addresses that links can lead to.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Site {
    /// The one that the player gave in Settings.
    chosen: Option<String>,
    /// The one that the host gives.
    built_in: Option<String>,
}

impl Site {
    pub fn of(app: &App) -> Self {
        let stored = app.host.load_settings().unwrap_or_default();
        Self {
            chosen: stored["site"].as_str().and_then(|site| share_code::site(site).ok()),
            built_in: app.host.site().and_then(|site| read_site(&site).ok()),
        }
    }

    pub fn in_use(self) -> Option<String> {
        self.chosen.or(self.built_in)
    }
}

/// An empty address takes the choice back.
fn set_site(app: &App, typed: String) -> Result<Site> {
    let site = if typed.trim().is_empty() { None } else { Some(read_site(&typed)?) };
    store(app, json!({ "site": site }))?;
    Ok(Site::of(app))
}

/// An address as people type it, which is often without its scheme.
pub(crate) fn read_site(typed: &str) -> Result<String> {
    let typed = typed.trim();
    share_code::site(&format!("{}{typed}", likely_scheme(typed).unwrap_or_default()))
}

/// What is on a home network, or on a port of its own, seldom has a certificate.
fn likely_scheme(typed: &str) -> Option<&'static str> {
    const AT_HOME: [&str; 5] = ["localhost", ".local", ".lan", ".home.arpa", ".internal"];
    let url = Url::parse(&format!("https://{typed}")).ok()?;
    let has_own_port = url.port().is_some_and(|port| port != 8443);
    let is_plain = match url.host()? {
        _ if has_own_port => true,
        Host::Ipv4(address) => address.is_private() || address.is_loopback() || address.is_link_local(),
        Host::Ipv6(address) => address.is_unique_local() || address.is_loopback(),
        Host::Domain(name) if AT_HOME.iter().any(|end| name.ends_with(end)) => true,
        // A scheme that was typed ends up here too.
        Host::Domain(name) if !name.contains('.') => return None,
        Host::Domain(_) => false,
    };
    Some(if is_plain { "http://" } else { "https://" })
}

fn buzz(app: &App, buzz: Buzz) -> Result<()> {
    app.host.buzz(buzz);
    Ok(())
}
