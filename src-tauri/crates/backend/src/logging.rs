//! The log for bug reports. It stays on the device until the player saves a copy.

use crate::{App, Result, app::Registry};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("log.report", report);
    registry.command("log.save", save);
}

/// Notes an error of the page's.
fn report(_: &App, error: String) -> Result<()> {
    log::error!("page: {error}");
    Ok(())
}

/// Joins the files that [`crate::keep_log`] wrote, oldest first. The first release rotated to `caper.old.log`.
fn save(app: &App, (): ()) -> Result<bool> {
    let folder = app.store.folder();
    let mut names = folder.list();
    names.retain(|name| name.starts_with("caper") && name.ends_with(".log"));
    names.sort_by_key(|name| (name == "caper.log", name.clone()));
    let log = Vec::from_iter(names.iter().flat_map(|name| folder.read(name).unwrap_or_default()));
    Ok(app.host.save_file("Caper-log.txt", &mut log.as_slice())?)
}
