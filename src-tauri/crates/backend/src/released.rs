//! What programs that were written against a release still send and expect.

use serde_json::Value;

/// Each command that was renamed: its released name, then today's.
const RENAMED_COMMANDS: &[(&str, &str)] = &[
    ("heist.cancel", "blueprints.cancel"),
    ("heist.delete", "blueprints.delete"),
    ("heist.open", "blueprints.open"),
    ("heist.rename", "blueprints.rename"),
    ("heist.restore", "blueprints.restore"),
    ("play.shelve", "play.setListed"),
    ("street.story", "street.details"),
    ("street.tune", "street.setSource"),
    ("street.voices", "street.comments"),
    ("safety.backUp", "backup.save"),
    ("safety.describe", "backup.describe"),
    ("safety.latestSnapshot", "backup.latestAutomatic"),
    ("safety.merge", "backup.merge"),
    ("safety.openSnapshot", "backup.openAutomatic"),
    ("safety.report", "log.report"),
    ("safety.restore", "backup.restore"),
    ("safety.saveLog", "log.save"),
    ("safety.startAfresh", "backup.startAfresh"),
    ("safety.status", "backup.status"),
    ("safety.tend", "backup.maintain"),
];

/// Each kind of kept item, and the `room` that replies used to give for it.
const ROOMS: [(&str, &str); 4] =
    [("alias", "alias"), ("backup", "hideout"), ("design", "forgery"), ("job", "jobs")];

/// Today's name of a command.
pub(crate) fn command(name: &str) -> &str {
    RENAMED_COMMANDS.iter().find(|(released, _)| *released == name).map_or(name, |(_, current)| current)
}

/// Adds the fields that only such programs read.
pub(crate) fn amend_reply(command: &str, mut reply: Value) -> Value {
    if matches!(command, "files.keep" | "trash.restore")
        && let Some(&(_, room)) = ROOMS.iter().find(|(kind, _)| reply["kind"] == *kind)
    {
        reply["room"] = room.into();
    }
    reply
}
