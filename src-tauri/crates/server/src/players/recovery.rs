//! The phrase that brings an account back.

use axum::extract::State;
use bip39::Language;
use caper_api::players::RecoveryPhrase;
use caper_messages::msg;
use utoipa_axum::routes;

use crate::{
    Refusal, Result, access::Caller, database::Connection, json::Json, routes::Routes, secret, server::Shared,
};

/// 110 bits. No wallet's phrase has this length, so neither can be taken for the other.
const WORDS: usize = 10;
/// No two words of the list share this many first letters, so a slip after them does no harm.
const TELLING_LETTERS: usize = 4;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(make_phrase))
}

/// Makes a recovery phrase, which is never given again. It replaces the last one.
#[utoipa::path(
    post, path = "/v1/me/phrase", security(("token" = [])),
    responses((status = OK, body = RecoveryPhrase)),
)]
async fn make_phrase(State(server): Shared, caller: Caller) -> Result<Json<RecoveryPhrase>> {
    let list = Language::English.word_list();
    let pick =
        || list[getrandom::u32().expect("the system has a source of randomness") as usize % list.len()];
    let phrase = [(); WORDS].map(|()| pick()).join(" ");
    let sql = "UPDATE players SET phrase_hash = $2 WHERE id = $1";
    server.database.write(|db| db.execute(sql, &[&caller.player, &hash(&phrase)])).await?;
    Ok(Json(RecoveryPhrase { phrase }))
}

pub fn owner(db: &mut Connection, typed: &str) -> Result<String> {
    let player = db.optional("SELECT id FROM players WHERE phrase_hash = $1", &[&hash(typed)])?;
    player.ok_or_else(|| Refusal::forbidden(msg!("online-bad-phrase")))
}

/// Of a phrase as people write it down: in any case, and with any spaces, marks and numbers.
fn hash(typed: &str) -> Vec<u8> {
    let words = typed.split(|it: char| !it.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let starts = Vec::from_iter(words.map(|word| word.get(..TELLING_LETTERS).unwrap_or(word)));
    secret::hash(&starts.join(" ").to_ascii_lowercase())
}
