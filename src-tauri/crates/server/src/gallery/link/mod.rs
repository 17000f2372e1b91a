//! An item's short link: a page that chat apps can preview, and that leads on to the game.

mod picture;

use axum::{
    body::Bytes,
    extract::{Path, State},
    http::{HeaderMap, header, uri::Authority},
    response::{Html, IntoResponse},
};
use caper_api::gallery::{ItemCard, ItemCover};
use caper_rules::game::GameId;
use html_escape::encode_quoted_attribute as escape;
use quick_cache::sync::Cache;
use utoipa_axum::routes;

use super::{cards, items::CACHE_SECONDS};
use crate::{Refusal, Result, Server, access::Reader, routes::Routes, server::Shared};

/// The page runs nothing, and loads only its picture.
const POLICY: &str = "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; base-uri 'none'; \
                      form-action 'none'; frame-ancestors 'none'";
const MOST_PICTURES: usize = 64;

/// The pictures that were last asked for, by item.
pub struct Pictures(Cache<String, Bytes>);

impl Pictures {
    pub fn new() -> Self {
        Self(Cache::new(MOST_PICTURES))
    }
}

pub fn routes() -> Routes {
    Routes::new().routes(routes!(item_page)).routes(routes!(item_picture))
}

/// An item's page, with Open Graph tags.
#[utoipa::path(get, path = "/i/{id}", responses((status = OK, body = String, content_type = "text/html")))]
async fn item_page(
    State(server): Shared,
    reader: Reader,
    headers: HeaderMap,
    Path(id): Path<String>,
) -> Result<impl IntoResponse> {
    let ItemCard { id, title, author, cover, .. } =
        server.database.read(|db| cards::card(db, None, &id)).await?;
    let page = format!(
        include_str!("page.html"),
        id = id,
        title = escape(&title),
        author = escape(&author.name),
        what = what(&cover),
        server = escape(&address(&server, &headers)),
    );
    Ok((reader.cacheable(CACHE_SECONDS), [(header::CONTENT_SECURITY_POLICY, POLICY)], Html(page)))
}

/// An item's picture, of 1200 by 630 pixels.
#[utoipa::path(get, path = "/i/{id}/picture.png", responses((status = OK, content_type = "image/png")))]
async fn item_picture(
    State(server): Shared,
    reader: Reader,
    Path(id): Path<String>,
) -> Result<impl IntoResponse> {
    let ItemCard { id, cover, .. } = server.database.read(|db| cards::card(db, None, &id)).await?;
    // Anyone may ask, so all pictures share one player's place in the queue.
    let paint = server.workers.costly("pictures", || {
        let png = caper_drawing::trusted_png(&picture::draw(&cover)?);
        png.map(Bytes::from).ok_or_else(|| Refusal::fault("an item's picture cannot be painted"))
    });
    let png = server.pictures.0.get_or_insert_async(&id, paint).await?;
    Ok((reader.cacheable(CACHE_SECONDS), [(header::CONTENT_TYPE, "image/png")], png))
}

fn address(server: &Server, headers: &HeaderMap) -> String {
    server.config.public_url.clone().unwrap_or_else(|| {
        let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let is_secure =
            server.config.proxies > 0 && headers.get("x-forwarded-proto").is_some_and(|it| it == "https");
        let scheme = if is_secure { "https" } else { "http" };
        host.map(|host| format!("{scheme}://{host}")).unwrap_or_default()
    })
}

fn what(cover: &ItemCover) -> &'static str {
    match cover {
        ItemCover::Level { game: GameId::Shadow, .. } => "A forgery",
        ItemCover::Level { game: GameId::Heist, .. } => "A heist",
        ItemCover::Level { game: GameId::Safe, .. } => "A safe to crack",
        ItemCover::Level { game: GameId::Pickpocket, .. } => "A pocket to pick",
        ItemCover::Level { game: GameId::Bomb, .. } => "A bomb to defuse",
        ItemCover::Job { .. } => "A job",
        ItemCover::Design { .. } => "A sculpture",
    }
}
