//! Tells an app which levels have boards, so that it need not send a private level's run to find out.

use axum::extract::{Query, State};
use caper_api::boards::{MOST_ASKED, StoredLevels};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::{Refusal, Result, access::Caller, json::Json, levels::Traits, server::Shared};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Asked {
    /// At most 100, with commas between them.
    digests: String,
}

/// Which of some levels the server has stored. A shipped or daily one is known even if it is not.
#[utoipa::path(
    get, path = "/v1/levels", params(Asked), security(("token" = [])),
    responses((status = OK, body = StoredLevels))
)]
pub async fn find_levels(
    State(server): Shared,
    _: Caller,
    Query(Asked { digests: asked }): Query<Asked>,
) -> Result<Json<StoredLevels>> {
    if asked.split(',').count() > MOST_ASKED {
        return Err(Refusal::too_many("levels", MOST_ASKED as u32));
    }
    let read = server.database.read(|db| {
        let mut digests = Vec::new();
        for digest in asked.split(',') {
            digests.extend(Traits::load(db, digest)?.map(|_| digest.to_owned()));
        }
        Ok(StoredLevels { digests })
    });
    read.await.map(Json)
}
