//! Taking an upload.

use axum::extract::{Query, State};
use caper_api::gallery::{ItemCard, ItemCover, ItemOptions, ItemOrigin};
use caper_formats::{AnyLevel, WorkBudget, digest};
use caper_rules::game::Difficulty;
use utoipa_axum::routes;

use super::{cards, items, listing, names::name_of, submission::Submission};
use crate::{
    Refusal, Result, Server, access::Caller, database::Connection, json::Json, levels, openapi::CaperFile,
    players, routes::Routes, secret, server::Shared, upload::Upload,
};

/// Of one player.
pub const MOST_ITEMS: u32 = 500;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(upload_item))
}

/// Takes a level, a job or a design. The same file from the same player is the same item.
///
/// It can be fetched at once. A level or a job is listed once its author has sent a winning run on every stage.
#[utoipa::path(
    post, path = "/v1/items", params(ItemOptions), request_body = CaperFile,
    security(("token" = [])), responses((status = OK, body = ItemCard)),
)]
async fn upload_item(
    State(server): Shared,
    caller: Caller,
    Query(options): Query<ItemOptions>,
    Upload(bytes): Upload,
) -> Result<Json<ItemCard>> {
    let (author, budget) = (&caller.player, WorkBudget::steps(server.config.limits.replay_steps));
    let submission = server.workers.costly(author, || Submission::read(&bytes, budget)).await?;
    let new = NewItem { author, digest: digest(&[&submission.file]), submission, options };
    Ok(Json(server.database.write(|db| new.publish(db, &server)).await?))
}

struct NewItem<'a> {
    author: &'a str,
    digest: String,
    submission: Submission,
    options: ItemOptions,
}

impl NewItem<'_> {
    fn publish(&self, db: &mut Connection, server: &Server) -> Result<ItemCard> {
        players::lock(db, self.author)?;
        let sql = "SELECT id FROM items WHERE author = $1 AND digest = $2";
        let id = match db.optional(sql, &[&self.author, &self.digest])? {
            Some(id) => id,
            None => self.insert(db, server)?,
        };
        if self.options.unlisted != Some(true) {
            db.execute("UPDATE items SET is_unlisted = FALSE WHERE id = $1 AND is_unlisted", &[&id])?;
            listing::list_if_won(db, &id, server.now())?;
        }
        cards::card(db, Some(self.author), &id)
    }

    fn insert(&self, db: &mut Connection, server: &Server) -> Result<String> {
        let (Self { author, digest, .. }, id) = (self, secret::new_id());
        let Submission { title, file, work, cover, grade, levels } = &self.submission;
        if db.one::<u32>("SELECT count(*) FROM items WHERE author = $1", &[author])? >= MOST_ITEMS {
            return Err(Refusal::too_many("items", MOST_ITEMS));
        }
        // A new title does not bring back what the host has hidden.
        if db.exists("SELECT 1 FROM items WHERE author = $1 AND work = $2 AND is_hidden", &[author, work])? {
            return Err(Refusal::no_such("item"));
        }
        let cover = serde_json::to_string(cover)?;
        let level_bytes: usize = levels.iter().map(|(_, level)| level.json().len()).sum();
        let bytes = (file.len() + cover.len() + level_bytes) as i64;
        players::charge(db, author, bytes, &server.config.limits)?;

        let ((kind, game), (origin, original)) = (self.submission.kind(), self.origin(db)?);
        let (game, grade) = (game.map(name_of), grade.map(Difficulty::get));
        db.execute(
            "INSERT INTO items (id, author, digest, work, kind, game, grade, title, cover, origin, original, bytes,
                                is_unlisted, created_at)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, TRUE, $13)",
            &[&id, author, digest, work, &name_of(kind), &game, &grade, title, &cover, &name_of(origin), &original, &bytes, &server.now()],
        )?;
        db.execute("INSERT INTO item_files (item, body) VALUES ($1, $2)", &[&id, file])?;
        for (stage, level) in levels {
            levels::add(db, &under_shipped_title(level))?;
            let is_shipped = levels.iter().any(|(other, met)| other == stage && met.campaign_id().is_some());
            db.execute(
                "INSERT INTO item_levels (item, stage, level, author, is_shipped) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT DO NOTHING",
                &[&id, stage, &level.digest, author, &is_shipped],
            )?;
        }
        Ok(id)
    }

    /// Where it comes from, and the item to credit. Nobody can pass off another's work as a remix or as new.
    fn origin(&self, db: &mut Connection) -> Result<(ItemOrigin, Option<String>)> {
        if let ItemCover::Level { digest, .. } = &self.submission.cover
            && items::is_built_in(db, digest)?
        {
            return Ok((ItemOrigin::Shipped, None));
        }
        let sql = "SELECT id, author FROM items WHERE work = $1 ORDER BY created_at, id LIMIT 1";
        let first: Option<(String, String)> = db.optional(sql, &[&self.submission.work])?;
        Ok(match (first.filter(|(_, author)| author != self.author), &self.options.remix_of) {
            (Some((id, _)), _) => (ItemOrigin::Copy, Some(id)),
            (None, Some(id)) => {
                (ItemOrigin::Remix, db.optional("SELECT id FROM items WHERE id = $1", &[id])?)
            }
            (None, None) => (ItemOrigin::Own, None),
        })
    }
}

/// Whoever uploads a shipped level first must not name its board.
fn under_shipped_title(level: &AnyLevel) -> AnyLevel {
    let title =
        level.rules().shipped_with(&level.digest).map_or(level.title.as_str(), |shipped| shipped.title);
    level.clone().titled(title.to_owned())
}
