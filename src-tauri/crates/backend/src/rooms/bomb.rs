//! The Bomb, and the way by which the note of a bomb for two reaches its reader. A note is never stored.

use caper_formats::{
    LevelRef,
    note::{self, BombNote},
};
use caper_rules::{bomb::Bomb, game::GameId};
use serde::Serialize;
use ts_rs::TS;

use crate::{
    App, Result,
    app::Registry,
    files::{self, ItemKind, Kept},
    play,
    settings::Site,
};

pub(super) fn register(registry: &mut Registry) {
    play::register_game::<Bomb>(registry);
    registry.waiting_command("bomb.envelope", envelope);
    registry.command("bomb.find", |app, typed: String| files::paste(app, note::labelled(&typed)));
    registry.command("bomb.note", |_, code: String| BombNote::from_code(&code));
    files::on_keep(registry, |_, note: &BombNote| {
        Ok(Kept::Item { kind: ItemKind::Note, id: note.code.clone() })
    });
}

/// What the defuser needs to hand a note over unread.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct BombEnvelope {
    code: String,
    seal: u32,
    /// For a QR code.
    address: String,
    /// Whether the address is a link, which a camera opens. There is none without a site.
    is_link: bool,
}

async fn envelope(app: &App, level: LevelRef) -> Result<BombEnvelope> {
    let note = BombNote::of(&play::resolve(app, GameId::Bomb, &level).await?.typed::<Bomb>()?)?;
    let site = Site::of(app).in_use();
    let address = note.address(site.as_deref());
    Ok(BombEnvelope { code: note.code, seal: note.seal, address, is_link: site.is_some() })
}
