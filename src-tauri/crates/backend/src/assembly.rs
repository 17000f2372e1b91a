//! Puts the shared parts and the rooms together.

use std::{
    collections::BTreeMap,
    path::Path,
    sync::{Arc, LazyLock},
    time::Duration,
};

use crate::{
    App, Host, app::Registry, backup, blueprints, files, lock, logging, online, play, player, rooms,
    settings, work,
};

pub(crate) static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let mut registry = Registry::default();
    for register in [
        // First, so that the gate is shut before anything that opens with the app can use it.
        lock::register,
        player::register,
        files::register,
        work::trash::register,
        play::register,
        blueprints::register,
        backup::register,
        online::register,
        logging::register,
        settings::register,
        rooms::register,
    ] {
        register(&mut registry);
    }
    registry
});

impl App {
    /// Opens the data in `folder`. If it cannot be opened, the commands that need it say why.
    pub fn open(folder: &Path, host: impl Host) -> Arc<Self> {
        Self::with_registry(&REGISTRY, folder, Arc::new(host))
    }
}

/// A [`crate::Helper`]'s side of [`crate::Errand::Search`]. `elapsed` is as [`Host::elapsed`].
pub fn answer_search(
    request: &str,
    elapsed: &(dyn Fn() -> Duration + Sync),
    progress: &dyn Fn(u8),
) -> String {
    serde_json::to_string(&REGISTRY.answer_search(request, elapsed, progress)).expect("it is JSON already")
}

/// The files of `ui/src/bindings`, by name.
pub fn typescript() -> BTreeMap<String, String> {
    REGISTRY.typescript()
}
