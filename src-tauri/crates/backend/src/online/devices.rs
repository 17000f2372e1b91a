//! The account's devices.

use caper_api::players::{AccountDevice, DeviceCode};
use serde::Serialize;
use ts_rs::TS;

use super::{
    client::Client,
    link::{LinkTarget, ServerLink},
    membership::Membership,
};
use crate::{App, FailureCode, Result, app::Registry};

pub(super) fn register(registry: &mut Registry) {
    registry.waiting_command("online.devices", list);
    registry.waiting_command("online.revoke", revoke);
    registry.waiting_command("online.deviceCode", offer);
}

async fn list(app: &App, (): ()) -> Result<Vec<AccountDevice>> {
    Client::joined(app)?.get(&["me", "devices"]).read().await
}

async fn revoke(app: &App, device: String) -> Result<()> {
    match Client::joined(app)?.delete(&["me", "devices", &device]).send().await {
        Err(failure) if failure.code != FailureCode::NotFound => Err(failure),
        _ => Ok(()),
    }
}

#[derive(Serialize, TS)]
struct DeviceOffer {
    #[serde(flatten)]
    code: DeviceCode,
    link: String,
}

async fn offer(app: &App, (): ()) -> Result<DeviceOffer> {
    let membership = Membership::required(app)?;
    let code: DeviceCode = Client::of(app, &membership)?.post(&["me", "device-code"]).read().await?;
    Ok(DeviceOffer { link: ServerLink::new(&membership, LinkTarget::Device, &code.code).to_string(), code })
}
