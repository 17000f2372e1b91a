//! Documents on their way in or out. All input is validated whole first, and only keeping it changes anything.

mod keep;
mod pending;
mod receive;
mod send;
mod share;

use crate::app::Registry;
pub(crate) use keep::{ItemKind, Kept, Subject, on_keep};
pub(crate) use pending::{PendingDocument, Ticket, held, hold, hold_imported};
pub(crate) use receive::{LinkReader, StreamedReader, paste};

pub(crate) fn register(registry: &mut Registry) {
    registry.command("files.pick", receive::pick);
    registry.command("files.paste", receive::paste);
    registry.command("files.arrived", receive::arrived);
    registry.command("files.fit", receive::fit);
    registry.command("files.portrait", pending::portrait);
    registry.command("files.keep", keep::keep);
    registry.command("files.code", send::code);
    registry.command("files.share", share::share);
    registry.command("files.save", send::save);
    registry.command("files.savePicture", send::save_picture);
}
