//! A player's devices.

use axum::{
    extract::{Path, State},
    http::StatusCode,
};
use utoipa_axum::routes;

use crate::{Refusal, Result, access::Caller, routes::Routes, server::Shared};

pub fn routes() -> Routes {
    Routes::new().routes(routes!(revoke_device))
}

/// Signs one of the caller's devices out, for good.
#[utoipa::path(delete, path = "/v1/me/devices/{id}", security(("token" = [])), responses((status = NO_CONTENT)))]
async fn revoke_device(State(server): Shared, caller: Caller, Path(id): Path<String>) -> Result<StatusCode> {
    let sql = "DELETE FROM devices WHERE id = $1 AND player = $2";
    match server.database.write(|db| db.execute(sql, &[&id, &caller.player])).await? {
        0 => Err(Refusal::no_such("device")),
        _ => Ok(StatusCode::NO_CONTENT),
    }
}
