//! The gallery's lists, a page at a time.

use axum::extract::{Query, State};
use caper_api::gallery::{ItemOrder, ItemPage, ItemQuery};
use caper_rules::game::Difficulty;
use utoipa_axum::routes;

use super::{blocks::not_blocked, cards, listing, names::name_of, publishing::MOST_ITEMS, search};
use crate::{
    Result,
    access::{CacheHeaders, Reader},
    database::{Connection, Parameter, Value},
    json::Json,
    paging,
    routes::Routes,
    server::Shared,
};

const PAGE_ITEMS: usize = 24;
const CACHE_SECONDS: u32 = 10;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_items))
}

/// Lists the gallery, without the items of players whom the caller has blocked.
#[utoipa::path(
    get, path = "/v1/items", params(ItemQuery),
    security((), ("token" = [])), responses((status = OK, body = ItemPage)),
)]
async fn list_items(
    State(server): Shared,
    reader: Reader,
    Query(query): Query<ItemQuery>,
) -> Result<(CacheHeaders, Json<ItemPage>)> {
    let page = server.database.read(|db| page(db, reader.player(), &query)).await?;
    Ok((reader.cacheable(CACHE_SECONDS), Json(page)))
}

fn page(db: &mut Connection, reader: Option<&str>, query: &ItemQuery) -> Result<ItemPage> {
    let (after_rank, after_id) = paging::after(query.after.as_deref())?;
    let terms = search::terms(db, query.search.as_deref().unwrap_or_default())?;
    if terms.is_empty() && query.search.as_ref().is_some_and(|search| !search.trim().is_empty()) {
        return Ok(ItemPage { items: Vec::new(), next: None });
    }
    let mut select =
        Select { parameters: vec![reader.value()], conditions: vec![not_blocked("$1", "items.author")] };
    let Source { from, date, likes, id } = select.source(reader, query, &terms);
    let rank = if query.order == Some(ItemOrder::Liked) { likes } else { date };
    let after = format!("({rank}, {id}) < ({}, {})", select.bind(after_rank), select.bind(after_id));
    let conditions = select.conditions.join(" AND ");
    let rest = format!("{conditions} AND {after} ORDER BY {rank} DESC, {id} DESC LIMIT {PAGE_ITEMS} + 1");
    let parameters = Vec::from_iter(select.parameters.iter().map(|value| value as &dyn Parameter));

    let mut rows = cards::ranked_cards(db, rank, &from, &rest, &parameters)?;
    let next = paging::cut(&mut rows, PAGE_ITEMS, |(rank, card)| (*rank, &card.id));
    Ok(ItemPage { items: rows.into_iter().map(|(_, card)| card).collect(), next })
}

/// A query that is being put together.
struct Select {
    parameters: Vec<Value>,
    conditions: Vec<String>,
}

/// The rows to choose from, and the columns to order them by.
struct Source {
    from: String,
    date: &'static str,
    likes: &'static str,
    id: &'static str,
}

impl Select {
    /// Adds a parameter, and gives its name.
    fn bind(&mut self, value: impl Parameter) -> String {
        self.parameters.push(value.value());
        format!("${}", self.parameters.len())
    }

    /// An author or a search has few items, which are sorted. Any other list is read in an index's order.
    fn source(&mut self, reader: Option<&str>, query: &ItemQuery, terms: &[String]) -> Source {
        let (kind, game, grade) =
            (query.kind.map(name_of), query.game.map(name_of), query.grade.map(Difficulty::get));
        let few = match (&query.author, terms.first()) {
            (Some(author), _) => {
                format!("SELECT id FROM items WHERE author = {} LIMIT {MOST_ITEMS}", self.bind(author))
            }
            (None, Some(rarest)) => search::candidates(&self.bind(rarest)),
            (None, None) => {
                let list = self.bind(listing::list_name(kind.as_deref(), game.as_deref(), grade));
                self.conditions.push(format!("item_lists.list = {list}"));
                let from = "item_lists JOIN items ON items.id = item_lists.item".to_owned();
                return Source {
                    from,
                    date: "item_lists.listed_at",
                    likes: "item_lists.likes",
                    id: "item_lists.item",
                };
            }
        };
        if reader.is_none() || reader != query.author.as_deref() {
            self.conditions.push("items.listed_at IS NOT NULL".to_owned());
        }
        for (column, value) in [("kind", kind.value()), ("game", game.value()), ("grade", grade.value())] {
            if value != Value::Null {
                let value = self.bind(value);
                self.conditions.push(format!("items.{column} = {value}"));
            }
        }
        for term in terms {
            let term = self.bind(term);
            self.conditions.push(search::has_word(&term));
        }
        let from = format!("({few}) few JOIN items ON items.id = few.id");
        Source {
            from,
            date: "coalesce(items.listed_at, items.created_at)",
            likes: "items.likes",
            id: "items.id",
        }
    }
}
