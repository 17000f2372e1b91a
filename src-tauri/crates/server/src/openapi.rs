//! The description of the routes, made from their handlers.

use std::sync::Arc;

use axum::{Router, body::Bytes, http::header, routing::get};
use utoipa::{
    OpenApi, ToSchema,
    openapi::{
        Content, Ref, ResponseBuilder,
        security::{Http, HttpAuthScheme, SecurityScheme},
    },
};

use crate::{Server, routes::Routes};

/// Any route may give these.
const REFUSALS: [(&str, &str); 7] = [
    ("400", "The request is malformed, or a file is not valid"),
    ("401", "The token is missing, wrong or revoked"),
    ("403", "The caller may not do this"),
    ("404", "It is not there, or the caller may not know of it"),
    ("413", "It is past a limit on size, count, storage or replay work"),
    ("429", "There are too many requests. See Retry-After"),
    ("503", "The database is out of reach. It is safe to try again"),
];

#[derive(OpenApi)]
#[openapi(info(title = "Caper"), components(schemas(Failure, CaperFile)))]
struct Frame;

/// Why a request was not done.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes `caper_messages::Failure`")]
struct Failure {
    code: String,
    /// The cause, in English.
    message: String,
    /// The same, as a key of Caper's catalogue with its arguments.
    text: serde_json::Value,
}

/// A Caper file. Its other fields depend on its kind.
#[derive(ToSchema)]
#[expect(dead_code, reason = "it only describes what the importer reads")]
pub struct CaperFile {
    format: String,
    version: u32,
    kind: String,
}

/// The routes, with `/openapi.json` beside them.
pub fn with_description(routes: Routes) -> Router<Arc<Server>> {
    let (router, mut description) = Routes::with_openapi(Frame::openapi()).merge(routes).split_for_parts();
    let components = description.components.get_or_insert_default();
    components.add_security_scheme("token", SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer)));
    let paths = description.paths.paths.values_mut();
    for operation in paths.flat_map(|it| [&mut it.get, &mut it.put, &mut it.post, &mut it.delete]).flatten() {
        for (status, meaning) in REFUSALS {
            let body = Content::new(Some(Ref::from_schema_name("Failure")));
            let refusal = ResponseBuilder::new().description(meaning).content("application/json", body);
            operation.responses.responses.entry(status.to_owned()).or_insert(refusal.build().into());
        }
    }
    let json = Bytes::from(description.to_json().expect("it is plain data"));
    router.route("/openapi.json", get(([(header::CONTENT_TYPE, "application/json")], json)))
}
