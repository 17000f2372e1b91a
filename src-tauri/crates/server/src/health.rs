//! Tells a load balancer whether this copy can work.

use axum::extract::State;
use serde_json::{Value, json};

use crate::{Result, json::Json, server::Shared};

pub async fn check(State(server): Shared) -> Result<Json<Value>> {
    server.database.read(|db| db.exists("SELECT 1 FROM migrations LIMIT 1", &[])).await?;
    Ok(Json(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") })))
}
