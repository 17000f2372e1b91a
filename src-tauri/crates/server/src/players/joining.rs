//! The ways into an account.

use axum::{Json, extract::State};
use caper_api::players::{Joined, NewPlayer, PlayerCard};
use caper_formats::alias::clean_name;
use utoipa_axum::routes;

use crate::{Result, rates::Address, routes::Routes, secret, server::Shared};

/// 200 bits.
const TOKEN_CHARS: usize = 40;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(join))
}

/// Makes an account, with its first device.
#[utoipa::path(post, path = "/v1/players", responses((status = OK, body = Joined)))]
async fn join(State(server): Shared, from: Address, Json(new): Json<NewPlayer>) -> Result<Json<Joined>> {
    server.rates.joins.check(&from)?;
    let player = PlayerCard { id: secret::new_id(), name: clean_name(&new.name)?, face: None };
    let (device, token, now) = (secret::new_id(), secret::random(TOKEN_CHARS), server.now());
    let write = server.database.write(|db| {
        db.execute(
            "INSERT INTO players (id, name, alias, created_at) VALUES ($1, $2, $3, $4)",
            &[&player.id, &player.name, &new.alias, &now],
        )?;
        db.execute(
            "INSERT INTO devices (id, player, token_hash, created_at) VALUES ($1, $2, $3, $4)",
            &[&device, &player.id, &secret::hash(&token), &now],
        )
    });
    write.await?;
    Ok(Json(Joined { token, device, player }))
}
