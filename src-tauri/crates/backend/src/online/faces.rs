//! The faces of other players, which are small PNGs.

use base64::{Engine, prelude::BASE64_STANDARD};

use super::client::Client;
use crate::{App, Result, app::Registry};

pub(super) fn register(registry: &mut Registry) {
    registry.waiting_command("online.face", face);
}

/// As the address of an image, since the window's page may load nothing from a server.
async fn face(app: &App, digest: String) -> Result<String> {
    let answer = Client::joined(app)?.get(&["faces", &digest]).send().await?;
    Ok(format!("data:image/png;base64,{}", BASE64_STANDARD.encode(answer.body)))
}
